#pragma once

#include <waggle/core/result.h>

#include <QVariant>

#include <variant>
#include <vector>

namespace waggle::detail {

/// A tree of values from a JSON file or a script. Unlike QJsonObject and QVariantMap it keeps the order of
/// keys, which decides the order of frames and which animation is the first.
struct WAGGLE_EXPORT Spec {
    struct Member;
    using List = std::vector<Spec>;
    using Object = std::vector<Member>;

    /// A QVariant carries what only a script can give: a colour, a point, a function.
    std::variant<std::monostate, bool, double, QString, List, Object, QVariant> value;

    bool operator==(const Spec &other) const;
};

struct Spec::Member {
    QString key;
    Spec value;

    bool operator==(const Member &) const = default;
};

/// Thrown inside a reader, and turned into a Result by attempt() at its boundary.
struct WAGGLE_EXPORT Refusal {
    Error error;
};

/// Runs a reader. An error that names no file yet is given `file`.
template <class Read>
auto attempt(const QString &file, Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (Refusal &refusal) {
        if (refusal.error.file.isEmpty())
            refusal.error.file = file;
        return refusal.error;
    }
}

/// A place in a Spec, which may be a member that is missing. Asking it for the wrong type throws a Refusal
/// that names the place. A view is valid for as long as its Spec.
class WAGGLE_EXPORT SpecView
{
public:
    explicit SpecView(const Spec &root) : m_root(&root), m_node(&root) {}

    /// The member, present or not. `key` must outlive the result.
    SpecView operator[](const char *key) const;

    /// It is false if the value is missing or null.
    explicit operator bool() const { return m_node && m_node->value.index() != 0; }
    template <class T>
    const T *as() const
    {
        return m_node ? std::get_if<T>(&m_node->value) : nullptr;
    }

    bool boolean() const;
    double number() const; ///< The result is always finite.
    int integer() const;
    QString text() const;
    bool boolean(bool fallback) const { return *this ? boolean() : fallback; }
    double number(double fallback) const { return *this ? number() : fallback; }
    int integer(int fallback) const { return *this ? integer() : fallback; }
    QString text(const QString &fallback) const { return *this ? text() : fallback; }

    /// These return the entries of a list and the members of an object. A missing value has none.
    std::vector<SpecView> items() const;
    std::vector<std::pair<QString, SpecView>> members() const;

    /// The whole subtree, with objects as QVariantMap.
    QVariant toVariant() const;

    /// Returns a path such as `frames[3].frame.w`. It is found by a search, so that reading good input costs
    /// nothing extra.
    QString place() const;
    [[noreturn]] void refuse(const QString &cause) const;
    [[noreturn]] void expected(const QString &what) const;

private:
    SpecView child(const Spec &node) const;

    const Spec *m_root;
    const Spec *m_node;
    const Spec *m_owner = nullptr; ///< For a missing member, the object that lacks it.
    const char *m_missingKey = nullptr;
};

} // namespace waggle::detail
