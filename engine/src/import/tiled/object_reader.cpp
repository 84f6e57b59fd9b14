#include "import/tiled/object_reader.h"

#include <QtMath>

namespace waggle::detail::tiled {
namespace {

/// A tile object's box, from its position.
QRectF boxAround(const Tile &tile, QSizeF size)
{
    return {QPointF(-tile.anchor.x() * size.width(), -tile.anchor.y() * size.height()), size};
}

} // namespace

void ObjectReader::readLayer(const Element &element, const TileTable::Numbering &numbering, MapLayer &layer,
                             bool isDrawn)
{
    const bool sortsByY = element.choice("draworder", {"topdown", "index"}) == 0;
    std::multimap<double, PlacedTile> placed;
    element.forEach(Element::Part::Objects, [&](const Element &object) {
        const Description description = blaming(object, [&] {
            Description whole = describe(object, numbering, templateOf(object));
            inheritFromTile(whole);
            m_parts.spend(whole.outline.points.size() + whole.properties.size());
            return whole;
        });
        const QPointF position = m_map.grid.project({object.number("x", 0), object.number("y", 0)});
        const double angle = qDegreesToRadians(description.degrees);
        const Affine toLayer = Affine::rotation(angle) * Affine::translation(position.x(), position.y());
        const QPolygonF points = toLayer.toTransform().map(cornersOf(description)).translated(layer.offset);

        m_map.objects.append({.id = object.integer("id", 0, 0),
                              .name = description.name,
                              .type = description.type,
                              .layer = layer.name,
                              .shape = description.outline.shape,
                              .position = position + layer.offset,
                              .size = description.size,
                              .angle = angle,
                              .points = points,
                              .bounds = points.boundingRect(),
                              .text = description.outline.text,
                              .visible = description.visible,
                              .properties = description.properties});
        ++layer.objectCount;
        if (description.cell && !m_map.tiles[description.cell.tile()].shapes.isEmpty()) {
            const Affine toMap = toLayer * Affine::translation(layer.offset.x(), layer.offset.y());
            m_map.objectsWithShapes.insert(m_map.objects.size() - 1, placeTile(description, toMap));
        }
        if (!description.cell || !description.visible || description.opacity == 0)
            return;
        if (isDrawn)
            m_tiles.checkDrawable(description.cell);
        if (!m_map.tiles[description.cell.tile()].image.source.isEmpty())
            placed.emplace(sortsByY ? position.y() : 0, placeTile(description, toLayer));
    });
    for (const auto &[y, tile] : placed)
        layer.placedTiles.push_back(tile);
}

/// What the element does not say is taken from `base`.
ObjectReader::Description ObjectReader::describe(const Element &element,
                                                 const TileTable::Numbering &numbering, Description base)
{
    base.name = element.text("name", base.name);
    if (const QString type = element.type(); !type.isEmpty())
        base.type = type;
    base.size = {element.number("width", base.size.width()), element.number("height", base.size.height())};
    base.degrees = element.number("rotation", base.degrees);
    base.visible = element.flag("visible", base.visible);
    base.opacity = std::clamp(element.number("opacity", base.opacity), 0.0, 1.0);
    if (element.has("gid"))
        base.cell = m_tiles.cellOf(element.gid("gid"), numbering, element);
    base.outline = element.outline().value_or(base.outline);
    base.properties.insert(element.properties());
    return base;
}

ObjectReader::Description ObjectReader::templateOf(const Element &object)
{
    const QString reference = object.text("template", {});
    if (reference.isEmpty())
        return {};
    if (!m_templates.contains(reference)) {
        Description description;
        const std::optional<Error> fault = faultIn([&] {
            const QString path = m_sources.find(object.file(), reference);
            description = within(path, [&] { return readTemplate(path); });
        });
        if (fault)
            object.warn(*fault);
        m_templates.insert(reference, description);
    }
    return m_templates.value(reference);
}

/// A template numbers its tiles itself, and cannot use another template.
ObjectReader::Description ObjectReader::readTemplate(const QString &path)
{
    const auto root = Element::open(path, "template", m_sources);
    const TileTable::Numbering numbering = m_tiles.readTilesets(*root);
    Description description;
    int count = 0;
    root->forEach(Element::Part::Objects, [&](const Element &object) {
        if (++count == 1)
            description = blaming(object, [&] { return describe(object, numbering, {}); });
    });
    if (count != 1)
        root->refuse("a template must hold one object");
    return description;
}

void ObjectReader::inheritFromTile(Description &description) const
{
    if (!description.cell)
        return;
    const Tile &tile = m_map.tiles[description.cell.tile()];
    description.outline = {MapObject::Shape::Tile};
    if (description.type.isEmpty())
        description.type = tile.type;
    if (description.size.width() == 0)
        description.size.setWidth(tile.image.source.width());
    if (description.size.height() == 0)
        description.size.setHeight(tile.image.source.height());
    const QVariantMap own = std::exchange(description.properties, tile.properties);
    description.properties.insert(own);
}

/// From the object's position, before it is turned. Tiles and text stand upright; shapes lie on the grid.
QPolygonF ObjectReader::cornersOf(const Description &description) const
{
    using Shape = MapObject::Shape;
    const MapObject::Shape shape = description.outline.shape;
    if (shape == Shape::Tile)
        return polygonOf(boxAround(m_map.tiles[description.cell.tile()], description.size));
    QPolygonF points = shape == Shape::Polygon || shape == Shape::Polyline
                           ? description.outline.points
                           : polygonOf({QPointF(), description.size});
    if (shape != Shape::Text) {
        for (QPointF &point : points)
            point = m_map.grid.project(point) - m_map.grid.project({});
    }
    return points;
}

PlacedTile ObjectReader::placeTile(const Description &description, const Affine &toLayer) const
{
    const Tile &tile = m_map.tiles[description.cell.tile()];
    const QRectF box = boxAround(tile, description.size);
    const double margin = overhangOf(tile, description.cell, description.size, description.size);
    return {.cell = description.cell,
            .size = description.size,
            .toLayer = Affine::translation(box.left(), box.bottom()) * toLayer,
            .reach = toLayer.map(box.normalized().adjusted(-margin, -margin, margin, margin)),
            .alpha = float(description.opacity),
            .feet = toLayer.dy + box.bottom()};
}

} // namespace waggle::detail::tiled
