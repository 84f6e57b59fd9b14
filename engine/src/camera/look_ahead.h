#pragma once

#include <QPointF>
#include <QSizeF>

#include <optional>

namespace waggle::detail {

/// Works out from a target's moves which way a camera should lead it, and eases the lead that way.
class LookAhead
{
public:
    /// Notes where the target is now. `view` is the size of the view in world pixels.
    void watch(QPointF centre, QSizeF view);
    /// Eases offset() toward goal().
    void advance(double dt, double distance);

    /// From the target to the point that the camera follows.
    QPointF offset() const { return m_offset; }
    QPointF goal(double distance) const { return m_direction * distance; }
    bool targetMoves() const { return m_targetMoves; }

private:
    std::optional<QPointF> m_lastCentre;
    QPointF m_direction; ///< Each part is from -1 to 1.
    /// How far the target has moved up or down since it last set the horizontal direction.
    double m_climb = 0;
    QPointF m_offset;
    bool m_targetMoves = false;
};

} // namespace waggle::detail
