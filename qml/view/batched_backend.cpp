#include "view/batched_backend.h"

#include "view/batch_node.h"
#include "view/graphics_device.h"
#include "view/texture_store.h"

#include <QQmlProperty>
#include <QQuickWindow>

namespace waggle::qml {
namespace {

using DrawItems = std::span<const detail::DrawItem>;

/// A page that is too large for one texture is cut into squares. Each has a texture of its own, which also
/// holds one texel around it for filtering.
template <class Visit>
void forEachSquare(DrawItems items, const QImage &page, int largestTexture, Visit visit)
{
    const int side = std::min(largestTexture, 4096) - 2;
    const auto squaresUnder = [side](const detail::DrawItem &item) {
        return QRect(QPoint(item.source.left() / side, item.source.top() / side),
                     QPoint(item.source.right() / side, item.source.bottom() / side));
    };
    while (!items.empty()) {
        // An item that lies across squares is drawn alone, so that the order holds.
        const QRect squares = squaresUnder(items.front());
        const auto end = std::find_if(items.begin() + 1, items.end(), [&](const detail::DrawItem &item) {
            return squares.size() != QSize(1, 1) || squaresUnder(item) != squares;
        });
        for (int row = squares.top(); row <= squares.bottom(); ++row) {
            for (int column = squares.left(); column <= squares.right(); ++column) {
                const QRect square(column * side, row * side, side, side);
                visit(DrawItems(items.begin(), end), page,
                      PagePart{square, square.adjusted(-1, -1, 1, 1) & page.rect()});
            }
        }
        items = DrawItems(end, items.end());
    }
}

/// Calls `visit(items, page, part)` for each draw call.
template <class Visit>
void forEachRun(const detail::DrawList &list, int largestTexture, Visit visit)
{
    for (DrawItems items = list.items(); !items.empty();) {
        const auto end = std::find_if(items.begin(), items.end(), [&](const detail::DrawItem &item) {
            return item.texture != items.front().texture;
        });
        const DrawItems run(items.begin(), end);
        const QImage &page = list.textures()[run.front().texture];
        if (std::max(page.width(), page.height()) <= largestTexture)
            visit(run, page, PagePart{page.rect(), page.rect()});
        else
            forEachSquare(run, page, largestTexture, visit);
        items = DrawItems(end, items.end());
    }
}

/// Owns the textures, so that they go with the graphics context, and on its thread.
class PictureNode final : public QSGNode
{
public:
    void show(const detail::DrawList &list, int largestTexture, QQuickWindow &window)
    {
        QSGNode *spare = firstChild();
        forEachRun(list, largestTexture, [&](DrawItems run, const QImage &page, const PagePart &part) {
            auto *batch = spare ? static_cast<BatchNode *>(spare) : new BatchNode;
            QSGTexture *texture = m_textures.textureOf(page, part.uploaded, window);
            texture->setFiltering(list.smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
            batch->setTexture(texture);
            batch->setItems(run, part);
            if (spare)
                spare = spare->nextSibling();
            else
                appendChildNode(batch);
        });
        while (spare)
            delete std::exchange(spare, spare->nextSibling());
        m_textures.endPicture();
    }

private:
    TextureStore m_textures;
};

} // namespace

class BatchedPicture final : public QQuickItem
{
public:
    explicit BatchedPicture(QQuickItem *parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

    const detail::DrawList *list = nullptr;
    GraphicsDevice device;

protected:
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override
    {
        if (!list)
            return node;
        if (!node) {
            device = GraphicsDevice::of(*window());
            node = new PictureNode;
        }
        static_cast<PictureNode *>(node)->show(*list, device.largestTexture, *window());
        return node;
    }
};

BatchedBackend::BatchedBackend(QQuickItem *parent)
    : QQuickItem(parent), m_layer(new QQuickItem(this)), m_picture(new BatchedPicture(m_layer))
{
    setClip(true);
    m_layer->setTransformOrigin(TopLeft);
    m_picture->setTransformOrigin(TopLeft);
}

bool BatchedBackend::worksIn(const QQuickWindow &window)
{
    const QSGRendererInterface *renderer = window.rendererInterface();
    return renderer && QSGRendererInterface::isApiRhiBased(renderer->graphicsApi());
}

int BatchedBackend::drawCalls() const
{
    int runs = 0;
    if (m_list)
        forEachRun(*m_list, m_picture->device.largestTexture, [&runs](const auto &...) { ++runs; });
    return runs;
}

/// The scene graph fades each quad by itself, so one sprite would show through another. A layer fades the
/// finished picture.
void BatchedBackend::followOpacity()
{
    double opacity = 1;
    for (const QQuickItem *item = this; item; item = item->parentItem())
        opacity *= item->opacity();
    if (std::exchange(m_isLayered, opacity < 1) != (opacity < 1))
        fitLayer();
}

/// Qt gives a layer its item's size times the pixel ratio, so that item is in logical pixels. With sides that
/// are multiples of 4, the texture's pixels are exactly the picture's at the usual ratios.
void BatchedBackend::fitLayer()
{
    const double ratio = m_isLayered && window() ? window()->effectiveDevicePixelRatio() : 1;
    const auto logical = [ratio](double side) { return 4 * std::ceil(side / ratio / 4); };
    m_layer->setSize({logical(width()), logical(height())});
    m_layer->setScale(ratio);
    m_picture->setScale(1 / ratio);
    QQmlProperty::write(m_layer, "layer.smooth", smooth());
    QQmlProperty::write(m_layer, "layer.enabled", m_isLayered);
}

void BatchedBackend::redraw()
{
    m_picture->list = m_list;
    m_picture->update();
    if (m_isLayered)
        fitLayer();
    followOpacity();
}

} // namespace waggle::qml
