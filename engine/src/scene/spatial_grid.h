#pragma once

#include <QRectF>

#include <array>
#include <vector>

namespace waggle::detail {

/// Finds the numbered rectangles that lie near an area. Moving one takes constant time, and a search a time
/// that follows the size of the area.
///
/// There are grids of several cell sizes. A rectangle is listed once: in the finest grid whose cells are as
/// large as it is, under the cell that holds its top left corner. All the cells share one hash table.
class SpatialGrid
{
public:
    /// Adds or moves a rectangle. Numbers should be small, since they are indices in an array.
    void place(int id, const QRectF &bounds);
    /// Does nothing for a number that is not placed.
    void remove(int id);
    const QRectF &boundsOf(int id) const { return m_entries[id].bounds; }

    /// Replaces `ids` by those of all rectangles that touch the area, and of some that are only near it.
    void findNear(const QRectF &area, std::vector<int> &ids) const;

private:
    /// The last grid has a single cell, for what is too large for the others or is not finite.
    static constexpr int gridCount = 24;
    static constexpr quint64 noCell = ~quint64(0);

    struct Entry {
        QRectF bounds;
        quint64 cell = noCell;
        int previous = -1, next = -1; ///< In its bucket.
    };

    size_t bucketOf(quint64 cell) const { return (cell * 0x9e3779b97f4a7c15 >> 32) & (m_buckets.size() - 1); }
    void link(int id);

    std::vector<Entry> m_entries;
    std::vector<int> m_buckets; ///< The first entry of each, or -1. Their number is a power of two.
    std::array<int, gridCount> m_counts{}; ///< How many entries each grid has.
};

} // namespace waggle::detail
