#include <waggle/widgets/fx.h>

#include "core/diagnostics.h"

#include <QEvent>
#include <QGraphicsEffect>
#include <QPainter>

namespace waggle {
namespace {

class FxEffect final : public QGraphicsEffect
{
public:
    FxEffect(const Fx &fx, const QWidget &widget) : m_fx(&fx), m_widget(widget) {}

    /// Qt asks this of dirty rectangles too, in the widget's coordinates and in the device's. A margin, which
    /// needs no centre, is right for all of them.
    QRectF boundingRectFor(const QRectF &rect) const override
    {
        if (!m_fx)
            return rect;
        const double growth = std::abs(m_fx->scale() - 1) / 2;
        const double x = std::abs(m_fx->offsetX()) + m_widget.width() * growth + 1;
        const double y = std::abs(m_fx->offsetY()) + m_widget.height() * growth + 1;
        return rect.adjusted(-x, -y, x, y);
    }

private:
    void draw(QPainter *painter) override
    {
        if (!m_fx || m_fx->opacity() <= 0 || m_fx->scale() == 0)
            return;
        QPoint corner;
        const QPixmap picture = sourcePixmap(Qt::LogicalCoordinates, &corner, NoPad);
        const QPointF centre = QRectF(m_widget.rect()).center();
        painter->save();
        painter->setOpacity(painter->opacity() * std::min(m_fx->opacity(), 1.0));
        painter->setRenderHint(QPainter::SmoothPixmapTransform, m_fx->scale() != 1);
        painter->translate(centre + QPointF(m_fx->offsetX(), m_fx->offsetY()));
        painter->scale(m_fx->scale(), m_fx->scale());
        painter->drawPixmap(QPointF(corner) - centre, picture);
        painter->restore();
    }

    QPointer<const Fx> m_fx; ///< A dying widget deletes its children before it is done with its effect.
    const QWidget &m_widget;
};

/// Repaints all that the effect may have drawn on, which reaches beyond the widget.
void repaintAround(const QWidget &widget, const QGraphicsEffect *effect)
{
    if (effect && !widget.isWindow())
        widget.parentWidget()->update(effect->boundingRectFor(widget.geometry()).toAlignedRect());
}

} // namespace

Fx *fx(QWidget *widget)
{
    if (!widget)
        return nullptr;
    auto *known = widget->findChild<Fx *>(QString(), Qt::FindDirectChildrenOnly);
    if (!known) {
        known = new Fx(widget);
        known->setObjectName(widget->objectName());
    }
    return known;
}

Fx::Fx(QWidget *widget) : QObject(widget)
{
    widget->installEventFilter(this);
}

/// A widget is a window until it is put in a layout, and a dock becomes one when it floats.
bool Fx::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ParentChange)
        updateEffect(*static_cast<QWidget *>(watched));
    return false;
}

void Fx::change(double &field, double value)
{
    if (field == value || !std::isfinite(value))
        return;
    auto &widget = *static_cast<QWidget *>(parent());
    repaintAround(widget, m_effect);
    field = value;
    updateEffect(widget);
    repaintAround(widget, m_effect);
    Q_EMIT changed();
}

void Fx::updateEffect(QWidget &widget)
{
    // A window's own opacity is left alone unless this has faded it.
    if (widget.isWindow() && (m_fadesWindow || m_opacity != 1)) {
        widget.setWindowOpacity(m_opacity);
        m_fadesWindow = m_opacity != 1;
    }
    if (widget.isWindow() || (m_opacity == 1 && m_offsetX == 0 && m_offsetY == 0 && m_scale == 1)) {
        if (m_effect)
            widget.setGraphicsEffect(nullptr);
    } else if (!widget.graphicsEffect()) {
        m_effect = new FxEffect(*this, widget);
        widget.setGraphicsEffect(m_effect);
    } else if (!m_effect && !std::exchange(m_warned, true)) {
        detail::warn(
            detail::Topic::Tween, {},
            QString("fx() does nothing to a %1 that has a graphics effect; animate a widget around it")
                .arg(widget.metaObject()->className()));
    }
}

} // namespace waggle
