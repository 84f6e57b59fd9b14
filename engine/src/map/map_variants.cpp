#include "map/map_variants.h"

#include <array>

namespace waggle::detail {
namespace {

const char *nameOfShape(MapShape::Kind kind)
{
    static constexpr std::array names{"rectangle", "ellipse",  "capsule", "point",
                                      "polygon",   "polyline", "text",    "tile"};
    return names.at(std::size_t(kind));
}

QVariantList shapesToVariants(const QList<MapShape> &shapes)
{
    QVariantList all;
    for (const MapShape &shape : shapes)
        all.append(QVariantMap{{"name", shape.name},
                               {"type", shape.type},
                               {"shape", nameOfShape(shape.shape)},
                               {"points", QVariantList(shape.points.begin(), shape.points.end())},
                               {"bounds", shape.bounds},
                               {"properties", shape.properties}});
    return all;
}

} // namespace

QVariantMap toVariant(const MapTile &tile)
{
    return {{"id", tile.id},
            {"tileset", tile.tileset},
            {"type", tile.type},
            {"column", tile.cell.x()},
            {"row", tile.cell.y()},
            {"bounds", tile.bounds},
            {"flipX", tile.flipX},
            {"flipY", tile.flipY},
            {"flipDiagonal", tile.flipDiagonal},
            {"properties", tile.properties},
            {"shapes", shapesToVariants(tile.shapes)}};
}

QVariantMap toVariant(const MapObject &object)
{
    return {{"id", object.id},
            {"name", object.name},
            {"type", object.type},
            {"layer", object.layer},
            {"shape", nameOfShape(object.shape)},
            {"x", object.position.x()},
            {"y", object.position.y()},
            {"width", object.size.width()},
            {"height", object.size.height()},
            {"angle", object.angle},
            {"points", QVariantList(object.points.begin(), object.points.end())},
            {"bounds", object.bounds},
            {"text", object.text},
            {"visible", object.visible},
            {"properties", object.properties},
            {"shapes", shapesToVariants(object.shapes)}};
}

} // namespace waggle::detail
