#pragma once

#include "map/map_contents.h"
#include "sprite/frame_geometry.h"

#include <numbers>

namespace waggle::detail {

/// Flips and turns a tile of this size whose centre is at the origin, and then moves it so that it stands on
/// the origin with its bottom left corner.
inline Affine stand(Cell cell, QSizeF size, bool hexagonal)
{
    Affine turn = Affine::scaling(cell.has(Cell::FlipX) ? -1 : 1, cell.has(Cell::FlipY) ? -1 : 1);
    if (hexagonal) {
        if (const int sixths = int(cell.has(Cell::FlipDiagonal)) + 2 * int(cell.has(Cell::Turn120)))
            turn = turn * Affine::rotation(sixths * std::numbers::pi / 3);
    } else if (cell.has(Cell::FlipDiagonal)) {
        turn = Affine{0, 1, 1, 0, 0, 0} * turn;
        size.transpose();
    }
    turn.dx = size.width() / 2;
    turn.dy = -size.height() / 2;
    return turn;
}

/// From the pixels of a tile's image, which has the size `own`, to a tile of this size that stands on the
/// origin with its bottom left corner.
Q_ALWAYS_INLINE Affine imageToTile(const Tile &tile, Cell cell, QSizeF own, QSizeF size, const MapGrid &grid)
{
    const QSizeF drawn = tile.keepsAspect ? own.scaled(size, Qt::KeepAspectRatio) : size;
    const Affine centred = fit(own, {QPointF(-drawn.width() / 2, -drawn.height() / 2), drawn});
    Affine standing = stand(cell, size, grid.layout().orientation == MapGrid::Orientation::Hexagonal);
    standing.dx += tile.offset.x() * centred.m11;
    standing.dy += tile.offset.y() * centred.m22;
    return centred * standing;
}

} // namespace waggle::detail
