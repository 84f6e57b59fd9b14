#include "import/aseprite/compositor.h"

namespace waggle::detail::ase {
namespace {

constexpr int noGroup = -1;

void blendOnto(Picture &canvas, const Picture &picture, BlendMode mode, int opacity)
{
    const QRect common =
        QRect(canvas.position, canvas.image.size()) & QRect(picture.position, picture.image.size());
    const QPoint to = common.topLeft() - canvas.position;
    const QPoint from = common.topLeft() - picture.position;
    for (int y = 0; y < common.height(); ++y) {
        auto *below = reinterpret_cast<QRgb *>(canvas.image.scanLine(to.y() + y)) + to.x();
        const auto *above =
            reinterpret_cast<const QRgb *>(picture.image.constScanLine(from.y() + y)) + from.x();
        for (int x = 0; x < common.width(); ++x)
            below[x] = blend(below[x], above[x], mode, opacity);
    }
}

} // namespace

Compositor::Compositor(const Document &document) : m_document(document), m_decoder(document)
{
    Budget pixels(limits::pixels);
    Budget work(limits::blendedPixels);
    for (const auto &[id, tileset] : document.tilesets)
        pixels.spend(tileset.count * areaOf(tileset.tileSize));
    for (const Frame &frame : document.frames) {
        const std::vector<const Cel *> cels = drawnCels(frame);
        pixels.spend(areaOf(extentOf(cels).size()));
        work.spend(workFor(noGroup, cels, pixels));
    }
}

Picture Compositor::flatten(const Frame &frame)
{
    return flatten(noGroup, drawnCels(frame), frame.palette);
}

std::vector<const Cel *> Compositor::drawnCels(const Frame &frame) const
{
    std::vector<const Cel *> cels;
    for (const Cel &cel : frame.cels) {
        if (m_document.layers[cel.layer].drawn && !cel.data.size.isEmpty())
            cels.push_back(&cel);
    }
    return cels;
}

QRect Compositor::extentOf(Cels cels) const
{
    QRect extent;
    for (const Cel *cel : cels)
        extent |= QRect(cel->position, cel->data.size) & QRect(QPoint(), m_document.size);
    return extent;
}

/// From back to front. A z-index moves a cel by that many layers, and settles ties.
std::vector<Compositor::Item> Compositor::itemsIn(int group, Cels cels) const
{
    std::vector<Item> items;
    for (const Cel *const &cel : cels) {
        int layer = cel->layer;
        while (m_document.compositesGroups && m_document.layers[layer].parent != group)
            layer = m_document.layers[layer].parent;

        if (layer == cel->layer)
            items.push_back({layer, cel->zIndex, {&cel, 1}});
        else if (!items.empty() && items.back().layer == layer)
            items.back().cels = {items.back().cels.data(), &cel + 1};
        else
            items.push_back({layer, 0, {&cel, 1}});
    }
    std::stable_sort(items.begin(), items.end(), [](const Item &a, const Item &b) {
        return std::pair(a.layer + a.zIndex, a.zIndex) < std::pair(b.layer + b.zIndex, b.zIndex);
    });
    return items;
}

/// The pixels to blend. A group's canvas is held only while it is drawn, so it spends from a copy of
/// `pixels`.
qint64 Compositor::workFor(int group, Cels cels, const Budget &pixels) const
{
    qint64 work = 0;
    for (const Item &item : itemsIn(group, cels)) {
        if (item.isGroup()) {
            const qint64 canvas = areaOf(extentOf(item.cels).size());
            Budget inside = pixels;
            inside.spend(canvas);
            work += canvas + workFor(item.layer, item.cels, inside);
        } else {
            work += areaOf(item.cels.front()->data.size);
        }
    }
    return work;
}

Picture Compositor::flatten(int group, Cels cels, const QList<QRgb> &palette)
{
    const QRect extent = extentOf(cels);
    Picture canvas{QImage(extent.size(), QImage::Format_ARGB32), extent.topLeft()};
    canvas.image.fill(0);
    for (const Item &item : itemsIn(group, cels)) {
        const Layer &layer = m_document.layers[item.layer];
        if (item.isGroup()) {
            blendOnto(canvas, flatten(item.layer, item.cels, palette), blendModeOf(layer), layer.opacity);
        } else {
            const Cel &cel = *item.cels.front();
            blendOnto(canvas, {m_decoder.decode(cel, palette), cel.position}, blendModeOf(layer),
                      times(cel.opacity, layer.opacity));
        }
    }
    return canvas;
}

/// Greys have no hue to work with, so Aseprite draws those modes normally.
BlendMode Compositor::blendModeOf(const Layer &layer) const
{
    const bool needsColor = layer.blendMode >= BlendMode::Hue && layer.blendMode <= BlendMode::Luminosity;
    return needsColor && m_document.colorMode == ColorMode::Grey ? BlendMode::Normal : layer.blendMode;
}

} // namespace waggle::detail::ase
