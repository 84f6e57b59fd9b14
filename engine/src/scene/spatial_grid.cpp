#include "scene/spatial_grid.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace waggle::detail {
namespace {

constexpr int bitsOfAnAxis = 29;

double cellSideOf(int grid)
{
    return double(qint64(32) << grid);
}

/// The column or row of a coordinate, counted so that none is negative. Far ones share the outermost.
quint64 cellAlong(double coordinate, int grid)
{
    constexpr double middle = 1 << (bitsOfAnAxis - 1);
    return quint64(qint64(std::clamp(coordinate / cellSideOf(grid) + middle, 0.0, 2 * middle - 1)));
}

quint64 cellKey(int grid, quint64 column, quint64 row)
{
    return (quint64(grid) << bitsOfAnAxis | column) << bitsOfAnAxis | row;
}

int gridOfCell(quint64 cell)
{
    return int(cell >> 2 * bitsOfAnAxis);
}

} // namespace

void SpatialGrid::place(int id, const QRectF &bounds)
{
    if (id >= std::ssize(m_entries))
        m_entries.resize(id + 1);
    if (m_buckets.size() < 2 * m_entries.size()) {
        m_buckets.assign(std::bit_ceil(2 * m_entries.size()), -1);
        for (int other = 0; other < std::ssize(m_entries); ++other) {
            if (m_entries[other].cell != noCell)
                link(other);
        }
    }

    int grid = std::isfinite(bounds.right() + bounds.bottom()) ? 0 : gridCount - 1;
    while (grid < gridCount - 1 && cellSideOf(grid) < std::max(bounds.width(), bounds.height()))
        ++grid;
    const quint64 cell = grid < gridCount - 1
                             ? cellKey(grid, cellAlong(bounds.left(), grid), cellAlong(bounds.top(), grid))
                             : cellKey(grid, 0, 0);
    m_entries[id].bounds = bounds;
    if (m_entries[id].cell == cell)
        return;
    remove(id);
    m_entries[id].cell = cell;
    ++m_counts[grid];
    link(id);
}

void SpatialGrid::link(int id)
{
    Entry &entry = m_entries[id];
    entry.previous = -1;
    entry.next = std::exchange(m_buckets[bucketOf(entry.cell)], id);
    if (entry.next >= 0)
        m_entries[entry.next].previous = id;
}

void SpatialGrid::remove(int id)
{
    if (id >= std::ssize(m_entries) || m_entries[id].cell == noCell)
        return;
    Entry &entry = m_entries[id];
    (entry.previous < 0 ? m_buckets[bucketOf(entry.cell)] : m_entries[entry.previous].next) = entry.next;
    if (entry.next >= 0)
        m_entries[entry.next].previous = entry.previous;
    --m_counts[gridOfCell(std::exchange(entry.cell, noCell))];
}

void SpatialGrid::findNear(const QRectF &area, std::vector<int> &ids) const
{
    const QRectF upright = area.normalized();
    // Looking at more cells than this is slower than looking at every entry.
    qint64 cellsLeft = std::isfinite(upright.right() + upright.bottom()) ? std::ssize(m_entries) : -1;
    ids.clear();
    for (int grid = 0; grid < gridCount && cellsLeft >= 0; ++grid) {
        if (m_counts[grid] == 0)
            continue;
        const auto along = [grid](double coordinate) {
            return grid < gridCount - 1 ? cellAlong(coordinate, grid) : 0;
        };
        // A rectangle may reach into the cell after its own.
        const quint64 left = along(upright.left() - cellSideOf(grid)), right = along(upright.right());
        const quint64 top = along(upright.top() - cellSideOf(grid)), bottom = along(upright.bottom());
        cellsLeft -= qint64((right - left + 1) * (bottom - top + 1));
        for (quint64 column = left; column <= right && cellsLeft >= 0; ++column) {
            for (quint64 row = top; row <= bottom; ++row) {
                const quint64 cell = cellKey(grid, column, row);
                for (int id = m_buckets[bucketOf(cell)]; id >= 0; id = m_entries[id].next) {
                    if (m_entries[id].cell == cell)
                        ids.push_back(id);
                }
            }
        }
    }
    if (cellsLeft >= 0)
        return;
    ids.clear();
    for (int id = 0; id < std::ssize(m_entries); ++id) {
        if (m_entries[id].cell != noCell)
            ids.push_back(id);
    }
}

} // namespace waggle::detail
