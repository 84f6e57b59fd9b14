#pragma once

#include "map/map_drawing.h"
#include "render/drawable.h"
#include "time/agenda.h"

namespace waggle::detail {

/// A map as a node shows it: the chosen layers, and the time of its animated tiles.
class MapDrawable final : public Drawable
{
public:
    const TileMap &map() const { return m_map; }
    /// The tiles' time goes on from where it is.
    void setMap(const TileMap &map, const QStringList &layers)
    {
        m_map = map;
        m_layers = layers;
        m_untilChange = untilNextTileChange(m_map, m_time);
    }

    void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
              DrawList &list) const override
    {
        const QPointF centre = toDevice.toTransform().inverted().map(viewport.deviceCentre);
        drawMap(m_map, {toDevice, tone, m_time, centre, true, m_layers}, list);
    }
    bool isPickable() const override { return m_map.isNull(); }

    bool advance(double dt) override
    {
        m_time += dt;
        if ((m_untilChange -= dt) > instant)
            return false;
        m_untilChange = untilNextTileChange(m_map, m_time);
        return true;
    }
    double untilChange() const override { return m_untilChange; }
    QString describeChange() const override { return "animated tiles"; }

private:
    TileMap m_map;
    QStringList m_layers;
    double m_time = 0;
    double m_untilChange = never;
};

} // namespace waggle::detail
