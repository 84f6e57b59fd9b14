#include "property/channel.h"

#include "property/field_target.h"

#include <QPointer>

namespace waggle::detail {

Channel::Channel(FieldTarget *node, int field) : m_owner(node), m_field(field) {}

Quantity Channel::read() const
{
    if (const FieldTarget *node = FieldTarget::of(*this))
        return node->fields[m_field];
    return m_owner ? accessor()->read() : Quantity();
}

void Channel::write(double value) const
{
    if (!std::isfinite(value))
        return;
    if (FieldTarget *node = FieldTarget::of(*this))
        node->store(m_field, value);
    else if (m_owner)
        accessor()->writeNumber(value);
}

void Channel::write(const Quantity &value) const
{
    if (value.kind == Quantity::Kind::Number)
        write(value.parts[0]);
    else if (const Ref<Accessor> kept = accessor(); kept && isFinite(value))
        kept->write(value);
}

QVariant Channel::get() const
{
    return accessor() ? accessor()->get() : read().toVariant();
}

void Channel::set(const QVariant &value) const
{
    if (const std::optional<Quantity> quantity = Quantity::fromVariant(value))
        write(*quantity);
    else if (const Ref<Accessor> kept = accessor())
        kept->set(value.metaType() == QMetaType::fromType<QPointer<QObject>>()
                      ? QVariant::fromValue(value.value<QPointer<QObject>>().data())
                      : value);
}

} // namespace waggle::detail
