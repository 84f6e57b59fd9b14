#include <waggle/widgets/fx.h>

#include "core/diagnostics.h"
#include "fx_effect.h"

#include <QEvent>

namespace waggle {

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
    field = value;
    updateEffect(widget);
    Q_EMIT changed();
}

void Fx::updateEffect(QWidget &widget)
{
    // A window's own opacity is left alone unless this has faded it.
    if (widget.isWindow() && (m_fadesWindow || m_opacity != 1)) {
        widget.setWindowOpacity(m_opacity);
        m_fadesWindow = m_opacity != 1;
    }
    if (widget.isWindow() || (m_opacity == 1 && !detail::displaces(*this))) {
        if (m_effect)
            widget.setGraphicsEffect(nullptr);
    } else if (!widget.graphicsEffect()) {
        m_effect = new detail::FxEffect(*this, widget);
        widget.setGraphicsEffect(m_effect);
    } else if (!m_effect && !std::exchange(m_warned, true)) {
        detail::warn(
            detail::Topic::Tween, {},
            QString("fx() does nothing to a %1 that has a graphics effect; animate a widget around it")
                .arg(widget.metaObject()->className()));
    }
    if (m_effect)
        static_cast<detail::FxEffect *>(m_effect.data())->repaint();
}

} // namespace waggle
