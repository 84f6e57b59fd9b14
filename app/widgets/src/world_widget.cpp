#include <waggle/widgets/world_widget.h>

#include "scene/viewed_world.h"

#include <QPainter>

namespace waggle {

WorldWidget::WorldWidget(Engine *engine, QWidget *parent) : QWidget(parent), m_engine(engine)
{
    if (!engine)
        return;
    connect(&engine->world(), &World::changed, this, qOverload<>(&QWidget::update));
    connect(engine, &Engine::cameraChanged, this, &WorldWidget::fitCamera);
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
    return m_engine ? detail::ViewedWorld(m_engine->world()).toView(size()).toTransform() : QTransform();
}

void WorldWidget::fitCamera()
{
    const auto rankOf = [](const QObject &view) {
        const auto *widget = qobject_cast<const QWidget *>(&view); // Null while it is being destroyed.
        return detail::ViewRank{.isOnShow = widget && widget->isVisible()};
    };
    if (m_engine)
        detail::ViewedWorld(m_engine->world()).fitCamera(*this, rankOf, size());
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
        m_engine->world().paint(painter, size());
}

} // namespace waggle
