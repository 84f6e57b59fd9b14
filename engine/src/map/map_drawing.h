#pragma once

#include "render/drawable.h"

#include <waggle/world/tile_map.h>

namespace waggle::detail {

class MapOverview;

struct MapDrawing {
    Affine toDevice{}; ///< From the map's pixels.
    Tone tone{};
    double time = 0;                     ///< In seconds, for animated tiles.
    std::optional<QPointF> viewCentre{}; ///< In the map's pixels. Without it there is no parallax.
    bool objects = true;
    /// Just these, even if the file hides them, a group with its visible children. If empty, the visible
    /// ones.
    QStringList layers{};
    /// With it, a tile layer whose cells are only a few pixels wide is drawn from reduced pictures.
    MapOverview *overview = nullptr;
};

/// Appends what shows on the list's device. The cost follows the view, not the number of cells in the map.
WAGGLE_EXPORT void drawMap(const TileMap &map, const MapDrawing &drawing, DrawList &list);

/// Appends the layer at this index in layerNames(), visible or not, without its children.
WAGGLE_EXPORT void drawMapLayer(const TileMap &map, int layer, const MapDrawing &drawing, DrawList &list);

/// The same picture in parts, for `ySort`: each row of tiles, each tile object, and each image layer.
void listMapParts(const TileMap &map, const MapDrawing &drawing, QSize device,
                  std::vector<Drawable::Part> &parts);
void drawMapPart(const TileMap &map, const Drawable::Part &part, const MapDrawing &drawing, DrawList &list);

/// The seconds from `time` until an animated tile next changes its frame, or infinity.
WAGGLE_EXPORT double untilNextTileChange(const TileMap &map, double time);

/// What a picture of the whole map covers: the grid at each tile layer's offset, and the image layers along
/// the axes on which they do not repeat.
WAGGLE_EXPORT QRect pictureBounds(const TileMap &map);

} // namespace waggle::detail
