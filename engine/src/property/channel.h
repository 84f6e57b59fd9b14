#pragma once

#include "property/arithmetic.h"
#include "property/key.h"

#include <waggle/core/ref.h>

#include <QProperty>

namespace waggle::detail {

class PathLink;
class Target;

/// A property, as the identity of a target and a key.
struct PropertyName {
    Ref<Target> target;
    Key key;

    bool operator==(const PropertyName &other) const
    {
        return target == other.target && dataOf(key) == dataOf(other.key);
    }
};

/// Reads and writes one property of one object. A path is resolved to it once; after that there is no
/// look-up by name.
class WAGGLE_EXPORT Accessor : public Shared
{
public:
    /// What the property accepts: one kind of quantity, any (a script's value), or none (a text, a flag).
    enum class Takes { OneKind, AnyKind, NoQuantity };

    /// Something that is no quantity reads as the number 0.
    virtual Quantity read() const { return Quantity::fromVariant(get()).value_or(Quantity()); }
    virtual void write(const Quantity &value) { set(value.toVariant()); }
    /// Unlike write(), it may be called without a Ref on this accessor.
    virtual void writeNumber(double value) { Ref(this)->write(value); }
    virtual QVariant get() const = 0;
    virtual void set(const QVariant &value) = 0;
    /// The property's binding, if a write would remove it.
    virtual QUntypedBindable bindable() const { return {}; }
    /// The property as it is named on the last object of its path.
    virtual std::optional<PropertyName> leaf() const { return std::nullopt; }

    Takes takes = Takes::AnyKind;
    Ref<PathLink> link; ///< It is set if the property was reached through another object.
};

class FieldTarget;

/// A resolved property: one of a node's fields, which is written by a plain store, or an Accessor.
class WAGGLE_EXPORT Channel
{
public:
    Channel() = default;
    Channel(Accessor *accessor) : m_owner(accessor) {}
    Channel(FieldTarget *node, int field);

    explicit operator bool() const { return bool(m_owner); }
    /// The node's field, or -1.
    int field() const { return m_field; }
    /// Returns null for a field. FieldTarget::of() gives its node.
    Accessor *accessor() const { return m_field < 0 ? static_cast<Accessor *>(m_owner.get()) : nullptr; }
    Accessor::Takes takes() const { return accessor() ? accessor()->takes : Accessor::Takes::OneKind; }

    Quantity read() const;
    /// This may run user code. A value that is not finite is not written.
    void write(double value) const;
    void write(const Quantity &value) const;

    QVariant get() const;
    void set(const QVariant &value) const;
    QUntypedBindable bindable() const { return accessor() ? accessor()->bindable() : QUntypedBindable(); }

private:
    friend class FieldTarget;
    Ref<Shared> m_owner;
    int m_field = -1;
};

} // namespace waggle::detail
