#pragma once

#include "property/arithmetic.h"
#include "tween/oscillator.h"

#include <QQmlProperty>
#include <QVariantAnimation>

namespace waggle::qml {

/// Where a property is and how fast it moves, in units a second. It is finer than the property may be.
struct TrackState {
    Quantity position;
    detail::Vector velocity{};
};

/// One property of one object, on its way to a value.
///
/// What Waggle has arithmetic for is a quantity. Any other type moves by Qt's interpolator for it, or else is
/// written at the end. Every write runs user code, and leaves bindings and Behaviors alone.
class PropertyTrack
{
public:
    PropertyTrack() = default; ///< For QVarLengthArray.
    /// `from` is invalid if the track starts from the value that the property has by then.
    PropertyTrack(const QQmlProperty &property, QVariant from, QVariant to);

    static bool canAnimate(const QVariant &value);

    const QQmlProperty &property() const { return m_property; }
    const QVariant &to() const { return m_to; }
    bool hasFrom() const { return m_hasFrom; }
    bool isQuantity() const { return m_isQuantity; }
    const Quantity &start() const { return m_start; }
    const Quantity &goal() const { return m_goal; }
    /// Nothing if the property holds no quantity now.
    std::optional<Quantity> read() const;
    void prefetchParts() const;

    /// Takes its start from `from`, or else from the property, at rest.
    void capture();
    void continueFrom(const TrackState &state);
    /// Has a number cover this distance instead, to reach an angle that looks like the goal.
    void setDistance(double distance) { m_goal = m_start.parts[0] + distance; }

    /// `rate` is the share covered in a second.
    TrackState stateAt(double share, double rate) const;
    TrackState stateAt(const detail::Oscillator::Propagator &step) const;

    void writeShare(double share) const;
    void writeSpring(const detail::Oscillator::Propagator &step) const;
    void writeEnd() const { write(m_to); }

private:
    QVariant readValue() const;
    void writeQuantity(const Quantity &value) const;
    void write(const QVariant &value) const;

    QQmlProperty m_property;
    int m_typeId = QMetaType::UnknownType;
    int m_numberIndex = -1; ///< In its meta-object, if it is a `real` and no part of another property.
    bool m_hasFrom = false;
    bool m_isQuantity = false;
    Quantity m_start, m_goal;
    detail::Vector m_velocity{};
    QVariant m_from, m_to;
    QVariantAnimation::Interpolator m_interpolator = nullptr;
};

} // namespace waggle::qml
