#pragma once

#include "lottie/moment.h"

namespace waggle::detail::lottie {

struct Drawing;
/// Null draws nothing. A part that has not changed is shared between frames.
using DrawingRef = std::shared_ptr<const Drawing>;

/// One frame with all its tracks read: a filled path, an image or a group of further drawings.
struct Drawing {
    Affine matrix{}; ///< To the units of the group that holds this.
    QRectF bounds{}; ///< In its own units, as the rest is.
    double opacity = 1;

    QPainterPath path{};
    QBrush brush{};

    QImage image{}; ///< Stretched over `bounds`.

    BlendMode blend = normalBlend;
    bool isIsolated = false;         ///< The blend modes of its parts do not reach what lies below it.
    std::vector<DrawingRef> parts{}; ///< The first is at the bottom.
    std::optional<QRectF> clip{};
    DrawingRef matte{};
    MatteMode matteMode = MatteMode::Alpha;

    QRectF outerBounds() const { return matrix.map(bounds); }
};

// These work out the bounds, and give null for what would draw nothing.
DrawingRef filled(const QPainterPath &path, const QBrush &brush, Drawing rest = {});
DrawingRef filled(const QRectF &area, const QBrush &brush);
DrawingRef grouped(Drawing group);
DrawingRef cutBy(DrawingRef content, DrawingRef matte, MatteMode mode);

inline bool isInverted(MatteMode mode)
{
    return mode == MatteMode::InvertedAlpha || mode == MatteMode::InvertedLuma;
}

/// Where two drawings may differ, after `matrix`.
QRectF changedArea(const DrawingRef &before, const DrawingRef &after, const Affine &matrix);

/// Paints over `area` of an ARGB32_Premultiplied image, and over nothing else. It throws a Refusal if that is
/// too much work.
void paintDrawing(QImage &image, const QRect &area, const Drawing &drawing, const Affine &matrix);

/// The pixels within `limit` that an area touches.
QRect pixelsOf(const QRectF &area, const QRect &limit);

} // namespace waggle::detail::lottie
