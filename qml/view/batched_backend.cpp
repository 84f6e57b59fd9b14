#include "view/batched_backend.h"

#include "view/batch_node.h"
#include "view/graphics_device.h"
#include "view/texture_store.h"

#include <QQmlProperty>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace waggle::qml {
namespace {

/// Owns the textures, so that they go with the graphics context, and on its thread.
class PictureNode final : public QSGNode
{
public:
    void show(const detail::DrawList &list, int largestTexture, QQuickWindow &window)
    {
        m_plan.make(list, largestTexture);
        m_slotOfPage.resize(list.textures().size());
        QSGNode *spare = firstChild();
        for (const Batch &batch : m_plan.batches()) {
            SpriteMaterial::State state{.composite = batch.items.front().tone.composite};
            for (int slot = 0; slot < batch.pageCount; ++slot) {
                const QImage &page = list.textures()[batch.pages[slot]];
                state.textures[slot] =
                    m_textures.textureOf(page, batch.square.isNull() ? page.rect() : batch.uploaded, window);
                state.textures[slot]->setFiltering(list.smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
                m_slotOfPage[batch.pages[slot]] = quint8(slot);
            }
            auto *node = spare ? static_cast<BatchNode *>(spare) : new BatchNode;
            node->show(batch, state, m_slotOfPage);
            if (spare)
                spare = spare->nextSibling();
            else
                appendChildNode(node);
        }
        while (spare)
            delete std::exchange(spare, spare->nextSibling());
        m_textures.endPicture();
    }

private:
    TextureStore m_textures;
    BatchPlan m_plan;
    std::vector<quint8> m_slotOfPage;
};

} // namespace

class BatchedPicture final : public QQuickItem
{
public:
    explicit BatchedPicture(QQuickItem *parent) : QQuickItem(parent) { setFlag(ItemHasContents); }

    const detail::DrawList *list = nullptr;
    QColor backdrop; ///< It is not drawn unless it is valid.
    GraphicsDevice device;

protected:
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override
    {
        if (!list)
            return node;
        if (!node) {
            device = GraphicsDevice::of(*window());
            node = new QSGNode;
            node->appendChildNode(new PictureNode);
        }
        if (backdrop.isValid()) {
            if (node->childCount() == 1)
                node->prependChildNode(window()->createRectangleNode());
            auto *rectangle = static_cast<QSGRectangleNode *>(node->firstChild());
            rectangle->setRect(QRectF({}, list->size()));
            rectangle->setColor(backdrop);
        } else if (node->childCount() == 2) {
            delete node->firstChild();
        }
        static_cast<PictureNode *>(node->lastChild())->show(*list, device.largestTexture, *window());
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
    BatchPlan plan;
    if (m_list)
        plan.make(*m_list, m_picture->device.largestTexture);
    return int(plan.batches().size());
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
    m_picture->backdrop = m_isLayered ? backdropInPicture() : QColor();
    m_picture->update();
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
