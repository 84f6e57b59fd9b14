#include "property/channel.h"

#include "property/field_target.h"

#include <QPointer>

namespace waggle::detail {

Quantity Channel::read() const
{
    if (m_target)
        return m_target->fields[m_field];
    return m_accessor ? m_accessor->read() : Quantity();
}

void Channel::write(double value) const
{
    if (!std::isfinite(value))
        return;
    if (m_target)
        m_target->store(m_field, value);
    else if (const Ref<Accessor> accessor = m_accessor)
        accessor->write(value);
}

void Channel::write(const Quantity &value) const
{
    if (value.kind == Quantity::Kind::Number)
        write(value.parts[0]);
    else if (const Ref<Accessor> accessor = m_accessor; accessor && isFinite(value))
        accessor->write(value);
}

QVariant Channel::get() const
{
    return m_accessor ? m_accessor->get() : read().toVariant();
}

void Channel::set(const QVariant &value) const
{
    if (const std::optional<Quantity> quantity = Quantity::fromVariant(value))
        write(*quantity);
    else if (const Ref<Accessor> accessor = m_accessor)
        accessor->set(value.metaType() == QMetaType::fromType<QPointer<QObject>>()
                          ? QVariant::fromValue(value.value<QPointer<QObject>>().data())
                          : value);
}

} // namespace waggle::detail
