#pragma once

#include <QPointF>

#include <array>
#include <cmath>

namespace waggle::detail::lottie {

inline double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

inline QPointF mix(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

/// A cubic Bézier segment. A straight one has its controls on its ends, and an even speed.
struct Curve {
    QPointF start, first, second, end;

    bool isStraight() const { return first == start && second == end; }
    QPointF at(double parameter) const;
    /// Of length 1, or null if the curve is a point.
    QPointF directionAt(double parameter) const;
    Curve part(double from, double to) const;
};

/// Turns a distance along a curve into its parameter.
class MeasuredCurve
{
public:
    explicit MeasuredCurve(const Curve &curve);

    const Curve &curve() const { return m_curve; }
    double length() const { return m_distances.back(); }
    double parameterAt(double distance) const;

private:
    static constexpr int steps = 32;

    Curve m_curve;
    std::array<double, steps + 1> m_distances{}; ///< At evenly spaced parameters.
};

} // namespace waggle::detail::lottie
