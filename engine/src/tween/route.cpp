#include "tween/route.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waggle::detail {
namespace {

constexpr int samplesPerPiece = 64;

double lengthOf(QPointF v)
{
    return std::hypot(v.x(), v.y());
}

/// The tangent at `b` of a centripetal Catmull-Rom spline, which neither loops nor forms a cusp between two
/// points however unevenly they are spaced.
QPointF tangentAt(QPointF a, QPointF b, QPointF c)
{
    const double before = std::sqrt(lengthOf(b - a));
    const double after = std::sqrt(lengthOf(c - b));
    return (b - a) / before - (c - a) / (before + after) + (c - b) / after;
}

} // namespace

Route Route::arc(QPointF from, QPointF to, double height)
{
    const QPointF offset = to - from;
    QPointF up = offset.isNull() ? QPointF(0, -1) : QPointF(offset.y(), -offset.x()) / lengthOf(offset);
    if (up.y() > 0)
        up = -up;
    Route route;
    for (int i = 0; i < samplesPerPiece; ++i) {
        const double s = double(i) / samplesPerPiece;
        route.m_samples.push_back({s, from + offset * s + up * (4 * height * s * (1 - s))});
    }
    route.m_samples.push_back({1, to});
    route.findHeadings();
    return route;
}

Route Route::through(QList<QPointF> points)
{
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3)
        return arc(points.first(), points.last(), 0);

    // A closed route is smooth across its join; an open one leaves and arrives straight.
    const qsizetype last = points.size() - 1;
    const bool closed = last > 2 && points[0] == points[last];
    const QPointF before = closed ? points[last - 1] : 2 * points[0] - points[1];
    const QPointF after = closed ? points[1] : 2 * points[last] - points[last - 1];
    points.prepend(before);
    points.append(after);

    Route route;
    route.m_samples.push_back({0, points[1]});
    for (qsizetype i = 1; i <= last; ++i) {
        const QPointF a = points[i];
        const QPointF b = points[i + 1];
        const double span = std::sqrt(lengthOf(b - a));
        const QPointF leaving = a + tangentAt(points[i - 1], a, b) * span / 3;
        const QPointF arriving = b - tangentAt(a, b, points[i + 2]) * span / 3;
        for (int step = 1; step <= samplesPerPiece; ++step) {
            const double s = double(step) / samplesPerPiece;
            const double r = 1 - s;
            const QPointF p =
                a * (r * r * r) + leaving * (3 * r * r * s) + arriving * (3 * r * s * s) + b * (s * s * s);
            const Sample previous = route.m_samples.back();
            route.m_samples.push_back({previous.share + lengthOf(p - previous.point), p});
        }
    }
    const double length = route.m_samples.back().share;
    for (Sample &sample : route.m_samples)
        sample.share /= length;
    route.findHeadings();
    return route;
}

void Route::findHeadings()
{
    double heading = 0;
    for (size_t i = 0; i < m_samples.size(); ++i) {
        const QPointF offset =
            m_samples[std::min(i + 1, m_samples.size() - 1)].point - m_samples[i ? i - 1 : 0].point;
        m_hasDirection = m_hasDirection || !offset.isNull();
        if (!offset.isNull())
            heading += std::remainder(std::atan2(offset.y(), offset.x()) - heading, 2 * std::numbers::pi);
        m_samples[i].heading = heading;
    }
}

/// The sample that begins the piece, and how far along the piece the share is.
std::pair<const Route::Sample *, double> Route::locate(double share) const
{
    const auto next = std::upper_bound(m_samples.begin() + 1, m_samples.end() - 1, share,
                                       [](double s, const Sample &sample) { return s < sample.share; });
    const Sample *sample = &*std::prev(next);
    const double width = next->share - sample->share;
    return {sample, width > 0 ? (share - sample->share) / width : 1};
}

QPointF Route::at(double share) const
{
    const auto [sample, along] = locate(share);
    return along == 1 ? sample[1].point : sample[0].point + (sample[1].point - sample[0].point) * along;
}

double Route::heading(double share) const
{
    const auto [sample, along] = locate(std::clamp(share, 0.0, 1.0));
    return std::lerp(sample[0].heading, sample[1].heading, along);
}

} // namespace waggle::detail
