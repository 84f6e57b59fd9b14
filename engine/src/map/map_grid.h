#pragma once

#include <QRectF>

namespace waggle::detail {

/// A cell's place on screen. In every orientation the cells form level lines, evenly spaced along each and
/// drawn from the top line down, so one loop culls and draws them all.
struct Slot {
    int line = 0;
    int place = 0; ///< Along the line, from left to right.
};

/// The geometry of a map's cells.
class MapGrid
{
public:
    enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };

    struct Layout {
        Orientation orientation = Orientation::Orthogonal;
        QSize tileSize{0, 0};
        int rows = 0;                ///< An isometric map's left corner is at x = 0, which depends on this.
        int side = 0;                ///< The length of a hexagon's level or upright sides.
        bool staggerColumns = false; ///< Rather than rows.
        bool staggerEven = false;
    };

    MapGrid() = default;
    explicit MapGrid(const Layout &layout);

    const Layout &layout() const { return m_layout; }

    Slot slotOf(QPoint cell) const;
    QPoint cellOf(Slot slot) const;
    /// Nothing sensible is found for a point that is not finite, but a slot is.
    Slot slotAt(QPointF point) const;

    /// The rectangle around a cell, in pixels.
    QRectF box(Slot slot) const
    {
        const bool shifted = bool(slot.line & 1) != m_layout.staggerEven;
        return {m_left + slot.place * m_step.width() + (shifted ? m_shift : 0), slot.line * m_step.height(),
                m_box.width(), m_box.height()};
    }
    QRectF bounds(const QRect &cells) const;

    /// At least the slots whose boxes meet `area`: places from left to right, lines from top to bottom.
    QRect slotsIn(const QRectF &area) const;

    /// From the coordinates of objects, which on an isometric map run along the grid's axes, to pixels.
    QPointF project(QPointF position) const;

private:
    bool covers(Slot slot, QPointF point) const;

    Layout m_layout;
    QSizeF m_box;
    QSizeF m_step;      ///< From place to place, and from line to line.
    double m_shift = 0; ///< Of every other line, to the right.
    double m_left = 0;
};

/// Rounds down into a range in which sums of two cannot overflow. NaN gives the lowest value.
int floorToInt(double value);

} // namespace waggle::detail
