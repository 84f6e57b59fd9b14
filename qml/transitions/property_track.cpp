#include "transitions/property_track.h"

#include "core/prefetch.h"

#include <private/qqmlproperty_p.h>
#include <private/qvariantanimation_p.h>

namespace waggle::qml {

PropertyTrack::PropertyTrack(const QQmlProperty &property, QVariant from, QVariant to)
    : m_property(property), m_typeId(property.propertyType()), m_hasFrom(from.isValid()),
      m_from(std::move(from)), m_to(std::move(to))
{
    const QQmlPropertyIndex index = QQmlPropertyPrivate::propertyIndex(property);
    if (m_typeId == QMetaType::Double && !index.hasValueTypeIndex())
        m_numberIndex = index.coreIndex();
}

bool PropertyTrack::canAnimate(const QVariant &value)
{
    return Quantity::fromVariant(value) || QVariantAnimationPrivate::getInterpolator(value.typeId());
}

std::optional<Quantity> PropertyTrack::read() const
{
    return Quantity::fromVariant(readValue());
}

/// Every interruption reads twice, and QQmlProperty is slow at it.
QVariant PropertyTrack::readValue() const
{
    QObject *object = m_property.object();
    if (m_numberIndex < 0 || !object)
        return m_property.read();
    double number = 0;
    int status = -1;
    void *arguments[] = {&number, nullptr, &status};
    QMetaObject::metacall(object, QMetaObject::ReadProperty, m_numberIndex, arguments);
    return number;
}

void PropertyTrack::prefetchParts() const
{
    detail::prefetch<2>(QQmlPropertyPrivate::get(m_property));
}

void PropertyTrack::capture()
{
    if (!m_hasFrom)
        m_from = readValue();
    const std::optional<Quantity> start = Quantity::fromVariant(m_from);
    const std::optional<Quantity> goal = Quantity::fromVariant(m_to);
    m_isQuantity =
        start && goal && start->kind == goal->kind && detail::isFinite(*start) && detail::isFinite(*goal);
    m_velocity = {};
    if (m_isQuantity) {
        m_start = *start;
        m_goal = *goal;
    }
    m_interpolator = !goal && m_from.metaType() == m_to.metaType()
                         ? QVariantAnimationPrivate::getInterpolator(m_to.typeId())
                         : nullptr;
}

void PropertyTrack::continueFrom(const TrackState &state)
{
    m_start = state.position;
    m_velocity = state.velocity;
}

TrackState PropertyTrack::stateAt(double share, double rate) const
{
    detail::Vector velocity = detail::offsetBetween(m_start, m_goal);
    for (double &part : velocity)
        part *= rate;
    return {detail::mix(m_start, m_goal, share), velocity};
}

TrackState PropertyTrack::stateAt(const detail::Oscillator::Propagator &step) const
{
    detail::Vector launchOffset{};
    detail::Vector launchRate = m_velocity;
    detail::changeOrigin(m_start, m_goal, launchOffset, launchRate);
    const detail::Vector offset = step.offset(launchOffset, launchRate);
    return {detail::displaced(m_goal, offset),
            detail::velocityAt(m_goal.kind, offset, step.velocity(launchOffset, launchRate))};
}

void PropertyTrack::writeShare(double share) const
{
    if (m_isQuantity)
        writeQuantity(detail::mix(m_start, m_goal, share));
    else if (m_interpolator)
        write(m_interpolator(m_from.constData(), m_to.constData(), share));
}

void PropertyTrack::writeSpring(const detail::Oscillator::Propagator &step) const
{
    if (m_isQuantity)
        writeQuantity(stateAt(step).position);
    else
        writeShare(1 - step.offset(1, 0));
}

void PropertyTrack::writeQuantity(const Quantity &value) const
{
    // Qt's own conversions would cut a fraction off, and wrap an overshoot round.
    switch (m_typeId) {
    case QMetaType::Double:
        return write(value.parts[0]);
    case QMetaType::Int:
        return write(value.to<int>());
    case QMetaType::UInt:
        return write(value.to<uint>());
    case QMetaType::LongLong:
        return write(value.to<qlonglong>());
    case QMetaType::ULongLong:
        return write(value.to<qulonglong>());
    case QMetaType::QPoint:
        return write(value.to<QPoint>());
    case QMetaType::QSize:
        return write(value.to<QSize>());
    case QMetaType::QRect:
        return write(value.to<QRect>());
    default:
        return write(value.toVariant());
    }
}

void PropertyTrack::write(const QVariant &value) const
{
    QQmlPropertyPrivate::write(m_property, value,
                               QQmlPropertyData::BypassInterceptor | QQmlPropertyData::DontRemoveBinding);
}

} // namespace waggle::qml
