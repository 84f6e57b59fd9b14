#include "fx_effect.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPainter>

namespace waggle::detail {

FxEffect::FxEffect(const Fx &fx, QWidget &widget) : m_fx(&fx), m_widget(widget)
{
    widget.installEventFilter(this);
}

FxEffect::~FxEffect()
{
    // This is queued because the parent may be the one that is being destroyed.
    if (QWidget *parent = m_parent)
        QMetaObject::invokeMethod(
            parent, [parent, area = m_area] { parent->update(area); }, Qt::QueuedConnection);
}

/// Qt asks this of dirty rectangles too, in the widget's coordinates and in the device's. A margin, which
/// needs no centre, is right for all of them.
QRectF FxEffect::boundingRectFor(const QRectF &rect) const
{
    if (!m_fx)
        return rect;
    const double growth = std::abs(m_fx->scale() - 1) / 2;
    const double x = std::abs(m_fx->offsetX()) + m_widget.width() * growth + 1;
    const double y = std::abs(m_fx->offsetY()) + m_widget.height() * growth + 1;
    return rect.adjusted(-x, -y, x, y);
}

void FxEffect::repaint()
{
    if (m_parent)
        m_parent->update(m_area);
    m_parent = m_widget.isWindow() ? nullptr : m_widget.parentWidget();
    if (!m_parent)
        return;
    m_area = boundingRectFor(m_widget.geometry()).toAlignedRect();
    m_parent->update(m_area);
    m_repaintsAll = true;

    if (m_window != m_widget.window()) {
        if (m_window)
            m_window->removeEventFilter(this);
        m_window = m_widget.window();
        m_window->installEventFilter(this);
    }
}

bool FxEffect::isDisplaced() const
{
    return m_fx && (m_fx->offsetX() != 0 || m_fx->offsetY() != 0 || m_fx->scale() != 1);
}

/// Whether the widget reaches beyond a widget around it.
bool FxEffect::isCutOff() const
{
    QRect place = m_widget.rect();
    for (const QWidget *inner = &m_widget; !inner->isWindow(); inner = inner->parentWidget()) {
        place.translate(inner->pos());
        if (!inner->parentWidget()->rect().contains(place))
            return true;
    }
    return false;
}

bool FxEffect::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_fx)
        return false;
    switch (event->type()) {
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::ZOrderChange:
        if (watched == &m_widget)
            repaint();
        break;
    case QEvent::UpdateRequest:
        // Qt drops the update of a child that is cut off, though the effect may draw it where it shows.
        if (watched == m_window && !m_repaintsAll && isDisplaced() && isCutOff()) {
            repaint();
            // The request in hand paints this too, and another one would bring us here again.
            QCoreApplication::removePostedEvents(watched, QEvent::UpdateRequest);
        }
        break;
    default:
        break;
    }
    return false;
}

void FxEffect::draw(QPainter *painter)
{
    const bool paintsAll = std::exchange(m_repaintsAll, false);
    if (!m_fx || m_fx->opacity() <= 0 || m_fx->scale() == 0)
        return;
    QPoint corner;
    const QPixmap picture = sourcePixmap(Qt::LogicalCoordinates, &corner, NoPad);
    // If something inside has changed, Qt is repainting only where that lies, and not where it is drawn.
    if (!paintsAll && isDisplaced() && picture.toImage() != m_picture.toImage())
        QMetaObject::invokeMethod(this, &FxEffect::repaint, Qt::QueuedConnection);
    m_picture = picture;

    const QPointF centre = QRectF(m_widget.rect()).center();
    painter->save();
    painter->setOpacity(painter->opacity() * std::min(m_fx->opacity(), 1.0));
    painter->setRenderHint(QPainter::SmoothPixmapTransform, m_fx->scale() != 1);
    painter->translate(centre + QPointF(m_fx->offsetX(), m_fx->offsetY()));
    painter->scale(m_fx->scale(), m_fx->scale());
    painter->drawPixmap(QPointF(corner) - centre, picture);
    painter->restore();
}

} // namespace waggle::detail
