#pragma once

#include "map/map_cells.h"
#include "render/draw_list.h"

#include <waggle/world/tile_map.h>

#include <QColor>
#include <QHash>

#include <functional>

namespace waggle::detail {

/// A rectangle of a texture.
struct TileImage {
    int texture = 0; ///< An index in MapContents::textures.
    QRect source{};
};

struct TileFrame {
    TileImage image;
    double end = 0; ///< In seconds from the start of the cycle. Infinite if the animation stops here.
};

/// A tile that the map uses.
struct Tile {
    int id = 0;
    QString tileset{};
    QString type{};
    QVariantMap properties{};
    TileImage image{};               ///< Empty if its file is missing. So is that of a frame.
    std::vector<TileFrame> frames{}; ///< If there are any, they are drawn in place of `image`.
    QPointF offset{};                ///< Moves the drawing, in its own pixels.
    QPointF anchor{0, 1};            ///< Where an object's position lies in it, as a share of its size.
    bool fillsCell = false;          ///< In a layer it has the size of a cell, rather than its own.
    bool keepsAspect = false;        ///< When it is drawn at another size than its own.
    QList<MapShape> shapes{};        ///< In the pixels of its image.
};

/// Gives any tile of a tileset, also one that the map does not use.
struct TileSource {
    QString name;
    std::function<std::optional<Tile>(int id)> find;
};

inline QSize sizeInLayer(const Tile &tile, const MapGrid &grid)
{
    return tile.fillsCell ? grid.layout().tileSize : tile.image.source.size();
}

/// At least how far a tile drawn at `size` reaches out of the box on whose bottom left corner it stands.
inline double overhangOf(const Tile &tile, Cell cell, QSizeF size, QSizeF box)
{
    if (tile.image.source.isEmpty())
        return 0;
    const bool turned = cell.has(Cell::FlipDiagonal) || cell.has(Cell::Turn120);
    const double scale =
        std::max(size.width() / tile.image.source.width(), size.height() / tile.image.source.height());
    return std::max({0.0, size.width() - box.width(), size.height() - box.height()})
           + (turned ? std::max(size.width(), size.height()) : 0) + tile.offset.manhattanLength() * scale;
}

/// A tile that an object shows.
struct PlacedTile {
    Cell cell;
    QSizeF size;
    Affine toLayer; ///< From the bottom left corner of the tile.
    QRectF reach;   ///< Holds all that it draws, in the layer.
    float alpha = 1;
    double feet = 0; ///< The bottom of its unturned box, in the layer.
};

struct MapLayer {
    enum class Kind { Tiles, Objects, Image, Group };

    QString name{};
    Kind kind = Kind::Group;
    int end = 0;    ///< The index of the first layer after this one and its descendants.
    int group = -1; ///< The index of the group that holds it, if any.
    bool visible = true;
    QVariantMap properties{};

    // These three include the share of the groups around the layer.
    QPointF offset{};
    QPointF parallax{1, 1};
    Tone tone{};

    CellRuns cells{};
    double overhang = 0; ///< No tile reaches further than this out of its cell.

    qsizetype objectCount = 0;
    std::vector<PlacedTile> placedTiles{}; ///< In drawing order.

    TileImage image{}; ///< All of its texture, or empty.
    Qt::Orientations repeats{};
};

/// What a TileMap holds. The readers fill it.
struct MapContents {
    MapGrid grid;
    QRect extent;          ///< In cells.
    bool upward = false;   ///< Lines are drawn from the bottom one.
    bool leftward = false; ///< Each line is drawn from its right end.
    QPointF parallaxOrigin;
    QColor background;
    QVariantMap properties;
    QList<QImage> textures;
    std::vector<Tile> tiles;
    std::vector<int> animatedTiles;
    std::vector<MapLayer> layers; ///< From back to front, a group before its children.
    QList<MapObject> objects;     ///< Without their shapes, which a query adds.
    /// The objects whose tiles have shapes, by their indices. These are placed in the map, not in their
    /// layers.
    QHash<qsizetype, PlacedTile> objectsWithShapes;
    std::vector<TileSource> tilesets;
};

/// Those of a null map are empty.
WAGGLE_EXPORT const MapContents &contentsOf(const TileMap &map);
TileMap makeMap(MapContents contents);
/// Whether this is the layer's name, or a path to it such as "attic/walls". A path may leave out the outer
/// groups, unless it begins with a slash.
bool isLayerNamed(const MapContents &map, int index, QStringView name);
/// Whether any layer has this name or path.
WAGGLE_EXPORT bool hasLayer(const TileMap &map, QStringView name);
/// The index of the first tile layer of this name or path. Otherwise -1, with a warning if no layer has it.
int findTileLayer(const TileMap &map, const QString &name);
/// TileMap::tileAt(), for a layer by its index, since names may repeat.
WAGGLE_EXPORT std::optional<MapTile> tileAt(const TileMap &map, int layer, QPointF point);

} // namespace waggle::detail
