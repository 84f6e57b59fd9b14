#include "map/map_drawable.h"

namespace waggle::detail {

void MapDrawable::setMap(const TileMap &map, const QStringList &layers)
{
    if (&contentsOf(map) != &contentsOf(m_map) || MapEdits::of(map) != MapEdits::of(m_map))
        m_overview.clear();
    m_map = map;
    m_layers = layers;
    m_untilChange = untilNextTileChange(m_map, m_time);
}

bool MapDrawable::setTile(const QString &layer, QPointF point, const std::optional<MapTile> &tile)
{
    const int index = findTileLayer(m_map, layer);
    if (index < 0)
        return false;
    const Slot slot = contentsOf(m_map).grid.slotAt(point - contentsOf(m_map).layers[index].offset);
    const auto animatedCount = [this] {
        return MapEdits::of(m_map) ? MapEdits::of(m_map)->animatedTiles.size() : 0;
    };
    const size_t animatedBefore = animatedCount();
    if (!MapEdits::setTile(m_map, index, slot, tile))
        return false;
    m_overview.noteEdit(index, slot);
    if (animatedCount() != animatedBefore)
        m_untilChange = untilNextTileChange(m_map, m_time);
    return true;
}

MapDrawing MapDrawable::drawingFor(const Viewport &viewport, const Affine &toDevice, const Tone &tone) const
{
    const QPointF centre = toDevice.toTransform().inverted().map(viewport.deviceCentre);
    return {toDevice, tone, m_time, centre, true, m_layers, &m_overview};
}

void MapDrawable::draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                       DrawList &list) const
{
    drawMap(m_map, drawingFor(viewport, toDevice, tone), list);
}

void MapDrawable::listParts(const Viewport &viewport, const Affine &toDevice, const DrawList &list,
                            std::vector<Part> &parts) const
{
    listMapParts(m_map, drawingFor(viewport, toDevice, {}), list.size(), parts);
}

void MapDrawable::drawPart(const Part &part, const Viewport &viewport, const Affine &toDevice,
                           const Tone &tone, DrawList &list) const
{
    drawMapPart(m_map, part, drawingFor(viewport, toDevice, tone), list);
}

bool MapDrawable::advance(double dt)
{
    m_time += dt;
    if ((m_untilChange -= dt) > instant)
        return false;
    m_untilChange = untilNextTileChange(m_map, m_time);
    return true;
}

} // namespace waggle::detail
