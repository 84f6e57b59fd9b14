#include "lottie/curve.h"

#include <algorithm>

namespace waggle::detail::lottie {
namespace {

/// De Casteljau's construction with a parameter of its own for each round.
QPointF polarForm(const Curve &curve, double a, double b, double c)
{
    const QPointF middle = mix(curve.first, curve.second, a);
    return mix(mix(mix(curve.start, curve.first, a), middle, b),
               mix(middle, mix(curve.second, curve.end, a), b), c);
}

} // namespace

QPointF Curve::at(double parameter) const
{
    return isStraight() ? mix(start, end, parameter) : polarForm(*this, parameter, parameter, parameter);
}

QPointF Curve::directionAt(double parameter) const
{
    constexpr double step = 1e-4;
    const QPointF way = at(std::min(parameter + step, 1.0)) - at(std::max(parameter - step, 0.0));
    const double length = lengthOf(way);
    return length > 0 ? way / length : QPointF();
}

Curve Curve::part(double from, double to) const
{
    const QPointF head = at(from);
    const QPointF tail = at(to);
    if (isStraight())
        return {head, head, tail, tail};
    return {head, polarForm(*this, from, from, to), polarForm(*this, from, to, to), tail};
}

MeasuredCurve::MeasuredCurve(const Curve &curve) : m_curve(curve)
{
    if (curve.isStraight()) {
        const double step = lengthOf(curve.end - curve.start) / steps;
        for (int i = 1; i <= steps; ++i)
            m_distances[i] = step * i;
        return;
    }
    QPointF before = curve.start;
    for (int i = 1; i <= steps; ++i) {
        const double parameter = double(i) / steps;
        const QPointF point = polarForm(curve, parameter, parameter, parameter);
        m_distances[i] = m_distances[i - 1] + lengthOf(point - before);
        before = point;
    }
}

double MeasuredCurve::parameterAt(double distance) const
{
    if (!(distance > 0))
        return 0;
    if (!(distance < length()))
        return 1;
    const auto step = std::ranges::upper_bound(m_distances, distance) - m_distances.begin() - 1;
    return (step + (distance - m_distances[step]) / (m_distances[step + 1] - m_distances[step])) / steps;
}

} // namespace waggle::detail::lottie
