#include "view/batched_backend.h"

#include "view/batch_node.h"

#include <QQuickWindow>
#include <QSGTexture>
#if QT_CONFIG(opengl)
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#endif

#include <unordered_map>

namespace waggle::qml {
namespace {

using DrawItems = std::span<const detail::DrawItem>;

template <class Visit>
void forEachRun(DrawItems items, Visit visit)
{
    while (!items.empty()) {
        const auto end = std::find_if(items.begin(), items.end(), [&](const detail::DrawItem &item) {
            return item.texture != items.front().texture;
        });
        visit(DrawItems(items.begin(), end));
        items = DrawItems(end, items.end());
    }
}

/// Owns the textures, so that they go with the graphics context, and on its thread.
class PictureNode final : public QSGNode
{
public:
    void show(const detail::DrawList &list, QQuickWindow &window)
    {
        ++m_pictures;
        QSGNode *spare = firstChild();
        forEachRun(list.items(), [&](DrawItems run) {
            auto *batch = spare ? static_cast<BatchNode *>(spare) : new BatchNode;
            const QImage &page = list.textures()[run.front().texture];
            QSGTexture *texture = textureOf(page, window);
            texture->setFiltering(list.smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
            batch->setTexture(texture, page.size());
            batch->setItems(run);
            if (spare)
                spare = spare->nextSibling();
            else
                appendChildNode(batch);
        });
        while (spare)
            delete std::exchange(spare, spare->nextSibling());

        // A page that has only just left the view is likely to come back.
        constexpr quint64 patience = 600;
        std::erase_if(m_uploads,
                      [&](const auto &entry) { return m_pictures - entry.second.lastShown > patience; });
    }

private:
    struct Upload {
        std::unique_ptr<QSGTexture> texture;
        quint64 lastShown = 0;
    };

    QSGTexture *textureOf(const QImage &page, QQuickWindow &window)
    {
        Upload &upload = m_uploads[page.cacheKey()];
        if (!upload.texture)
            upload.texture.reset(window.createTextureFromImage(page));
        upload.lastShown = m_pictures;
        return upload.texture.get();
    }

    std::unordered_map<qint64, Upload> m_uploads;
    quint64 m_pictures = 0;
};

bool isOpenGLEmulated()
{
#if QT_CONFIG(opengl)
    if (const QOpenGLContext *context = QOpenGLContext::currentContext()) {
        const QByteArray name =
            reinterpret_cast<const char *>(context->functions()->glGetString(GL_RENDERER));
        const auto emulators = {"llvmpipe",          "softpipe",
                                "SwiftShader",       "Software Rasterizer",
                                "Software Renderer", "Basic Render Driver"};
        return std::ranges::any_of(emulators, [&](const char *emulator) { return name.contains(emulator); });
    }
#endif
    return false;
}

} // namespace

BatchedBackend::BatchedBackend(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
}

bool BatchedBackend::worksIn(const QQuickWindow &window)
{
    const QSGRendererInterface *renderer = window.rendererInterface();
    return renderer && QSGRendererInterface::isApiRhiBased(renderer->graphicsApi());
}

bool BatchedBackend::hasGpu(const QQuickWindow &window)
{
    return worksIn(window)
           && !(window.rendererInterface()->graphicsApi() == QSGRendererInterface::OpenGL
                && isOpenGLEmulated());
}

int BatchedBackend::drawCalls() const
{
    int runs = 0;
    if (m_list)
        forEachRun(m_list->items(), [&runs](DrawItems) { ++runs; });
    return runs;
}

QSGNode *BatchedBackend::updatePaintNode(QSGNode *node, UpdatePaintNodeData *)
{
    if (!m_list)
        return node;
    auto *picture = node ? static_cast<PictureNode *>(node) : new PictureNode;
    picture->show(*m_list, *window());
    return picture;
}

} // namespace waggle::qml
