#include "map/map_drawing.h"

#include "map/map_contents.h"
#include "sprite/frame_geometry.h"

#include <numbers>

namespace waggle::detail {
namespace {

struct TileMoment {
    const TileFrame &frame;
    double remaining;
};

TileMoment momentOf(const Tile &tile, double time)
{
    constexpr double reached = 1e-9;
    const double cycle = tile.frames.back().end;
    double phase = std::fmod(time + reached, cycle);
    if (phase < 0 && std::isfinite(cycle))
        phase += cycle;
    const auto frame = std::partition_point(tile.frames.begin(), std::prev(tile.frames.end()),
                                            [phase](const TileFrame &each) { return each.end <= phase; });
    return {*frame, frame->end - phase + reached};
}

/// Flips and turns a tile of this size whose centre is at the origin, and then moves it so that it stands on
/// the origin with its bottom left corner.
Affine stand(Cell cell, QSizeF size, bool hexagonal)
{
    Affine turn = Affine::scaling(cell.has(Cell::FlipX) ? -1 : 1, cell.has(Cell::FlipY) ? -1 : 1);
    if (hexagonal) {
        if (const int sixths = int(cell.has(Cell::FlipDiagonal)) + 2 * int(cell.has(Cell::Turn120)))
            turn = turn * Affine::rotation(sixths * std::numbers::pi / 3);
    } else if (cell.has(Cell::FlipDiagonal)) {
        turn = Affine{0, 1, 1, 0, 0, 0} * turn;
        size.transpose();
    }
    turn.dx = size.width() / 2;
    turn.dy = -size.height() / 2;
    return turn;
}

class LayerDrawer
{
public:
    LayerDrawer(const MapContents &map, const MapLayer &layer, const MapDrawing &drawing, DrawList &list)
        : m_map(map), m_layer(layer), m_list(list), m_tone(drawing.tone * layer.tone), m_time(drawing.time)
    {
        const QPointF scroll = drawing.viewCentre.value_or(map.parallaxOrigin) - map.parallaxOrigin;
        m_toDevice = Affine::translation(layer.offset.x() + (1 - layer.parallax.x()) * scroll.x(),
                                         layer.offset.y() + (1 - layer.parallax.y()) * scroll.y())
                     * drawing.toDevice;
        bool invertible = false;
        const QTransform fromDevice = m_toDevice.toTransform().inverted(&invertible);
        if (invertible)
            m_view = fromDevice.mapRect(QRectF(QPointF(), list.size()));
    }

    bool canShow() const { return m_view.isValid() && m_tone.alpha > 0; }

    void drawCells() const
    {
        const double margin = m_layer.overhang;
        const QRect range = m_map.grid.slotsIn(m_view.adjusted(-margin, -margin, margin, margin));
        m_layer.cells.forEach(range, m_map.upward, m_map.leftward, [this](Slot slot, Cell cell) {
            const Tile &tile = m_map.tiles[cell.tile()];
            const QRectF box = m_map.grid.box(slot);
            drawTile(cell, sizeInLayer(tile, m_map.grid), Affine::translation(box.left(), box.bottom()),
                     m_tone, DrawList::Snap::Always);
        });
    }

    void drawObjects() const
    {
        for (const PlacedTile &placed : m_layer.placedTiles) {
            if (placed.reach.intersects(m_view))
                drawTile(placed.cell, placed.size, placed.toLayer, m_tone * Tone{.alpha = placed.alpha},
                         DrawList::Snap::UnlessStretched);
        }
    }

    void drawImage() const
    {
        if (m_layer.image.source.isEmpty())
            return;
        const QImage &image = m_map.textures[m_layer.image.texture];
        const auto copies = [this](Qt::Orientation axis, double from, double to, int length) {
            return m_layer.repeats.testFlag(axis)
                       ? std::pair(floorToInt(from / length), floorToInt(to / length))
                       : std::pair(0, 0);
        };
        const auto [left, right] = copies(Qt::Horizontal, m_view.left(), m_view.right(), image.width());
        const auto [top, bottom] = copies(Qt::Vertical, m_view.top(), m_view.bottom(), image.height());
        // Zoomed out until the copies far outnumber the device's pixels, there is nothing left to see.
        if ((right - left + 1.0) * (bottom - top + 1.0)
            > 4.0 * m_list.size().width() * m_list.size().height())
            return;
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                const auto corner =
                    Affine::translation(double(column) * image.width(), double(row) * image.height());
                m_list.add(image, image.rect(), corner * m_toDevice, m_tone, DrawList::Snap::Always);
            }
        }
    }

private:
    void drawTile(Cell cell, QSizeF size, const Affine &toLayer, const Tone &tone, DrawList::Snap snap) const
    {
        const Tile &tile = m_map.tiles[cell.tile()];
        const TileImage &image = tile.frames.empty() ? tile.image : momentOf(tile, m_time).frame.image;
        if (image.source.isEmpty())
            return;
        const QSizeF own = image.source.size();
        const QSizeF drawn = tile.keepsAspect ? own.scaled(size, Qt::KeepAspectRatio) : size;
        const Affine centred = fit(own, {QPointF(-drawn.width() / 2, -drawn.height() / 2), drawn});

        Affine standing =
            stand(cell, size, m_map.grid.layout().orientation == MapGrid::Orientation::Hexagonal);
        standing.dx += tile.offset.x() * centred.m11;
        standing.dy += tile.offset.y() * centred.m22;
        m_list.add(m_map.textures[image.texture], image.source, centred * standing * toLayer * m_toDevice,
                   tone, snap);
    }

    const MapContents &m_map;
    const MapLayer &m_layer;
    DrawList &m_list;
    Tone m_tone;
    double m_time;
    Affine m_toDevice;
    QRectF m_view; ///< Around the device, in the layer's pixels.
};

/// Draws those of the sibling layers in a range that are named, or visible in a parent that is drawn.
void drawSiblings(const TileMap &map, int begin, int end, bool parentDrawn, const MapDrawing &drawing,
                  DrawList &list)
{
    const std::vector<MapLayer> &layers = contentsOf(map).layers;
    for (int i = begin; i < end; i = layers[i].end) {
        const auto namesIt = [&](const QString &name) { return isLayerNamed(contentsOf(map), i, name); };
        const bool drawn = (parentDrawn && layers[i].visible) || std::ranges::any_of(drawing.layers, namesIt);
        if (drawn)
            drawMapLayer(map, i, drawing, list);
        drawSiblings(map, i + 1, layers[i].end, drawn, drawing, list);
    }
}

} // namespace

void drawMap(const TileMap &map, const MapDrawing &drawing, DrawList &list)
{
    drawSiblings(map, 0, int(contentsOf(map).layers.size()), drawing.layers.isEmpty(), drawing, list);
}

void drawMapLayer(const TileMap &map, int layer, const MapDrawing &drawing, DrawList &list)
{
    const MapContents &contents = contentsOf(map);
    const MapLayer::Kind kind = contents.layers[layer].kind;
    const LayerDrawer drawer(contents, contents.layers[layer], drawing, list);
    if (!drawer.canShow())
        return;
    if (kind == MapLayer::Kind::Tiles)
        drawer.drawCells();
    else if (kind == MapLayer::Kind::Image)
        drawer.drawImage();
    else if (kind == MapLayer::Kind::Objects && drawing.objects)
        drawer.drawObjects();
}

double untilNextTileChange(const TileMap &map, double time)
{
    const MapContents &contents = contentsOf(map);
    double soonest = std::numeric_limits<double>::infinity();
    for (const int tile : contents.animatedTiles)
        soonest = std::min(soonest, momentOf(contents.tiles[tile], time).remaining);
    return soonest;
}

QRect pictureBounds(const TileMap &map)
{
    const QRectF grid = map.bounds();
    QRectF all = grid;
    for (const MapLayer &layer : contentsOf(map).layers) {
        if (layer.kind == MapLayer::Kind::Tiles) {
            all |= grid.translated(layer.offset);
        } else if (!layer.image.source.isEmpty()) {
            const QRectF image(layer.offset, layer.image.source.size());
            const QRectF &across = layer.repeats.testFlag(Qt::Horizontal) ? grid : image;
            const QRectF &down = layer.repeats.testFlag(Qt::Vertical) ? grid : image;
            all |= QRectF(across.x(), down.y(), across.width(), down.height());
        }
    }
    return {QPoint(floorToInt(all.left()), floorToInt(all.top())),
            QPoint(-floorToInt(-all.right()) - 1, -floorToInt(-all.bottom()) - 1)};
}

} // namespace waggle::detail
