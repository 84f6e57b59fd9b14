#include "map/map_edits.h"

#include "core/diagnostics.h"

namespace waggle::detail {
namespace {

/// The number of a tile that is to be set, which joins the edits on first use. Otherwise -1, with a warning.
int numberOfTile(const MapContents &map, MapEdits &edits, const MapTile &wanted)
{
    const auto source = std::ranges::find_if(map.tilesets, [&](const TileSource &tileset) {
        return wanted.tileset.isEmpty() || tileset.name == wanted.tileset;
    });
    if (source == map.tilesets.end()) {
        QStringList names;
        for (const TileSource &tileset : map.tilesets)
            names.append(tileset.name);
        warn(Topic::World, {}, unknownName("tileset", wanted.tileset, names));
        return -1;
    }
    const std::pair key(size_t(source - map.tilesets.begin()), wanted.id);
    if (const auto known = edits.tileNumbers.find(key); known != edits.tileNumbers.end())
        return known->second;
    std::optional<Tile> tile = wanted.id >= 0 ? source->find(wanted.id) : std::nullopt;
    if (!tile) {
        warn(Topic::World, {},
             QString("the tileset \"%1\" has no tile %2").arg(source->name, QString::number(wanted.id)));
        return -1;
    }
    const int number = int(map.tiles.size() + edits.tiles.size());
    if (tile->frames.size() > 1)
        edits.animatedTiles.push_back(int(edits.tiles.size()));
    edits.tiles.push_back(std::move(*tile));
    return edits.tileNumbers[key] = number;
}

} // namespace

bool MapEdits::setTile(TileMap &map, int layer, Slot slot, const std::optional<MapTile> &tile)
{
    const MapContents &contents = contentsOf(map);
    if (!contents.extent.contains(contents.grid.cellOf(slot)))
        return false;
    if (map.m_edits.use_count() != 1)
        map.m_edits = std::make_shared<MapEdits>(map.m_edits ? *map.m_edits : MapEdits());
    MapEdits &edits = *map.m_edits;
    Cell cell;
    if (tile) {
        const int number = numberOfTile(contents, edits, *tile);
        if (number < 0)
            return false;
        cell.bits = quint32(number + 1) | (tile->flipX ? Cell::FlipX : 0U) | (tile->flipY ? Cell::FlipY : 0U)
                    | (tile->flipDiagonal ? Cell::FlipDiagonal : 0U);
        const Tile &placed = tileOf(contents, &edits, cell);
        double &overhang = edits.layers[layer].overhang;
        overhang = std::max(overhang, overhangOf(placed, cell, sizeInLayer(placed, contents.grid),
                                                 contents.grid.box({}).size()));
    }
    edits.layers[layer].cells[TileLayer(map, layer).keyOf(slot)] = cell;
    return true;
}

TileLayer::TileLayer(const TileMap &map, int index)
    : m_map(contentsOf(map)), m_layer(m_map.layers[index]), m_edits(MapEdits::of(map))
{
    if (!m_edits)
        return;
    if (const auto found = m_edits->layers.find(index); found != m_edits->layers.end())
        m_edited = &found->second;
}

Cell TileLayer::at(Slot slot) const
{
    if (m_edited) {
        if (const auto found = m_edited->cells.find(keyOf(slot)); found != m_edited->cells.end())
            return found->second;
    }
    return m_layer.cells.at(slot);
}

QRect TileLayer::keysIn(const QRect &range) const
{
    return {
        QPoint(m_map.leftward ? -range.right() : range.left(), m_map.upward ? -range.bottom() : range.top()),
        QPoint(m_map.leftward ? -range.left() : range.right(), m_map.upward ? -range.top() : range.bottom())};
}

TileLayer::Edit TileLayer::firstEditIn(const QRect &keys, Edit start) const
{
    const std::map<MapEdits::Key, Cell> &cells = m_edited->cells;
    while (start != cells.end() && start->first.first <= keys.bottom()) {
        const auto [line, place] = start->first;
        if (place >= keys.left() && place <= keys.right())
            return start;
        start = cells.lower_bound({place < keys.left() ? line : line + 1, keys.left()});
    }
    return cells.end();
}

} // namespace waggle::detail
