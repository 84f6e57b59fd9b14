#pragma once

#include "core/affine.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// Mirrors within a box of this size whose corner is at the origin.
inline Affine mirror(QSizeF size, Qt::Orientations flips)
{
    const bool x = flips.testFlag(Qt::Horizontal);
    const bool y = flips.testFlag(Qt::Vertical);
    return {x ? -1.0 : 1.0, 0, 0, y ? -1.0 : 1.0, x ? size.width() : 0, y ? size.height() : 0};
}

/// From a frame's pixels as they lie in the page, counted from their corner, to the untrimmed frame.
inline Affine unpack(const Frame &frame)
{
    const QPointF offset = frame.offset;
    if (frame.rotated)
        return {0, -1, 1, 0, offset.x(), offset.y() + frame.source.width()};
    return Affine::translation(offset.x(), offset.y());
}

/// From a box of `size` at the origin to `target`.
inline Affine fit(QSizeF size, const QRectF &target)
{
    return {target.width() / size.width(), 0, 0, target.height() / size.height(), target.x(), target.y()};
}

} // namespace waggle::detail
