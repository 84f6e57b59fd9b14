#include "lottie/contour.h"

#include <QtMath>

#include <numbers>

namespace waggle::detail::lottie {
namespace {

/// Keeps the first vertex of a closed contour first.
Contour directed(Contour contour, bool isReversed)
{
    if (isReversed && !contour.vertices.empty()) {
        std::reverse(contour.vertices.begin() + 1, contour.vertices.end());
        for (Contour::Vertex &vertex : contour.vertices)
            std::swap(vertex.in, vertex.out);
    }
    return contour;
}

} // namespace

Curve Contour::curve(int index) const
{
    const Vertex &from = vertices[index];
    const Vertex &to = vertices[index + 1 == std::ssize(vertices) ? 0 : index + 1];
    return {from.place, from.out, to.in, to.place};
}

void Contour::append(const Curve &curve)
{
    if (vertices.empty())
        vertices.push_back({curve.start, curve.start, curve.start});
    vertices.back().out = curve.first;
    vertices.push_back({curve.end, curve.second, curve.end});
}

Contour contourOf(const Numbers &points)
{
    Contour contour{.isClosed = points.value(0) > 0.5};
    contour.vertices.reserve(points.size() / 6);
    for (qsizetype i = 1; i + 6 <= points.size(); i += 6) {
        const QPointF place(points[i], points[i + 1]);
        contour.vertices.push_back({place, place + QPointF(points[i + 2], points[i + 3]),
                                    place + QPointF(points[i + 4], points[i + 5])});
    }
    return contour;
}

Contour contourOf(const PathShape &shape, const Moment &now)
{
    Numbers scratch;
    return contourOf(shape.points.at(now.frame, scratch));
}

Contour contourOf(const RectangleShape &shape, const Moment &now)
{
    const QPointF centre = now.point(shape.centre);
    const QPointF half = now.point(shape.size) / 2;
    const double radius = std::min({now.number(shape.radius), half.x(), half.y()});
    // Each corner, and the direction in which a clockwise walk comes to it.
    const std::pair<QPointF, QPointF> corners[] = {
        {{half.x(), -half.y()}, {1, 0}}, {half, {0, 1}}, {{-half.x(), half.y()}, {-1, 0}}, {-half, {0, -1}}};
    Contour contour{.isClosed = true};
    contour.vertices.reserve(8);
    for (const auto &[offset, arriving] : corners) {
        const QPointF corner = centre + offset;
        if (!(radius > 0)) {
            contour.vertices.push_back({corner, corner, corner});
            continue;
        }
        const QPointF before = corner - arriving * radius;
        const QPointF after = corner + QPointF(-arriving.y(), arriving.x()) * radius;
        contour.vertices.push_back({before, before, mix(before, corner, arcHandle)});
        contour.vertices.push_back({after, mix(after, corner, arcHandle), after});
    }
    if (radius > 0)
        std::rotate(contour.vertices.begin(), contour.vertices.begin() + 1, contour.vertices.end());
    return directed(std::move(contour), shape.isReversed);
}

Contour contourOf(const EllipseShape &shape, const Moment &now)
{
    const QPointF centre = now.point(shape.centre);
    const QPointF half = now.point(shape.size) / 2;
    Contour contour{.isClosed = true};
    contour.vertices.reserve(4);
    for (const QPointF way : {QPointF(0, -1), QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0)}) {
        const QPointF place = centre + QPointF(way.x() * half.x(), way.y() * half.y());
        const QPointF handle = QPointF(-way.y() * half.x(), way.x() * half.y()) * arcHandle;
        contour.vertices.push_back({place, place - handle, place + handle});
    }
    return directed(std::move(contour), shape.isReversed);
}

Contour contourOf(const StarShape &shape, const Moment &now)
{
    const int points = int(withinUnit(now.number(shape.points) / mostCopies) * mostCopies + 1e-6);
    const int count = shape.isPolygon ? points : 2 * points;
    const QPointF centre = now.point(shape.centre);
    const double radii[] = {now.number(shape.outerRadius), now.number(shape.innerRadius)};
    const double roundness[] = {now.number(shape.outerRoundness), now.number(shape.innerRoundness)};
    const double firstAngle = qDegreesToRadians(now.number(shape.rotation) - 90);
    Contour contour{.isClosed = true};
    for (int i = 0; i < count; ++i) {
        const int ring = shape.isPolygon ? 0 : i % 2;
        const double angle = firstAngle + 2 * std::numbers::pi * i / count;
        const QPointF spoke = QPointF(std::cos(angle), std::sin(angle)) * radii[ring];
        const QPointF handle =
            QPointF(-spoke.y(), spoke.x()) * (std::numbers::pi / 2 / points * roundness[ring] / 100);
        contour.vertices.push_back({centre + spoke, centre + spoke - handle, centre + spoke + handle});
    }
    return directed(std::move(contour), shape.isReversed);
}

void addToPath(QPainterPath &path, const Contour &contour, const Affine &matrix)
{
    if (contour.vertices.empty())
        return;
    path.moveTo(matrix.map(contour.vertices.front().place));
    for (int i = 0, count = contour.curveCount(); i < count; ++i) {
        const Curve curve = contour.curve(i);
        if (curve.isStraight())
            path.lineTo(matrix.map(curve.end));
        else
            path.cubicTo(matrix.map(curve.first), matrix.map(curve.second), matrix.map(curve.end));
    }
    if (contour.isClosed)
        path.closeSubpath();
}

Contours contoursOf(const QPainterPath &path, const Affine &matrix)
{
    Contours contours;
    for (const QPolygonF &polygon : path.toSubpathPolygons()) {
        Contour &contour = contours.emplace_back(Contour{.isClosed = true});
        for (qsizetype i = 0; i < polygon.size() - (polygon.isClosed() ? 1 : 0); ++i) {
            const QPointF place = matrix.map(polygon[i]);
            contour.vertices.push_back({place, place, place});
        }
    }
    return contours;
}

} // namespace waggle::detail::lottie
