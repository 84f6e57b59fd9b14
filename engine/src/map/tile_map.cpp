#include <waggle/world/tile_map.h>

#include "core/access.h"
#include "core/diagnostics.h"
#include "map/map_contents.h"

namespace waggle {

const detail::MapContents &detail::contentsOf(const TileMap &map)
{
    static const MapContents nothing;
    return map.isNull() ? nothing : *dataOf(map);
}

TileMap detail::makeMap(MapContents contents)
{
    return Access::make<TileMap>(std::make_shared<const MapContents>(std::move(contents)));
}

bool detail::isLayerNamed(const MapContents &map, int index, QStringView name)
{
    const MapLayer &layer = map.layers[index];
    if (!name.endsWith(layer.name))
        return false;
    const QStringView before = name.chopped(layer.name.size());
    if (!before.endsWith(u'/'))
        return before.isEmpty();
    return layer.group < 0 ? before.size() == 1
                           : before.size() > 1 && isLayerNamed(map, layer.group, before.chopped(1));
}

bool detail::hasLayer(const TileMap &map, QStringView name)
{
    const MapContents &contents = contentsOf(map);
    for (int i = 0; i < std::ssize(contents.layers); ++i) {
        if (isLayerNamed(contents, i, name))
            return true;
    }
    return false;
}

std::optional<MapTile> detail::tileAt(const MapContents &map, size_t index, QPointF point)
{
    const MapLayer &layer = map.layers[index];
    const Slot slot = map.grid.slotAt(point - layer.offset);
    const Cell cell = layer.cells.at(slot);
    if (!cell)
        return std::nullopt;
    const Tile &tile = map.tiles[cell.tile()];
    return MapTile{.id = tile.id,
                   .tileset = tile.tileset,
                   .type = tile.type,
                   .cell = map.grid.cellOf(slot),
                   .bounds = map.grid.box(slot).translated(layer.offset),
                   .flipX = cell.has(Cell::FlipX),
                   .flipY = cell.has(Cell::FlipY),
                   .flipDiagonal = cell.has(Cell::FlipDiagonal),
                   .properties = tile.properties};
}

QRectF TileMap::bounds() const
{
    return d ? d->grid.bounds(d->extent) : QRectF();
}

QSize TileMap::size() const
{
    return detail::contentsOf(*this).extent.size();
}

QSize TileMap::tileSize() const
{
    return detail::contentsOf(*this).grid.layout().tileSize;
}

QStringList TileMap::layerNames() const
{
    QStringList names;
    for (const detail::MapLayer &layer : detail::contentsOf(*this).layers)
        names.append(layer.name);
    return names;
}

QVariantMap TileMap::properties() const
{
    return detail::contentsOf(*this).properties;
}

std::optional<MapTile> TileMap::tileAt(const QString &layer, double x, double y) const
{
    const detail::MapContents &map = detail::contentsOf(*this);
    // A name may hold a slash, and then comes before a path that is spelled alike.
    for (const bool asPath : {false, true}) {
        for (int i = 0; i < std::ssize(map.layers); ++i) {
            if (map.layers[i].kind == detail::MapLayer::Kind::Tiles
                && (asPath ? detail::isLayerNamed(map, i, layer) : map.layers[i].name == layer))
                return detail::tileAt(map, i, {x, y});
        }
    }
    if (!isNull() && !detail::hasLayer(*this, layer))
        detail::warn(detail::Topic::World, {}, detail::unknownName("layer", layer, layerNames()));
    return std::nullopt;
}

QList<MapObject> TileMap::objects(const QString &type) const
{
    const QList<MapObject> &all = detail::contentsOf(*this).objects;
    if (type.isEmpty())
        return all;
    QList<MapObject> matching;
    std::copy_if(all.begin(), all.end(), std::back_inserter(matching),
                 [&](const MapObject &each) { return each.type == type; });
    return matching;
}

std::optional<MapObject> TileMap::object(const QString &name) const
{
    for (const MapObject &each : detail::contentsOf(*this).objects) {
        if (each.name == name)
            return each;
    }
    return std::nullopt;
}

} // namespace waggle
