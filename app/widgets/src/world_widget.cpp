#include <waggle/widgets/world_widget.h>

#include "scene/view_camera.h"
#include "scene/viewed_world.h"

#include <QPainter>

namespace waggle {

WorldWidget::WorldWidget(Engine *engine, QWidget *parent)
    : QWidget(parent), m_engine(engine), m_camera(std::make_unique<detail::ViewCamera>())
{
    if (!engine)
        return;
    connect(&engine->world(), &World::changed, this, qOverload<>(&QWidget::update));
    connect(engine, &Engine::cameraChanged, this, &WorldWidget::fitCamera);
}

WorldWidget::~WorldWidget() = default;

detail::ViewedWorld WorldWidget::viewed() const
{
    return detail::ViewedWorld(m_engine->world(), camera(), m_viewMask);
}

Camera *WorldWidget::camera() const
{
    return m_camera->get();
}

void WorldWidget::setCamera(Camera *camera)
{
    if (camera == this->camera())
        return;
    if (m_engine)
        viewed().forgetView(*this);
    m_camera->set(camera, m_engine ? &m_engine->world() : nullptr);
    update();
    if (isVisible()) // Until it is shown, a widget does not have its real size.
        fitCamera();
}

void WorldWidget::setViewMask(int mask)
{
    m_viewMask = mask;
    update();
}

Node2D *WorldWidget::nodeAt(QPointF point) const
{
    return m_engine ? m_engine->world().nodeAt(mapToWorld(point), m_viewMask) : nullptr;
}

void WorldWidget::setColor(const QColor &color)
{
    m_color = color;
    setAttribute(Qt::WA_OpaquePaintEvent, color.alpha() == 255);
    update();
}

void WorldWidget::setSmooth(bool smooth)
{
    m_smooth = smooth;
    update();
}

QTransform WorldWidget::worldToWidget() const
{
    return m_engine ? viewed().toView(size()).toTransform() : QTransform();
}

void WorldWidget::fitCamera()
{
    const auto rankOf = [](const QObject &view) {
        const auto *widget = qobject_cast<const WorldWidget *>(&view); // Null while it is being destroyed.
        return detail::ViewRank{.isOnShow = widget && widget->isVisible(),
                                .wasGivenCamera = widget && widget->camera()};
    };
    if (m_engine)
        viewed().fitCamera(*this, rankOf, size());
}

void WorldWidget::resizeEvent(QResizeEvent *)
{
    fitCamera();
}

void WorldWidget::showEvent(QShowEvent *)
{
    fitCamera();
    if (m_engine)
        m_engine->setWindow(window()->windowHandle());
}

void WorldWidget::paintEvent(QPaintEvent *)
{
    // The view that had the camera may have gone. This runs user code, so it comes before the painter opens.
    fitCamera();
    QPainter painter(this);
    painter.fillRect(rect(), m_color);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_smooth);
    if (m_engine)
        m_engine->world().paint(painter, size(), camera(), m_viewMask);
}

} // namespace waggle
