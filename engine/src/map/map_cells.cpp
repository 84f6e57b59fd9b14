#include "map/map_cells.h"

namespace waggle::detail {

void CellRuns::add(const MapGrid &grid, const QRect &area, std::span<const Cell> cells)
{
    const auto forEachCell = [&](auto visit) {
        auto cell = cells.begin();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                visit(grid.slotOf({x, y}), *cell++);
        }
    };

    // A rectangle meets each line in one run. Staggered columns may reach one line past those of the corners.
    const int firstLine = grid.slotOf(area.topLeft()).line - 1;
    const int lastLine = grid.slotOf(area.bottomRight()).line + 1;
    std::vector<Run> runs(lastLine - firstLine + 1);
    forEachCell([&](Slot slot, Cell) {
        Run &run = runs[slot.line - firstLine];
        if (run.length++ == 0 || slot.place < run.start.place)
            run.start = slot;
    });

    int offset = int(m_cells.size());
    for (Run &run : runs) {
        run.offset = std::exchange(offset, offset + run.length);
        if (run.length > 0)
            m_runs.push_back(run);
    }
    m_cells.resize(offset);
    forEachCell([&](Slot slot, Cell cell) {
        const Run &run = runs[slot.line - firstLine];
        m_cells[run.offset + slot.place - run.start.place] = cell;
        m_count += bool(cell);
    });
}

bool CellRuns::seal()
{
    std::sort(m_runs.begin(), m_runs.end(), [](const Run &a, const Run &b) {
        return std::pair(a.start.line, a.start.place) < std::pair(b.start.line, b.start.place);
    });
    const auto overlap = [](const Run &a, const Run &b) {
        return a.start.line == b.start.line && a.start.place + a.length > b.start.place;
    };
    return std::adjacent_find(m_runs.begin(), m_runs.end(), overlap) == m_runs.end();
}

Cell CellRuns::at(Slot slot) const
{
    const Iterator run = firstReaching(slot);
    if (run == m_runs.end() || run->start.line != slot.line || run->start.place > slot.place)
        return {};
    return m_cells[run->offset + slot.place - run->start.place];
}

CellRuns::Iterator CellRuns::firstReaching(Slot slot) const
{
    return std::partition_point(m_runs.begin(), m_runs.end(), [slot](const Run &run) {
        return std::pair(run.start.line, run.start.place + run.length) <= std::pair(slot.line, slot.place);
    });
}

} // namespace waggle::detail
