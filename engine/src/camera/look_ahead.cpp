#include "camera/look_ahead.h"

#include <cmath>
#include <utility>

namespace waggle::detail {

void LookAhead::watch(QPointF centre, QSizeF view)
{
    const QPointF moved = centre - std::exchange(m_lastCentre, centre).value_or(centre);
    m_targetMoves = !moved.isNull();
    const bool teleported = std::abs(moved.x()) > view.width() || std::abs(moved.y()) > view.height();
    if (!m_targetMoves || teleported)
        return;
    const QPointF heading = moved / std::hypot(moved.x(), moved.y());
    m_direction.setY(heading.y());

    // A jump does not weaken the lead to the side, but a climb or a fall of more than the view does.
    // Rounding errors in a vertical move must not count as turning round.
    constexpr double noise = 1e-3;
    const bool turns = heading.x() * m_direction.x() < 0 && std::abs(heading.x()) > noise;
    m_climb += moved.y();
    if (turns || std::abs(heading.x()) >= std::abs(m_direction.x()) || std::abs(m_climb) > view.height()) {
        m_direction.setX(heading.x());
        m_climb = 0;
    }
}

void LookAhead::advance(double dt, double distance)
{
    constexpr double swingTime = 0.35;
    m_offset += (goal(distance) - m_offset) * -std::expm1(-dt / swingTime);
}

} // namespace waggle::detail
