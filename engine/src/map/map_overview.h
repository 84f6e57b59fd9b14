#pragma once

#include "map/map_edits.h"

#include <memory>

namespace waggle::detail {

class LayerOverview;

/// Reduced pictures of a map's tile layers, for views in which a cell is only a few pixels wide. With them
/// the cost of drawing follows the view's pixels rather than its cells. They are made as they come into view.
class MapOverview
{
public:
    MapOverview();
    ~MapOverview();
    Q_DISABLE_COPY_MOVE(MapOverview)

    /// Whether a layer should be drawn from here, at this transform from its pixels.
    static bool suits(const TileLayer &layer, const Affine &toDevice);
    /// `view` is the part of the layer that shows. Animated tiles have their first frames.
    void draw(const TileLayer &layer, int index, const Affine &toDevice, const QRectF &view, const Tone &tone,
              DrawList &list);
    void noteEdit(int layer, Slot slot);
    void clear();

private:
    std::map<int, std::unique_ptr<LayerOverview>> m_layers;
};

} // namespace waggle::detail
