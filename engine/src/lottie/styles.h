#pragma once

#include "lottie/moment.h"

namespace waggle::detail::lottie {

/// Qt approximates curves and dashes in a path's own units, so a path is stroked at this many to a pixel.
inline constexpr double strokeOversampling = 4;

/// Lengths are in the units of the path.
struct Pen {
    double width = 0;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenJoinStyle join = Qt::SvgMiterJoin;
    double miterLimit = 4;
    QList<double> dashes{};
    double dashOffset = 0;

    bool operator==(const Pen &) const = default;
};

/// For a path that has been made `scale` times its size, as brushOf() is.
Pen penOf(const Stroke &stroke, const Moment &now, double scale);
QBrush brushOf(const Style &style, const Moment &now, double scale);

/// The area that a pen covers.
QPainterPath outlineOf(const QPainterPath &path, const Pen &pen, Work &work);

/// False if a side is beyond furthestPixel or is not a number.
inline bool isWithinReach(const QRectF &area)
{
    return std::abs(area.left()) + std::abs(area.top()) + area.width() + area.height() < 4 * furthestPixel;
}

} // namespace waggle::detail::lottie
