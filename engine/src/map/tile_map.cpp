#include <waggle/world/tile_map.h>

#include "core/access.h"
#include "core/diagnostics.h"
#include "map/map_edits.h"
#include "map/tile_geometry.h"

namespace waggle {
namespace {

using detail::Affine;
using detail::MapContents;

/// `toMap` leads from the bottom left corner of the tile.
QList<MapShape> placedShapes(const detail::Tile &tile, detail::Cell cell, QSizeF size, const Affine &toMap,
                             const detail::MapGrid &grid)
{
    if (tile.shapes.isEmpty())
        return {};
    // A tile whose image is missing still has its shapes, and counts as filling a cell.
    const QSizeF own = tile.image.source.isEmpty() ? grid.layout().tileSize : tile.image.source.size();
    const QTransform placement =
        (detail::imageToTile(tile, cell, own, size.isEmpty() ? own : size, grid) * toMap).toTransform();
    QList<MapShape> shapes = tile.shapes;
    for (MapShape &shape : shapes) {
        shape.points = placement.map(shape.points);
        shape.bounds = shape.points.boundingRect();
    }
    return shapes;
}

MapTile describeTile(const detail::TileLayer &layer, detail::Slot slot, detail::Cell cell)
{
    const detail::MapGrid &grid = layer.map().grid;
    const detail::Tile &tile = layer.tile(cell);
    const QRectF bounds = grid.box(slot).translated(layer.layer().offset);
    return {.id = tile.id,
            .tileset = tile.tileset,
            .type = tile.type,
            .cell = grid.cellOf(slot),
            .bounds = bounds,
            .flipX = cell.has(detail::Cell::FlipX),
            .flipY = cell.has(detail::Cell::FlipY),
            .flipDiagonal = cell.has(detail::Cell::FlipDiagonal),
            .properties = tile.properties,
            .shapes = placedShapes(tile, cell, sizeInLayer(tile, grid),
                                   Affine::translation(bounds.left(), bounds.bottom()), grid)};
}

MapObject describeObject(const MapContents &map, qsizetype index)
{
    MapObject object = map.objects[index];
    if (const auto placed = map.objectsWithShapes.constFind(index); placed != map.objectsWithShapes.cend())
        object.shapes = placedShapes(map.tiles[placed->cell.tile()], placed->cell, placed->size,
                                     placed->toLayer, map.grid);
    return object;
}

/// The first layer of this name or path that passes a test, or -1. It warns if no layer has the name.
int findLayer(const TileMap &map, const QString &name, bool (*suits)(const detail::MapLayer &))
{
    const MapContents &contents = detail::contentsOf(map);
    // A name may hold a slash, and then comes before a path that is spelled alike.
    for (const bool asPath : {false, true}) {
        for (int i = 0; i < std::ssize(contents.layers); ++i) {
            if (suits(contents.layers[i])
                && (asPath ? detail::isLayerNamed(contents, i, name) : contents.layers[i].name == name))
                return i;
        }
    }
    if (!map.isNull() && !detail::hasLayer(map, name))
        detail::warn(detail::Topic::World, {}, detail::unknownName("layer", name, map.layerNames()));
    return -1;
}

/// An extent of no length overlaps what holds its one point.
bool overlapsAlong(double start, double end, double otherStart, double otherEnd)
{
    return start < otherEnd && (end > otherStart || start == otherStart);
}

} // namespace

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

int detail::findTileLayer(const TileMap &map, const QString &name)
{
    return findLayer(map, name, [](const MapLayer &layer) { return layer.kind == MapLayer::Kind::Tiles; });
}

std::optional<MapTile> detail::tileAt(const TileMap &map, int layer, QPointF point)
{
    const TileLayer tiles(map, layer);
    const Slot slot = tiles.map().grid.slotAt(point - tiles.layer().offset);
    const Cell cell = tiles.at(slot);
    return cell ? std::optional(describeTile(tiles, slot, cell)) : std::nullopt;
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

QVariantMap TileMap::layerProperties(const QString &layer) const
{
    const int index = findLayer(*this, layer, [](const detail::MapLayer &) { return true; });
    return index < 0 ? QVariantMap() : d->layers[index].properties;
}

std::optional<MapTile> TileMap::tileAt(const QString &layer, double x, double y) const
{
    const int index = detail::findTileLayer(*this, layer);
    return index < 0 ? std::nullopt : detail::tileAt(*this, index, {x, y});
}

QList<MapTile> TileMap::tilesIn(const QString &layer, const QRectF &rect) const
{
    const int index = detail::findTileLayer(*this, layer);
    if (index < 0)
        return {};
    const detail::TileLayer tiles(*this, index);
    const QRectF area = rect.normalized().translated(-tiles.layer().offset);
    QList<MapTile> found;
    tiles.forEach(d->grid.slotsIn(area), [&](detail::Slot slot, detail::Cell cell) {
        const QRectF box = d->grid.box(slot);
        if (overlapsAlong(area.left(), area.right(), box.left(), box.right())
            && overlapsAlong(area.top(), area.bottom(), box.top(), box.bottom()))
            found.append(describeTile(tiles, slot, cell));
    });
    return found;
}

QList<MapObject> TileMap::objects(const QString &type) const
{
    const MapContents &map = detail::contentsOf(*this);
    if (type.isEmpty() && map.objectsWithShapes.isEmpty())
        return map.objects;
    QList<MapObject> matching;
    for (qsizetype i = 0; i < map.objects.size(); ++i) {
        if (type.isEmpty() || map.objects[i].type == type)
            matching.append(describeObject(map, i));
    }
    return matching;
}

std::optional<MapObject> TileMap::object(const QString &name) const
{
    const MapContents &map = detail::contentsOf(*this);
    for (qsizetype i = 0; i < map.objects.size(); ++i) {
        if (map.objects[i].name == name)
            return describeObject(map, i);
    }
    return std::nullopt;
}

} // namespace waggle
