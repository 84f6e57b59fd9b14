#pragma once

#include "map/map_grid.h"

#include <algorithm>
#include <span>
#include <vector>

namespace waggle::detail {

/// A tile and how it is turned, in 32 bits.
struct Cell {
    enum Flag : quint32 {
        FlipX = 1U << 31,
        FlipY = 1U << 30,
        FlipDiagonal = 1U << 29, ///< On a hexagonal map, a turn of 60 degrees instead.
        Turn120 = 1U << 28,      ///< On a hexagonal map only.
        AllFlags = 0xf0000000,
    };

    quint32 bits = 0; ///< The flags, and one more than an index in MapContents::tiles.

    explicit operator bool() const { return bits != 0; }
    int tile() const { return int(bits & ~AllFlags) - 1; }
    bool has(Flag flag) const { return bits & flag; }
};

/// The cells of a layer, as runs along the grid's lines. The space between an infinite map's chunks costs
/// neither memory nor drawing time.
class CellRuns
{
public:
    /// Adds a rectangle of cells, given row by row.
    void add(const MapGrid &grid, const QRect &area, std::span<const Cell> cells);
    /// Call once, after the last add(). False if two rectangles overlap.
    bool seal();

    qsizetype count() const { return m_count; }                   ///< Of the cells that hold a tile.
    qsizetype storedCount() const { return std::ssize(m_cells); } ///< With the empty ones.
    Cell at(Slot slot) const;

    /// Calls `visit(slot, cell)` for the tiles within a range from MapGrid::slotsIn(), in drawing order.
    template <class Visit>
    void forEach(const QRect &range, bool upward, bool leftward, Visit visit) const
    {
        const Iterator begin = firstReaching({range.top(), std::numeric_limits<int>::min()});
        const Iterator end = firstReaching({range.bottom() + 1, std::numeric_limits<int>::min()});
        for (Iterator top = begin, bottom = end; top < bottom;) {
            const int line = upward ? std::prev(bottom)->start.line : top->start.line;
            visitLine(line, range.left(), range.right(), leftward, visit);
            (upward ? bottom : top) =
                firstReaching({upward ? line : line + 1, std::numeric_limits<int>::min()});
        }
    }

private:
    struct Run {
        Slot start;
        int length = 0;
        int offset = 0; ///< In m_cells.
    };
    using Iterator = std::vector<Run>::const_iterator;

    /// The first run that holds the slot or comes after it.
    Iterator firstReaching(Slot slot) const;

    template <class Visit>
    void visitLine(int line, int left, int right, bool leftward, Visit &visit) const
    {
        const Iterator begin = firstReaching({line, left});
        const Iterator end = std::find_if(begin, m_runs.end(), [&](const Run &run) {
            return run.start.line != line || run.start.place > right;
        });
        for (std::ptrdiff_t i = 0; i < end - begin; ++i) {
            const Run &run = leftward ? end[-1 - i] : begin[i];
            const int first = std::max(left, run.start.place);
            const int last = std::min(right, run.start.place + run.length - 1);
            for (int step = 0; step <= last - first; ++step) {
                const int place = leftward ? last - step : first + step;
                if (const Cell cell = m_cells[run.offset + place - run.start.place])
                    visit(Slot{line, place}, cell);
            }
        }
    }

    std::vector<Run> m_runs;
    std::vector<Cell> m_cells;
    qsizetype m_count = 0;
};

} // namespace waggle::detail
