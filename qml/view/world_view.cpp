#include "view/world_view.h"

#include "runtime/engine_data.h"
#include "script/script_engine.h"
#include "view/batched_backend.h"
#include "view/painted_backend.h"

#include <QQuickRenderControl>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace waggle::qml {

WorldView::WorldView(QQuickItem *parent)
    : QQuickItem(parent), EngineUser(this), m_backend(new PaintedBackend(this))
{
    setFlag(ItemHasContents);
    setSmooth(false); // Most sheets are pixel art.
    connect(this, &WorldView::layoutChanged, this, &WorldView::layOut);
    connect(this, &QQuickItem::smoothChanged, this, &WorldView::invalidate);
}

WorldView::~WorldView()
{
    delete m_watched;
    disconnect(m_beforeFrame);
    delete &m_backend->item();
}

void WorldView::setColor(const QColor &color)
{
    if (std::exchange(m_color, color) == color)
        return;
    update();
    Q_EMIT colorChanged();
}

void WorldView::setRenderer(Renderer renderer)
{
    if (std::exchange(m_renderer, renderer) == renderer)
        return;
    chooseBackend();
    Q_EMIT rendererChanged();
}

void WorldView::chooseBackend()
{
    if (!window())
        return;
    const bool wantsBatches = m_renderer == Auto ? m_hasGpu.value_or(false) : m_renderer == Batched;
    const Renderer chosen = wantsBatches && BatchedBackend::worksIn(*window()) ? Batched : Painted;
    if (std::exchange(m_activeRenderer, chosen) == chosen)
        return;
    const QQuickItem *old = &m_backend->item();
    if (chosen == Batched)
        m_backend = new BatchedBackend(this);
    else
        m_backend = new PaintedBackend(this);
    m_backend->item().stackBefore(old);
    delete old;
    m_backend->present(m_shown, pixelRatio());
    alignPicture();
    Q_EMIT activeRendererChanged();
}

detail::WorldData *WorldView::world() const
{
    return scriptEngine() ? detail::dataOf(scriptEngine()->engine())->world.get() : nullptr;
}

void WorldView::componentComplete()
{
    QQuickItem::componentComplete();
    complete();
}

void WorldView::attach()
{
    Engine &engine = scriptEngine()->engine();
    delete m_watched;
    if (const Engine *old = std::exchange(m_attached, &engine); old && old != &engine)
        detail::dataOf(*old)->world->forgetView(*this);
    m_watched = new QObject(this);
    connect(&engine.world(), &World::changed, m_watched, [this] { invalidate(); });
    connect(&engine, &QObject::destroyed, m_watched, [this] { invalidate(); });
    connect(&engine, &Engine::cameraChanged, m_watched, [this] { fitCamera(); });
    if (window())
        engine.setWindow(window());
    layOut();
}

// Layout

double WorldView::pixelRatio() const
{
    return window() ? window()->effectiveDevicePixelRatio() : 1;
}

void WorldView::geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry)
{
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    if (newGeometry.size() == oldGeometry.size())
        return;
    update();
    layOut();
}

void WorldView::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange) {
        disconnect(m_beforeFrame);
        m_hasGpu.reset();
        if (data.window) {
            m_beforeFrame = connect(data.window, &QQuickWindow::afterAnimating, this, [this] {
                alignPicture();
                refresh();
            });
            if (scriptEngine())
                scriptEngine()->engine().setWindow(data.window);
            chooseBackend();
        }
    }
    if (change == ItemSceneChange || change == ItemDevicePixelRatioHasChanged
        || change == ItemVisibleHasChanged)
        layOut();
}

void WorldView::layOut()
{
    if (!isComplete())
        return;
    const double ratio = pixelRatio();
    double scale = 1;
    if (!m_designSize.isEmpty()) {
        scale = std::max(std::min(width() / m_designSize.width(), height() / m_designSize.height()), 1e-6);
        if (m_scaleMode == Whole && scale * ratio >= 1)
            scale = std::floor(scale * ratio + 1e-9) / ratio;
    }
    const QSizeF extent = viewSize() * scale;
    const auto margin = [ratio](double spare) { return std::floor(spare / 2 * ratio + 1e-9) / ratio; };
    const QRectF rect({margin(width() - extent.width()), margin(height() - extent.height())}, extent);

    const bool moved = m_scale != scale || m_pictureRect != rect;
    m_scale = scale;
    m_pictureRect = rect;
    alignPicture();
    fitCamera();
    invalidate();
    polish();
    if (moved)
        Q_EMIT pictureRectChanged();
}

/// Puts the picture's corner on a device pixel, wherever between two the view lies.
void WorldView::alignPicture()
{
    const double ratio = pixelRatio();
    const QPointF onDevice = mapToScene(m_pictureRect.topLeft()) * ratio;
    const QPointF nearest(detail::roundHalfUp(onDevice.x()), detail::roundHalfUp(onDevice.y()));
    m_backend->item().setPosition(m_pictureRect.topLeft() + (nearest - onDevice) / ratio);
}

void WorldView::fitCamera()
{
    if (world())
        world()->fitCamera(*this, viewSize(), m_scale, m_pictureRect.topLeft());
}

detail::Affine WorldView::worldToItem() const
{
    const detail::Affine toView = world() ? world()->toView(viewSize()) : detail::Affine();
    return toView * detail::Affine{m_scale, 0, 0, m_scale, m_pictureRect.x(), m_pictureRect.y()};
}

QPointF WorldView::mapToWorld(QPointF point) const
{
    return worldToItem().toTransform().inverted().map(point);
}

QPointF WorldView::mapFromWorld(QPointF point) const
{
    return worldToItem().map(point);
}

// Drawing

/// The list is made before a frame is asked for, so that a change which does not show costs no frame.
void WorldView::invalidate()
{
    if (!std::exchange(m_stale, true))
        QMetaObject::invokeMethod(this, &WorldView::refresh, Qt::QueuedConnection);
}

/// If it is not, refresh() will be called when that may have changed.
bool WorldView::isOnShow()
{
    if (!window() || !isVisible())
        return false;
    const QWindow *host = QQuickRenderControl::renderWindowFor(window());
    host = host ? host : window();
    // A window that was never shown may be one that is only grabbed.
    if (host->visibility() != QWindow::Minimized && (host->isVisible() || !host->handle()))
        return true;
    connect(host, &QWindow::visibilityChanged, this, &WorldView::refresh, Qt::UniqueConnection);
    return false;
}

void WorldView::refresh()
{
    // Out of sight it stays stale, and so deaf to the world.
    if (!m_stale || !isOnShow())
        return;
    m_stale = false;

    const double ratio = pixelRatio();
    m_next.reset((m_pictureRect.size() * ratio).toSize(), smooth());
    if (world()) {
        fitCamera();
        world()->collect(m_next, viewSize(), detail::Affine::scaling(m_scale * ratio, m_scale * ratio));
    }
    if (!m_next.showsTheSameAs(m_shown) || m_backend->item().scale() != 1 / ratio) {
        std::swap(m_next, m_shown);
        m_backend->present(m_shown, ratio);
    }
    Q_EMIT refreshed();
}

QSGNode *WorldView::updatePaintNode(QSGNode *node, UpdatePaintNodeData *)
{
    if (!m_hasGpu) {
        m_hasGpu = BatchedBackend::hasGpu(*window());
        QMetaObject::invokeMethod(this, &WorldView::chooseBackend, Qt::QueuedConnection);
    }
    if (m_color.alpha() == 0) {
        delete node;
        return nullptr;
    }
    auto *background = node ? static_cast<QSGRectangleNode *>(node) : window()->createRectangleNode();
    background->setRect(boundingRect());
    background->setColor(m_color);
    return background;
}

} // namespace waggle::qml
