#pragma once

#include "map/map_contents.h"

#include <map>

namespace waggle::detail {

/// The tiles that were set in one copy of a map. They lie beside the shared contents, so that setting one
/// costs the same on a map of any size.
struct MapEdits {
    /// A line and a place, each negated if the map is drawn the other way, so that they sort in drawing
    /// order.
    using Key = std::pair<int, int>;
    struct Layer {
        std::map<Key, Cell> cells;
        double overhang = 0;
    };

    /// Null if the map has none.
    static const MapEdits *of(const TileMap &map) { return map.m_edits.get(); }
    /// Returns false if the slot is outside the map or, with a warning, if there is no such tile.
    static bool setTile(TileMap &map, int layer, Slot slot, const std::optional<MapTile> &tile);

    std::map<int, Layer> layers;
    std::vector<Tile> tiles;                           ///< These are numbered after those of the contents.
    std::map<std::pair<size_t, int>, int> tileNumbers; ///< By the index of the tileset, and the id.
    std::vector<int> animatedTiles;
};

/// The tile in a cell of this map, whether it was read or set.
inline const Tile &tileOf(const MapContents &map, const MapEdits *edits, Cell cell)
{
    const auto index = size_t(cell.tile());
    return index < map.tiles.size() ? map.tiles[index] : edits->tiles[index - map.tiles.size()];
}

/// A tile layer with its edits. It is valid until the map changes.
class TileLayer
{
public:
    TileLayer(const TileMap &map, int index);

    const MapContents &map() const { return m_map; }
    const MapLayer &layer() const { return m_layer; }
    const Tile &tile(Cell cell) const { return tileOf(m_map, m_edits, cell); }
    /// No tile reaches further than this out of its cell.
    double overhang() const { return std::max(m_layer.overhang, m_edited ? m_edited->overhang : 0); }
    /// At least the slots whose tiles draw in an area of the layer.
    QRect slotsReaching(const QRectF &area) const
    {
        return m_map.grid.slotsIn(area.adjusted(-overhang(), -overhang(), overhang(), overhang()));
    }
    Cell at(Slot slot) const;

    /// Calls `visit(slot, cell)` for the tiles within a range from MapGrid::slotsIn(), in drawing order.
    template <class Visit>
    void forEach(const QRect &range, Visit visit) const
    {
        if (!m_edited)
            return m_layer.cells.forEach(range, m_map.upward, m_map.leftward, visit);
        const QRect keys = keysIn(range);
        Edit next = firstEditIn(keys, m_edited->cells.lower_bound({keys.top(), keys.left()}));
        // Returns whether the cell of this key was itself edited.
        const auto visitEditsUpTo = [&](MapEdits::Key key) {
            bool isEdited = false;
            for (; next != m_edited->cells.end() && next->first <= key; next = firstEditIn(keys, ++next)) {
                isEdited = next->first == key;
                if (next->second)
                    visit(slotOf(next->first), next->second);
            }
            return isEdited;
        };
        m_layer.cells.forEach(range, m_map.upward, m_map.leftward, [&](Slot slot, Cell cell) {
            if (!visitEditsUpTo(keyOf(slot)))
                visit(slot, cell);
        });
        visitEditsUpTo({keys.bottom(), keys.right()});
    }

    MapEdits::Key keyOf(Slot slot) const
    {
        return {m_map.upward ? -slot.line : slot.line, m_map.leftward ? -slot.place : slot.place};
    }

private:
    using Edit = std::map<MapEdits::Key, Cell>::const_iterator;

    Slot slotOf(MapEdits::Key key) const
    {
        const auto [line, place] = keyOf({key.first, key.second});
        return {line, place};
    }
    QRect keysIn(const QRect &range) const;
    /// The first edit from `start` on that lies in the range.
    Edit firstEditIn(const QRect &keys, Edit start) const;

    const MapContents &m_map;
    const MapLayer &m_layer;
    const MapEdits *m_edits;
    const MapEdits::Layer *m_edited = nullptr;
};

} // namespace waggle::detail
