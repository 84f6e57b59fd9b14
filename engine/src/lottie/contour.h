#pragma once

#include "lottie/moment.h"

namespace waggle::detail::lottie {

/// A connected run of curves.
struct Contour {
    /// The controls are places, not offsets.
    struct Vertex {
        QPointF place, in, out;
    };

    std::vector<Vertex> vertices{};
    bool isClosed = false;

    int curveCount() const { return std::max(0, int(vertices.size()) - (isClosed ? 0 : 1)); }
    Curve curve(int index) const;
    /// Continues from the last vertex, if there is one.
    void append(const Curve &curve);
};
using Contours = std::vector<Contour>;

/// From a value of PathShape::points.
Contour contourOf(const Numbers &points);
Contour contourOf(const PathShape &shape, const Moment &now);
Contour contourOf(const RectangleShape &shape, const Moment &now);
Contour contourOf(const EllipseShape &shape, const Moment &now);
Contour contourOf(const StarShape &shape, const Moment &now);

void addToPath(QPainterPath &path, const Contour &contour, const Affine &matrix = {});
/// Takes every subpath as closed.
Contours contoursOf(const QPainterPath &path, const Affine &matrix);

/// How far a control lies from its vertex in a quarter of a circle of radius 1.
inline constexpr double arcHandle = 0.5519;

} // namespace waggle::detail::lottie
