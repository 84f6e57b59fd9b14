#include "map/map_variants.h"

#include <array>

namespace waggle::detail {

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
            {"properties", tile.properties}};
}

QVariantMap toVariant(const MapObject &object)
{
    static constexpr std::array shapes{"rectangle", "ellipse",  "capsule", "point",
                                       "polygon",   "polyline", "text",    "tile"};
    return {{"id", object.id},
            {"name", object.name},
            {"type", object.type},
            {"layer", object.layer},
            {"shape", shapes.at(std::size_t(object.shape))},
            {"x", object.position.x()},
            {"y", object.position.y()},
            {"width", object.size.width()},
            {"height", object.size.height()},
            {"angle", object.angle},
            {"points", QVariantList(object.points.begin(), object.points.end())},
            {"bounds", object.bounds},
            {"text", object.text},
            {"visible", object.visible},
            {"properties", object.properties}};
}

} // namespace waggle::detail
