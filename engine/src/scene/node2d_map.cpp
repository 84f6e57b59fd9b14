// The functions of Node2D that concern the map which it shows.

#include "map/map_drawable.h"
#include "scene/node_data.h"

namespace waggle {

using detail::MapDrawable;
using detail::NodeData;

namespace {

MapDrawable *mapDrawableOf(const Node2D &node)
{
    return dynamic_cast<MapDrawable *>(NodeData::of(node).drawable());
}

} // namespace

TileMap Node2D::map() const
{
    const MapDrawable *shown = mapDrawableOf(*this);
    return shown ? shown->map() : TileMap();
}

void Node2D::setMap(const TileMap &map, const QStringList &layers)
{
    const detail::Ref<NodeData> node = &NodeData::of(*this);
    if (node->drawable() && !mapDrawableOf(*this)) {
        if (!map.isNull())
            detail::warn(detail::Topic::World, {}, node->describe() + " cannot show a map as well");
        return;
    }
    node->players.joinWorld(); // The time slept so far belongs to the map before.
    if (!node->drawable())
        node->ensureExtras().drawable = std::make_unique<MapDrawable>();
    mapDrawableOf(*this)->setMap(map, layers);
    node->markPlacementChanged();
    node->players.joinWorld();
    node->adoptSize(map.bounds().size());
    node->flag->raise();
}

bool Node2D::setTile(const QString &layer, double x, double y, const std::optional<MapTile> &tile)
{
    const detail::Ref<NodeData> node = &NodeData::of(*this);
    if (map().isNull()) {
        detail::warn(detail::Topic::World, {}, node->describe() + " has no map to set a tile in");
        return false;
    }
    node->players.joinWorld(); // The new tile may be the first that is animated.
    if (!mapDrawableOf(*this)->setTile(layer, {x, y}, tile))
        return false;
    node->players.joinWorld();
    node->flag->raise();
    return true;
}

} // namespace waggle
