#pragma once

#include "core/access.h"

#include <waggle/property/property.h>

namespace waggle::detail {

/// Keys are interned: two are the same if their KeyData is, and a look-up by name is paid once a thread.
class KeyData : public Shared
{
public:
    ~KeyData() override;

    QByteArray identity;
    QString name;

    /// For typed accessors.
    const QMetaObject *type = nullptr;
    std::function<Quantity(QObject *)> read;
    std::function<void(QObject *, const Quantity &)> write;

    /// Which of a node's fields it names: -1 for none, and `unknownField` until a node has been asked.
    static constexpr int unknownField = -2;
    int field = unknownField;
};

inline bool operator==(const Key &a, const Key &b)
{
    return dataOf(a) == dataOf(b);
}

/// Whether a motion writes this key before its others. A camera's `zoom` shifts its `x` and `y`, so it would
/// undo their values if it came after them.
inline bool isWrittenFirst(const Key &key)
{
    const QByteArray &path = dataOf(key)->identity;
    return path == "zoom" || path.endsWith(".zoom");
}

using KeyList = QVarLengthArray<const KeyData *, 8>;

} // namespace waggle::detail
