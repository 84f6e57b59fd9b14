#include "map/map_drawing.h"

#include "map/map_overview.h"
#include "map/tile_geometry.h"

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

class LayerDrawer
{
public:
    /// The index of the part that stands for a layer which is not divided.
    static constexpr int wholeLayer = std::numeric_limits<int>::min();

    LayerDrawer(const TileMap &map, int index, const MapDrawing &drawing, QSize device)
        : m_tiles(map, index), m_map(m_tiles.map()), m_layer(m_tiles.layer()), m_index(index),
          m_drawing(drawing), m_tone(drawing.tone * m_layer.tone)
    {
        const QPointF scroll = drawing.viewCentre.value_or(m_map.parallaxOrigin) - m_map.parallaxOrigin;
        m_shift = m_layer.offset
                  + QPointF((1 - m_layer.parallax.x()) * scroll.x(), (1 - m_layer.parallax.y()) * scroll.y());
        m_toDevice = Affine::translation(m_shift.x(), m_shift.y()) * drawing.toDevice;
        bool invertible = false;
        const QTransform fromDevice = m_toDevice.toTransform().inverted(&invertible);
        if (invertible)
            m_view = fromDevice.mapRect(QRectF(QPointF(), device));
    }

    void draw(DrawList &list) const
    {
        if (!canShow())
            return;
        if (isReduced()) {
            m_drawing.overview->draw(m_tiles, m_index, m_toDevice, m_view, m_tone, list);
        } else if (m_layer.kind == MapLayer::Kind::Tiles) {
            drawCells(m_tiles.slotsReaching(m_view), list);
        } else if (m_layer.kind == MapLayer::Kind::Image) {
            drawImage(list);
        } else if (m_drawing.objects) {
            for (const PlacedTile &placed : m_layer.placedTiles) {
                if (placed.reach.intersects(m_view))
                    drawObject(placed, list);
            }
        }
    }

    void listParts(std::vector<Drawable::Part> &parts) const
    {
        if (!canShow())
            return;
        if (isReduced() || m_layer.kind == MapLayer::Kind::Image) {
            parts.push_back({-qInf(), m_index, wholeLayer});
        } else if (m_layer.kind == MapLayer::Kind::Tiles) {
            m_tiles.forEach(m_tiles.slotsReaching(m_view), [&, last = wholeLayer](Slot slot, Cell) mutable {
                if (std::exchange(last, slot.line) != slot.line)
                    parts.push_back({m_map.grid.box(slot).bottom() + m_shift.y(), m_index, slot.line});
            });
        }
        for (int i = 0; i < std::ssize(m_layer.placedTiles); ++i) {
            if (const PlacedTile &placed = m_layer.placedTiles[i]; placed.reach.intersects(m_view))
                parts.push_back({placed.feet + m_shift.y(), m_index, i});
        }
    }

    void drawPart(int part, DrawList &list) const
    {
        if (part == wholeLayer)
            return draw(list);
        if (m_layer.kind == MapLayer::Kind::Objects)
            return drawObject(m_layer.placedTiles[part], list);
        const QRect range = m_tiles.slotsReaching(m_view);
        drawCells({QPoint(range.left(), part), QPoint(range.right(), part)}, list);
    }

private:
    bool canShow() const { return m_view.isValid() && m_tone.alpha > 0; }
    bool isReduced() const
    {
        return m_layer.kind == MapLayer::Kind::Tiles && m_drawing.overview
               && MapOverview::suits(m_tiles, m_toDevice);
    }

    void drawCells(const QRect &range, DrawList &list) const
    {
        const PackedTone tone = m_tone;
        m_tiles.forEach(range, [&](Slot slot, Cell cell) {
            const QRectF box = m_map.grid.box(slot);
            drawTile(cell, sizeInLayer(m_tiles.tile(cell), m_map.grid),
                     Affine::translation(box.left(), box.bottom()), tone, DrawList::Snap::Always, list);
        });
    }

    void drawObject(const PlacedTile &placed, DrawList &list) const
    {
        drawTile(placed.cell, placed.size, placed.toLayer, m_tone * Tone{.alpha = placed.alpha},
                 DrawList::Snap::UnlessStretched, list);
    }

    void drawImage(DrawList &list) const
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
        if ((right - left + 1.0) * (bottom - top + 1.0) > 4.0 * list.size().width() * list.size().height())
            return;
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                const auto corner =
                    Affine::translation(double(column) * image.width(), double(row) * image.height());
                list.add(image, image.rect(), corner * m_toDevice, m_tone, DrawList::Snap::Always);
            }
        }
    }

    void drawTile(Cell cell, QSizeF size, const Affine &toLayer, PackedTone tone, DrawList::Snap snap,
                  DrawList &list) const
    {
        const Tile &tile = m_tiles.tile(cell);
        const TileImage &image =
            tile.frames.empty() ? tile.image : momentOf(tile, m_drawing.time).frame.image;
        if (!image.source.isEmpty())
            list.add(m_map.textures[image.texture], image.source,
                     imageToTile(tile, cell, image.source.size(), size, m_map.grid) * toLayer * m_toDevice,
                     tone, snap);
    }

    TileLayer m_tiles;
    const MapContents &m_map;
    const MapLayer &m_layer;
    int m_index;
    const MapDrawing &m_drawing;
    Tone m_tone;
    QPointF m_shift; ///< From the layer's pixels to the map's: its offset and its parallax.
    Affine m_toDevice;
    QRectF m_view; ///< Around the device, in the layer's pixels.
};

/// Visits those of the sibling layers in a range that are named, or visible in a parent that is drawn.
template <class Visit>
void visitDrawnLayers(const MapContents &map, int begin, int end, bool parentDrawn, const QStringList &names,
                      const Visit &visit)
{
    for (int i = begin; i < end; i = map.layers[i].end) {
        const auto namesIt = [&](const QString &name) { return isLayerNamed(map, i, name); };
        const bool drawn = (parentDrawn && map.layers[i].visible) || std::ranges::any_of(names, namesIt);
        if (drawn)
            visit(i);
        visitDrawnLayers(map, i + 1, map.layers[i].end, drawn, names, visit);
    }
}

template <class Visit>
void forEachDrawnLayer(const TileMap &map, const QStringList &names, const Visit &visit)
{
    visitDrawnLayers(contentsOf(map), 0, int(contentsOf(map).layers.size()), names.isEmpty(), names, visit);
}

} // namespace

void drawMap(const TileMap &map, const MapDrawing &drawing, DrawList &list)
{
    forEachDrawnLayer(map, drawing.layers, [&](int layer) { drawMapLayer(map, layer, drawing, list); });
}

void drawMapLayer(const TileMap &map, int layer, const MapDrawing &drawing, DrawList &list)
{
    LayerDrawer(map, layer, drawing, list.size()).draw(list);
}

void listMapParts(const TileMap &map, const MapDrawing &drawing, QSize device,
                  std::vector<Drawable::Part> &parts)
{
    forEachDrawnLayer(map, drawing.layers,
                      [&](int layer) { LayerDrawer(map, layer, drawing, device).listParts(parts); });
}

void drawMapPart(const TileMap &map, const Drawable::Part &part, const MapDrawing &drawing, DrawList &list)
{
    LayerDrawer(map, part.layer, drawing, list.size()).drawPart(part.index, list);
}

double untilNextTileChange(const TileMap &map, double time)
{
    const MapContents &contents = contentsOf(map);
    double soonest = std::numeric_limits<double>::infinity();
    for (const int tile : contents.animatedTiles)
        soonest = std::min(soonest, momentOf(contents.tiles[tile], time).remaining);
    if (const MapEdits *edits = MapEdits::of(map)) {
        for (const int tile : edits->animatedTiles)
            soonest = std::min(soonest, momentOf(edits->tiles[tile], time).remaining);
    }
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
