#include "map/map_overview.h"

#include "map/tile_geometry.h"
#include "render/painter.h"

#include <QPainter>

namespace waggle::detail {

/// A tile as it appears at one level.
struct Thumbnail {
    QPoint offset; ///< From the corner of its cell.
    QSize size{0, 0};
    std::vector<QRgb> texels{};
};

/// Reduced pixels, and where they lie at their level.
struct Patch {
    QImage image{};
    QRect area{};
    bool wasUsed = true;

    QRgb texelOrNothing(int x, int y) const
    {
        return area.contains(x, y)
                   ? reinterpret_cast<const QRgb *>(image.constScanLine(y - area.y()))[x - area.x()]
                   : 0;
    }
    QRgb &texel(QRgb *bits, int x, int y) const { return bits[(y - area.y()) * area.width() + x - area.x()]; }
};

namespace {

// A layer has a picture at each level, cut into square patches. Level 0 has four texels for each step of the
// grid, and each further level half as many.
constexpr int patchShift = 7;
constexpr int patchSide = 1 << patchShift;
/// Levels up to this, which has one texel for a cell, are painted from tiles. Others halve the one below.
constexpr int cellLevel = 2;
constexpr int lastLevel = 20;

QSizeF gridStep(const MapGrid &grid)
{
    return {grid.box({0, 1}).x() - grid.box({}).x(), grid.box({1, 0}).y()};
}

QSizeF texelSize(const MapGrid &grid, int level)
{
    return gridStep(grid) * std::ldexp(1.0, level - cellLevel);
}

double stepOnDevice(const MapGrid &grid, const Affine &toDevice)
{
    return std::max(gridStep(grid).width() * std::hypot(toDevice.m11, toDevice.m12),
                    gridStep(grid).height() * std::hypot(toDevice.m21, toDevice.m22));
}

/// The texels that an area of the layer touches. They are counted from the corner of the first slot.
QRect texelsUnder(QRectF area, const MapGrid &grid, int level)
{
    const QSizeF texel = texelSize(grid, level);
    area.translate(-grid.box({}).topLeft());
    return {QPoint(floorToInt(area.left() / texel.width()), floorToInt(area.top() / texel.height())),
            QPoint(-floorToInt(-area.right() / texel.width()) - 1,
                   -floorToInt(-area.bottom() / texel.height()) - 1)};
}

QRect patchesUnder(const QRect &texels)
{
    return {QPoint(texels.left() >> patchShift, texels.top() >> patchShift),
            QPoint(texels.right() >> patchShift, texels.bottom() >> patchShift)};
}

QRectF withOverhang(const QRectF &area, const TileLayer &layer)
{
    return area.adjusted(-layer.overhang(), -layer.overhang(), layer.overhang(), layer.overhang());
}

Thumbnail makeThumbnail(const TileLayer &layer, Cell cell, int level)
{
    const MapGrid &grid = layer.map().grid;
    const Tile &tile = layer.tile(cell);
    const TileImage &image = tile.frames.empty() ? tile.image : tile.frames.front().image;
    if (image.source.isEmpty())
        return {};
    const QSizeF texel = texelSize(grid, level);
    const Affine toTexels = imageToTile(tile, cell, image.source.size(), sizeInLayer(tile, grid), grid)
                            * Affine::translation(0, grid.box({}).height())
                            * Affine::scaling(1 / texel.width(), 1 / texel.height());
    constexpr double slack = 1e-6;
    const QRect box =
        toTexels.map(QRectF({}, image.source.size())).adjusted(slack, slack, -slack, -slack).toAlignedRect();

    // It is painted large, and then averaged.
    const int factor = int(std::clamp(std::ceil(std::max(texel.width(), texel.height())), 1.0, 16.0));
    QImage large(box.size().expandedTo({1, 1}) * factor, QImage::Format_ARGB32_Premultiplied);
    large.fill(Qt::transparent);
    {
        QPainter painter(&large);
        paint(painter, layer.map().textures[image.texture], image.source,
              toTexels * Affine::translation(-box.x(), -box.y()) * Affine::scaling(factor, factor));
    }
    const QImage small = large.scaled(large.size() / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const auto *first = reinterpret_cast<const QRgb *>(small.constBits());
    return {box.topLeft(), small.size(), {first, first + small.width() * small.height()}};
}

/// Neighbouring tiles cover different parts of the texel that they share, so their colours add up until the
/// texel is full. Only then does the upper one hide some of the lower.
Q_ALWAYS_INLINE QRgb besideOrOver(QRgb upper, QRgb lower)
{
    const int room = 255 - qAlpha(upper);
    if (qAlpha(lower) <= room)
        return upper + lower;
    const auto kept = [&](int (*part)(QRgb)) { return part(lower) * room / qAlpha(lower); };
    return upper + qRgba(kept(qRed), kept(qGreen), kept(qBlue), room);
}

/// Fills the part of `patch` that lies over a patch of the level below.
void halveInto(Patch &patch, const Patch &finer)
{
    auto *bits = reinterpret_cast<QRgb *>(patch.image.bits());
    const QRect area = patch.area
                       & QRect(QPoint(finer.area.left() >> 1, finer.area.top() >> 1),
                               QPoint(finer.area.right() >> 1, finer.area.bottom() >> 1));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            constexpr QRgb everyOtherByte = 0x00ff00ff;
            QRgb even = 0x00020002, odd = 0x00020002;
            for (int corner = 0; corner < 4; ++corner) {
                const QRgb texel = finer.texelOrNothing(2 * x + corner % 2, 2 * y + corner / 2);
                even += texel & everyOtherByte;
                odd += texel >> 8 & everyOtherByte;
            }
            patch.texel(bits, x, y) = (even >> 2 & everyOtherByte) | (odd >> 2 & everyOtherByte) << 8;
        }
    }
}

} // namespace

class LayerOverview
{
public:
    void draw(const TileLayer &layer, const Affine &toDevice, const QRectF &view, const Tone &tone,
              DrawList &list)
    {
        dropOutdated(layer);
        // A texel is from one to two pixels wide, so that none is skipped.
        const MapGrid &grid = layer.map().grid;
        const double exactLevel = cellLevel - std::log2(stepOnDevice(grid, toDevice));
        const int level = int(std::clamp(std::ceil(exactLevel - 1e-6), 0.0, double(lastLevel)));
        const QSizeF texel = texelSize(grid, level);
        const Affine texelsToDevice = Affine::scaling(texel.width(), texel.height())
                                      * Affine::translation(grid.box({}).x(), grid.box({}).y()) * toDevice;
        const QRect range = patchesUnder(texelsUnder(view & m_bounds, grid, level));
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column) {
                const Patch &patch = patchAt(layer, level, column, row);
                list.add(patch.image, patch.image.rect(), texelsToDevice.afterShift(patch.area.topLeft()),
                         tone, DrawList::Snap::Always);
            }
        }
    }

    void noteEdit(Slot slot)
    {
        constexpr size_t most = 1 << 12;
        m_edits.push_back(slot);
        if (m_edits.size() > most) {
            m_edits.clear();
            m_bounds = {}; // This has the next picture start afresh.
        }
    }

private:
    using Key = std::tuple<int, int, int>; ///< The level, the column and the row.

    void dropOutdated(const TileLayer &layer)
    {
        const MapGrid &grid = layer.map().grid;
        const QRectF bounds = withOverhang(grid.bounds(layer.map().extent), layer);
        if (std::exchange(m_bounds, bounds) != bounds)
            m_patches.clear();
        const int highest = m_patches.empty() ? -1 : std::get<0>(m_patches.rbegin()->first);
        for (const Slot slot : m_edits) {
            // A thumbnail's corner is rounded down, by less than a step.
            const QRectF reach =
                withOverhang(grid.box(slot), layer).adjusted(-gridStep(grid).width(), 0, 0, 0);
            for (int level = 0; level <= highest; ++level) {
                const QRect range = patchesUnder(texelsUnder(reach, grid, level));
                for (int column = range.left(); column <= range.right(); ++column)
                    m_patches.erase(m_patches.lower_bound({level, column, range.top()}),
                                    m_patches.upper_bound({level, column, range.bottom()}));
            }
        }
        m_edits.clear();

        // The finest levels take more memory than the cells, so they are kept only near the views.
        constexpr int picturesKept = 256;
        if (++m_pictures % picturesKept != 0)
            return;
        for (auto each = m_patches.begin(); each != m_patches.end() && std::get<0>(each->first) < cellLevel;)
            each = std::exchange(each->second.wasUsed, false) ? std::next(each) : m_patches.erase(each);
    }

    const Patch &patchAt(const TileLayer &layer, int level, int column, int row)
    {
        static const Patch outside;
        const QRect area = QRect(column * patchSide, row * patchSide, patchSide, patchSide)
                           & texelsUnder(m_bounds, layer.map().grid, level);
        if (area.isEmpty())
            return outside;
        Patch &patch = m_patches[{level, column, row}];
        patch.wasUsed = true;
        if (!patch.image.isNull())
            return patch;
        patch = {QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area};
        patch.image.fill(Qt::transparent);
        if (level <= cellLevel)
            paintTiles(patch, layer, level);
        for (int quarter = 0; level > cellLevel && quarter < 4; ++quarter)
            halveInto(patch, patchAt(layer, level - 1, 2 * column + quarter % 2, 2 * row + quarter / 2));
        return patch;
    }

    void paintTiles(Patch &patch, const TileLayer &layer, int level)
    {
        const MapGrid &grid = layer.map().grid;
        const QSizeF texel = texelSize(grid, level);
        const QPointF origin = grid.box({}).topLeft();
        const QRectF area =
            Affine::scaling(texel.width(), texel.height()).map(QRectF(patch.area.adjusted(-1, -1, 1, 1)));
        const int perStep = 1 << (cellLevel - level);
        const int oddLineShift = floorToInt((grid.box({1, 0}).x() - origin.x()) / texel.width());
        auto *bits = reinterpret_cast<QRgb *>(patch.image.bits());
        layer.forEach(layer.slotsReaching(area.translated(origin)), [&](Slot slot, Cell cell) {
            auto known = m_thumbnails[level].constFind(cell.bits);
            if (known == m_thumbnails[level].cend())
                known = m_thumbnails[level].insert(cell.bits, makeThumbnail(layer, cell, level));
            const QRect box(
                known->offset
                    + QPoint(slot.place * perStep + (slot.line & 1 ? oddLineShift : 0), slot.line * perStep),
                known->size);
            const int left = std::max(box.left(), patch.area.left()),
                      right = std::min(box.right(), patch.area.right());
            for (int y = std::max(box.top(), patch.area.top());
                 y <= std::min(box.bottom(), patch.area.bottom()); ++y) {
                for (int x = left; x <= right; ++x) {
                    QRgb &lower = patch.texel(bits, x, y);
                    lower = besideOrOver(known->texels[(y - box.y()) * box.width() + x - box.x()], lower);
                }
            }
        });
    }

    QRectF m_bounds; ///< Holds all that the layer can draw.
    std::map<Key, Patch> m_patches;
    std::array<QHash<quint32, Thumbnail>, cellLevel + 1> m_thumbnails; ///< By the level, and the cell's bits.
    std::vector<Slot> m_edits;                                         ///< Since the last picture.
    quint32 m_pictures = 0;
};

MapOverview::MapOverview() = default;
MapOverview::~MapOverview() = default;

bool MapOverview::suits(const TileLayer &layer, const Affine &toDevice)
{
    constexpr double widestCell = 5;
    const MapGrid &grid = layer.map().grid;
    const QSizeF step = gridStep(grid);
    const double pixels = stepOnDevice(grid, toDevice);
    if (!(pixels <= widestCell && pixels <= std::max(step.width(), step.height()) / 2))
        return false;
    // The pictures cover the whole grid, which for a few chunks far apart would take too much memory. So
    // would the thumbnails of huge tiles.
    const QSizeF size = grid.bounds(layer.map().extent).size();
    const double slotCount = size.width() / step.width() * size.height() / step.height();
    return slotCount <= 8.0 * double(layer.layer().cells.storedCount())
           && layer.overhang() <= 32 * std::min(step.width(), step.height());
}

void MapOverview::draw(const TileLayer &layer, int index, const Affine &toDevice, const QRectF &view,
                       const Tone &tone, DrawList &list)
{
    std::unique_ptr<LayerOverview> &overview = m_layers[index];
    if (!overview)
        overview = std::make_unique<LayerOverview>();
    overview->draw(layer, toDevice, view, tone, list);
}

void MapOverview::noteEdit(int layer, Slot slot)
{
    if (const auto found = m_layers.find(layer); found != m_layers.end())
        found->second->noteEdit(slot);
}

void MapOverview::clear()
{
    m_layers.clear();
}

} // namespace waggle::detail
