#include "view/world_view.h"

#include "script/convert.h"
#include "script/script_engine.h"
#include "view/batched_backend.h"
#include "view/effect_watch.h"
#include "view/graphics_device.h"
#include "view/painted_backend.h"

#include <waggle/runtime/engine.h>

#include <QQuickRenderControl>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace waggle::qml {

using detail::ViewedWorld;

WorldView::WorldView(QQuickItem *parent)
    : QQuickItem(parent), EngineUser(this), m_backend(new PaintedBackend(this)),
      m_effects(new EffectWatch(this))
{
    setFlag(ItemHasContents);
    setSmooth(false); // Most sheets are pixel art.
    connect(this, &WorldView::layoutChanged, this, &WorldView::layOut);
    connect(this, &QQuickItem::smoothChanged, this, &WorldView::invalidate);
    connect(this, &QQuickItem::opacityChanged, m_effects, [this] { m_backend->followOpacity(); });
    connect(m_effects, &EffectWatch::redrawDue, this, &WorldView::refresh, Qt::QueuedConnection);
}

WorldView::~WorldView()
{
    delete m_watched;
    delete m_effects;
    disconnect(m_beforeFrame);
    disconnect(m_cameraDeletion);
    delete &m_backend->item();
}

void WorldView::setCamera(Camera *camera)
{
    if (camera == this->camera())
        return;
    if (world())
        viewed().forgetView(*this);
    m_camera.set(camera, world());
    disconnect(m_cameraDeletion);
    if (camera)
        m_cameraDeletion = connect(camera, &QObject::destroyed, this, &WorldView::showThroughCamera);
    showThroughCamera();
}

void WorldView::showThroughCamera()
{
    const QPointer<WorldView> alive(this);
    invalidate();
    fitCamera();
    if (alive)
        Q_EMIT cameraChanged();
}

void WorldView::setViewMask(int mask)
{
    if (std::exchange(m_viewMask, mask) == mask)
        return;
    invalidate();
    Q_EMIT viewMaskChanged();
}

void WorldView::setColor(const QColor &color)
{
    if (std::exchange(m_color, color) == color)
        return;
    update();
    m_backend->setBackdrop(color);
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
    m_backend->setBackdrop(m_color);
    m_backend->present(m_shown, pixelRatio());
    alignPicture();
    Q_EMIT activeRendererChanged();
}

World *WorldView::world() const
{
    return scriptEngine() ? &scriptEngine()->engine().world() : nullptr;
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
        ViewedWorld(old->world(), camera()).forgetView(*this);
    m_camera.set(camera(), world());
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
                m_backend->followOpacity();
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
    if (change == ItemSceneChange || change == ItemVisibleHasChanged)
        QMetaObject::invokeMethod(
            m_effects, [this] { showingChanged(); }, Qt::QueuedConnection);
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

/// The view in which the engine's camera is declared, if both that view and this one look through it.
const WorldView *WorldView::viewThatDeclaresCamera() const
{
    const Camera *shared = scriptEngine() && !camera() ? scriptEngine()->engine().camera() : nullptr;
    const WorldView *view = shared ? around<WorldView>(shared) : nullptr;
    return view && (!view->camera() || view->camera() == shared) ? view : nullptr;
}

detail::ViewRank WorldView::rankOf(const QObject &object)
{
    const auto *view = qobject_cast<const WorldView *>(&object);
    if (!view) // It is being destroyed.
        return {.isOutermost = false};
    return {.isOnShow = view->isWindowOnShow() && view->m_effects->isSeen(),
            .wasGivenCamera = view->camera() != nullptr,
            .declaresCamera = view->viewThatDeclaresCamera() == view,
            .isOutermost = !around<WorldView>(view)};
}

void WorldView::fitCamera()
{
    if (!world())
        return;
    // A wrong size, even for a moment, would let the camera's bounds move it.
    if (const WorldView *owner = viewThatDeclaresCamera(); owner && owner != this) {
        const bool fits = owner->world() == world() && !owner->viewSize().isEmpty();
        if (!owner->isComplete() || (fits && rankOf(*owner).score() > rankOf(*this).score()))
            return;
    }
    viewed().fitCamera(*this, &rankOf, viewSize(), m_scale, m_pictureRect.topLeft());
}

detail::Affine WorldView::worldToItem() const
{
    const detail::Affine toView = world() ? viewed().toView(viewSize()) : detail::Affine();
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

Node2D *WorldView::nodeUnder(QPointF point) const
{
    return world() && m_pictureRect.contains(point) ? world()->nodeAt(mapToWorld(point), m_viewMask)
                                                    : nullptr;
}

QJSValue WorldView::nodeAt(const QJSValue &x, const QJSValue &y) const
{
    return Bridge::of(this)->wrap(nodeUnder(toPoint(x, y)));
}

// Drawing

/// The list is made before a frame is asked for, so that a change which does not show costs no frame.
void WorldView::invalidate()
{
    if (!std::exchange(m_stale, true))
        QMetaObject::invokeMethod(this, &WorldView::refresh, Qt::QueuedConnection);
}

/// The window on the screen, which for a view in a QQuickWidget is that of the widget.
const QWindow *WorldView::hostWindow() const
{
    const QWindow *host = window() ? QQuickRenderControl::renderWindowFor(window()) : nullptr;
    return host ? host : window();
}

bool WorldView::isWindowOnShow() const
{
    const QWindow *host = hostWindow();
    // A window that was never shown may be one that is only grabbed.
    return host && host->visibility() != QWindow::Minimized && (host->isVisible() || !host->handle());
}

/// A view that shows again has to catch up. If this one is hidden now, another may take the camera.
void WorldView::showingChanged()
{
    m_stale = false;
    invalidate();
    if (world())
        viewed().noteRankChanged(*this);
}

void WorldView::refresh()
{
    if (!m_stale || !window())
        return;
    connect(hostWindow(), &QWindow::visibilityChanged, this, &WorldView::showingChanged,
            Qt::UniqueConnection);
    // Out of sight it stays stale, and so ignores the world's changes.
    if (!isWindowOnShow() || !m_effects->mayRedraw())
        return;
    m_stale = false;

    const double ratio = pixelRatio();
    m_next.reset((m_pictureRect.size() * ratio).toSize(), smooth());
    if (world()) {
        const ViewedWorld viewed = this->viewed();
        fitCamera();
        viewed.draw(
            viewed.beginPicture(viewSize(), detail::Affine::scaling(m_scale * ratio, m_scale * ratio)),
            m_next);
    }
    if (!m_next.showsTheSameAs(m_shown) || m_backend->item().scale() != 1 / ratio) {
        std::swap(m_next, m_shown);
        m_next.reset({}, false); // It must not keep the old picture's pages alive.
        m_backend->present(m_shown, ratio);
        if (!isVisible())
            update(); // EffectWatch then learns whether an effect draws this picture too.
    }
    Q_EMIT refreshed();
}

QSGNode *WorldView::updatePaintNode(QSGNode *node, UpdatePaintNodeData *)
{
    if (!m_hasGpu) {
        m_hasGpu = GraphicsDevice::of(*window()).isGpu;
        QMetaObject::invokeMethod(this, &WorldView::chooseBackend, Qt::QueuedConnection);
    }
    node = node ? node : new QSGNode;
    QSGNode *first = node->firstChild();
    auto *background = first && first->type() == QSGNode::GeometryNodeType
                           ? static_cast<QSGRectangleNode *>(first)
                           : nullptr;
    if (m_color.alpha() == 0) {
        delete background;
    } else {
        QSGRectangleNode *shown = background ? background : window()->createRectangleNode();
        shown->setRect(boundingRect());
        shown->setColor(m_color);
        if (!background)
            node->prependChildNode(shown);
    }
    m_effects->watch(node);
    return node;
}

} // namespace waggle::qml
