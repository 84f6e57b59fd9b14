#pragma once

#include "map/map_drawing.h"
#include "map/map_overview.h"
#include "time/agenda.h"

namespace waggle::detail {

/// A map as a node shows it: its own copy, the chosen layers, and the time of its animated tiles.
class MapDrawable final : public Drawable
{
public:
    const TileMap &map() const { return m_map; }
    /// The tiles' time goes on from where it is.
    void setMap(const TileMap &map, const QStringList &layers);
    /// As Node2D::setTile().
    bool setTile(const QString &layer, QPointF point, const std::optional<MapTile> &tile);

    void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
              DrawList &list) const override;
    bool isPickable() const override { return m_map.isNull(); }
    bool hasParts() const override { return true; }
    void listParts(const Viewport &viewport, const Affine &toDevice, const DrawList &list,
                   std::vector<Part> &parts) const override;
    void drawPart(const Part &part, const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                  DrawList &list) const override;

    bool advance(double dt) override;
    double untilChange() const override { return m_untilChange; }
    QString describeChange() const override { return "animated tiles"; }

private:
    MapDrawing drawingFor(const Viewport &viewport, const Affine &toDevice, const Tone &tone) const;

    TileMap m_map;
    QStringList m_layers;
    mutable MapOverview m_overview;
    double m_time = 0;
    double m_untilChange = never;
};

} // namespace waggle::detail
