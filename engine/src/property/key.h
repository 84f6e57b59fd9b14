#pragma once

#include "core/access.h"

#include <waggle/property/property.h>

namespace waggle::detail {

/// Keys are interned in one table for all threads, so two keys are the same if their KeyData is.
class KeyData : public SharedByThreads
{
public:
    ~KeyData() override;

    /// Returns the key that is in use for this identity, or else a new one, which `fill` completes.
    template <class Fill>
    static Ref<KeyData, SharedByThreads> intern(const QByteArray &identity, Fill fill);

    QByteArray identity;
    QString name;

    bool isPath() const { return !accessors.fits; }
    /// Returns the name of the class that its accessors belong to.
    QString className() const;
    Accessors accessors;

    /// Which of a node's fields it names: -1 for none, and `unknownField` until a node has been asked.
    static constexpr int unknownField = -2;
    std::atomic<int> field = unknownField;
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
