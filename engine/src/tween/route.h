#pragma once

#include <waggle/core/export.h>

#include <QList>
#include <QPointF>

#include <vector>

namespace waggle::detail {

/// A curve in the plane, travelled as a share goes from 0 to 1. Past either end it runs straight on.
class WAGGLE_EXPORT Route
{
public:
    /// Makes a parabola whose middle lies `height` above the straight line, or beside it if that line is
    /// vertical.
    static Route arc(QPointF from, QPointF to, double height);
    /// A smooth curve through the points, at even speed.
    static Route through(QList<QPointF> points);

    bool isEmpty() const { return m_samples.empty(); }
    /// Returns false for a route that stays on one point.
    bool hasDirection() const { return m_hasDirection; }
    QPointF at(double share) const;
    /// Returns the direction in radians, clockwise from the x axis. It has no jumps, however often the route
    /// turns.
    double heading(double share) const;

private:
    struct Sample {
        double share;
        QPointF point;
        double heading = 0;
    };

    void findHeadings();
    std::pair<const Sample *, double> locate(double share) const;

    std::vector<Sample> m_samples; ///< At least two, or none.
    bool m_hasDirection = false;
};

} // namespace waggle::detail
