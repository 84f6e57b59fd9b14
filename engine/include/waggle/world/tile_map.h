#pragma once

#include <waggle/core/export.h>

#include <QPolygonF>
#include <QRectF>
#include <QVariantMap>

#include <memory>
#include <optional>

namespace waggle {

namespace detail {
struct Access;
struct MapContents;
struct MapEdits;
} // namespace detail

/// A collision shape of a tile, where that tile lies: flipped and scaled with it, in the map's pixels.
struct MapShape {
    enum class Kind { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

    QString name{};
    QString type{};
    Kind shape = Kind::Rectangle;
    QPolygonF points{}; ///< The vertices of a polygon or polyline; otherwise the corners of its turned box.
    QRectF bounds{};    ///< Around `points`.
    QVariantMap properties{};
};

/// A tile where it lies in a layer.
struct MapTile {
    int id = 0; ///< Within its tileset.
    QString tileset{};
    QString type{};
    QPoint cell{};   ///< Column and row.
    QRectF bounds{}; ///< Of the cell, in the map's pixels.
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false; ///< Swaps x and y, before the other two flips.
    QVariantMap properties{};
    QList<MapShape> shapes{};
};

/// Something placed freely on a map. Positions are in the map's pixels, with the layer's offset applied.
struct MapObject {
    using Shape = MapShape::Kind;

    int id = 0;
    QString name{};
    QString type{};
    QString layer{};
    Shape shape = Shape::Rectangle;
    QPointF position{}; ///< What it turns about: a rectangle's top left, a tile's anchor.
    QSizeF size{0, 0};
    double angle = 0;   ///< Radians, clockwise.
    QPolygonF points{}; ///< The vertices of a polygon or polyline; otherwise the corners of its turned box.
    QRectF bounds{};    ///< Around `points`.
    QString text{};
    bool visible = true;
    QVariantMap properties{}; ///< Its own, over its template's, over its tile's.
    QList<MapShape> shapes{}; ///< Those of its tile.
};

/// Layers of tiles, images and objects, whatever file they came from. Immutable, and cheap to copy. A
/// default-constructed map is null: it has no layers.
class WAGGLE_EXPORT TileMap
{
public:
    TileMap() = default;

    bool isNull() const { return !d; }
    /// The grid, in pixels. That of an infinite map covers its chunks, and may begin anywhere.
    QRectF bounds() const;
    QSize size() const; ///< Of the grid, in tiles.
    QSize tileSize() const;
    /// From back to front, a group before its children.
    QStringList layerNames() const;
    QVariantMap properties() const;
    /// Those of the first layer of that name, of any kind.
    QVariantMap layerProperties(const QString &layer) const;

    /// The tile whose cell holds this point of the map, in the first tile layer of that name. A path
    /// such as "attic/walls" names a layer in a group.
    std::optional<MapTile> tileAt(const QString &layer, double x, double y) const;
    /// The tiles whose `bounds` overlap a rectangle of the map, in drawing order. Touching is not
    /// overlapping.
    QList<MapTile> tilesIn(const QString &layer, const QRectF &rect) const;
    /// The objects of a type, or all of them, in the order of the file. Hidden ones are included.
    QList<MapObject> objects(const QString &type = {}) const;
    /// The first object of that name.
    std::optional<MapObject> object(const QString &name) const;

private:
    friend detail::Access;
    friend detail::MapEdits;
    explicit TileMap(std::shared_ptr<const detail::MapContents> contents) : d(std::move(contents)) {}

    std::shared_ptr<const detail::MapContents> d;
    std::shared_ptr<detail::MapEdits> m_edits; ///< What Node2D::setTile() has changed. Copied before a write.
};

} // namespace waggle
