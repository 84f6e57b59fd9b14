#include "map/map_grid.h"

#include <cmath>

namespace waggle::detail {

int floorToInt(double value)
{
    constexpr double farthest = 1 << 29;
    return int(std::floor(std::fmin(std::fmax(value, -farthest), farthest)));
}

MapGrid::MapGrid(const Layout &layout) : m_layout(layout), m_box(layout.tileSize), m_step(layout.tileSize)
{
    if (layout.orientation != Orientation::Hexagonal)
        m_layout.side = 0;

    if (layout.orientation == Orientation::Orthogonal || layout.orientation == Orientation::Isometric) {
        m_layout.staggerColumns = m_layout.staggerEven = false;
        if (layout.orientation == Orientation::Isometric) {
            m_step.rheight() /= 2;
            m_shift = m_box.width() / 2;
            m_left = (layout.rows - 1) * m_shift;
        }
        return;
    }

    // Staggered cells lie on whole pixels, for which the two slanted parts of a side are made equal.
    const auto evened = [](int length, int side) { return side + (std::max(2, length) - side) / 2 * 2; };
    const int width = evened(layout.tileSize.width(), layout.staggerColumns ? m_layout.side : 0);
    const int height = evened(layout.tileSize.height(), layout.staggerColumns ? 0 : m_layout.side);
    const auto pitch = [side = m_layout.side](int length) { return (length + side) / 2; };
    m_box = QSize(width, height);
    m_step = layout.staggerColumns ? QSize(2 * pitch(width), height / 2) : QSize(width, pitch(height));
    m_shift = m_step.width() / 2;
}

Slot MapGrid::slotOf(QPoint cell) const
{
    if (m_layout.orientation == Orientation::Isometric)
        return {cell.x() + cell.y(), (cell.x() - cell.y()) >> 1};
    if (m_layout.staggerColumns)
        return {2 * cell.y() + int(bool(cell.x() & 1) != m_layout.staggerEven), cell.x() >> 1};
    return {cell.y(), cell.x()};
}

QPoint MapGrid::cellOf(Slot slot) const
{
    if (m_layout.orientation == Orientation::Isometric)
        return {((slot.line + 1) >> 1) + slot.place, (slot.line >> 1) - slot.place};
    if (m_layout.staggerColumns)
        return {2 * slot.place + int(bool(slot.line & 1) != m_layout.staggerEven), slot.line >> 1};
    return {slot.place, slot.line};
}

Slot MapGrid::slotAt(QPointF point) const
{
    const auto inLine = [&](int line) {
        return Slot{line, floorToInt((point.x() - box({line, 0}).x()) / m_step.width())};
    };
    // What the slanted sides of a line's cells leave uncovered belongs to the line above.
    const Slot slot = inLine(floorToInt(point.y() / m_step.height()));
    return covers(slot, point) ? slot : inLine(slot.line - 1);
}

/// A diamond is a hexagon with two sides of no length.
bool MapGrid::covers(Slot slot, QPointF point) const
{
    if (m_layout.orientation == Orientation::Orthogonal)
        return true;
    const QPointF fromCentre = point - box(slot).center();
    const QPointF away = m_layout.staggerColumns ? fromCentre.transposed() : fromCentre;
    const QSizeF half = (m_layout.staggerColumns ? m_box.transposed() : m_box) / 2;
    const double slope = (half.height() - m_layout.side / 2.0) / half.width();
    return std::abs(away.y()) <= half.height() - slope * std::abs(away.x());
}

QRectF MapGrid::bounds(const QRect &cells) const
{
    QRectF all;
    if (cells.isEmpty())
        return all;
    // The outermost cell is at a corner or, if they are staggered, next to one.
    for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom(),
                        std::max(cells.top(), cells.bottom() - 1)}) {
        for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right(),
                            std::max(cells.left(), cells.right() - 1)})
            all |= box(slotOf({x, y}));
    }
    return all;
}

QRect MapGrid::slotsIn(const QRectF &area) const
{
    const QPoint first(floorToInt((area.left() - m_left - m_shift - m_box.width()) / m_step.width()) + 1,
                       floorToInt((area.top() - m_box.height()) / m_step.height()) + 1);
    const QPoint last(floorToInt((area.right() - m_left) / m_step.width()),
                      floorToInt(area.bottom() / m_step.height()));
    return {first, last};
}

QPointF MapGrid::project(QPointF position) const
{
    if (m_layout.orientation != Orientation::Isometric)
        return position;
    const QPointF cell = position / m_box.height();
    return {m_left + (1 + cell.x() - cell.y()) * m_shift, (cell.x() + cell.y()) * m_step.height()};
}

} // namespace waggle::detail
