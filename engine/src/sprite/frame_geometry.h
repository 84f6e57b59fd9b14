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

/// The size of a frame's drawing, after trimming.
inline QSize uprightSize(const Frame &frame)
{
    return frame.rotated ? frame.source.size().transposed() : frame.source.size();
}

/// Returns the transform from a frame's pixels as they lie in the page, counted from their corner, to the
/// untrimmed frame.
inline Affine unpack(const Frame &frame)
{
    const QPointF offset = frame.offset;
    const Affine upright = frame.rotated ? Affine{0, -1, 1, 0, 0, double(frame.source.width())} : Affine();
    Affine placed = frame.mirrored ? upright * mirror(uprightSize(frame), frame.mirrored) : upright;
    placed.dx += offset.x();
    placed.dy += offset.y();
    return placed;
}

/// Returns the transform from a box of `size` at the origin to `target`.
inline Affine fit(QSizeF size, const QRectF &target)
{
    return {target.width() / size.width(), 0, 0, target.height() / size.height(), target.x(), target.y()};
}

/// Null if there is no such slice, or it is not in that frame.
inline const Slice::Key *sliceKey(const SpriteSheet &sheet, const QString &name, int frame)
{
    for (const Slice &slice : sheet.slices()) {
        if (slice.name != name)
            continue;
        const auto next = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
        if (next != slice.keys.begin() && !std::prev(next)->bounds.isEmpty())
            return &*std::prev(next);
    }
    return nullptr;
}

} // namespace waggle::detail
