#include "view/world_view.h"

#include "runtime/engine_data.h"
#include "script/script_engine.h"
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
        if (data.window)
            m_beforeFrame = connect(data.window, &QQuickWindow::afterAnimating, this, &WorldView::refresh);
        if (data.window && scriptEngine())
            scriptEngine()->engine().setWindow(data.window);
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

    m_scale = scale;
    const bool moved = std::exchange(m_pictureRect, rect) != rect;
    m_backend->item().setPosition(rect.topLeft());
    m_backend->item().setSize(rect.size());
    fitCamera();
    invalidate();
    polish();
    if (moved)
        Q_EMIT pictureRectChanged();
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

void WorldView::refresh()
{
    if (!m_stale || !window())
        return;
    // It stays stale, and so deaf, until it shows again: that lays it out, or at least begins a frame.
    const QWindow *host = QQuickRenderControl::renderWindowFor(window());
    if (!isVisible() || (host ? host : window())->visibility() == QWindow::Minimized)
        return;
    m_stale = false;

    const double ratio = pixelRatio();
    m_next.reset((m_pictureRect.size() * ratio).toSize(), smooth());
    if (world()) {
        fitCamera();
        world()->collect(m_next, viewSize(), detail::Affine::scaling(m_scale * ratio, m_scale * ratio));
    }
    if (!m_next.showsTheSameAs(m_shown)) {
        std::swap(m_next, m_shown);
        m_backend->present(m_shown, ratio);
    }
    Q_EMIT refreshed();
}

QSGNode *WorldView::updatePaintNode(QSGNode *node, UpdatePaintNodeData *)
{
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
