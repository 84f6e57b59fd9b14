#include "fx_effect.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPainter>

namespace waggle::detail {

namespace {

/// The rotation and the scale, about the origin.
QTransform rotationAndScale(const Fx &fx)
{
    return QTransform().rotate(std::fmod(fx.rotation(), 360)).scale(fx.scale(), fx.scale());
}

} // namespace

bool displaces(const Fx &fx)
{
    return fx.offsetX() != 0 || fx.offsetY() != 0 || fx.scale() != 1 || std::fmod(fx.rotation(), 360) != 0;
}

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
    // The margin is the farthest that a corner moves.
    const QTransform change = rotationAndScale(*m_fx);
    const double along = std::abs(change.m11() - 1) / 2;
    const double across = std::abs(change.m12()) / 2;
    const double x = std::abs(m_fx->offsetX()) + m_widget.width() * along + m_widget.height() * across + 1;
    const double y = std::abs(m_fx->offsetY()) + m_widget.height() * along + m_widget.width() * across + 1;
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
    return m_fx && displaces(*m_fx);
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
    const QTransform change = rotationAndScale(*m_fx);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, !change.isIdentity());
    painter->setRenderHint(QPainter::Antialiasing, change.isRotating());
    painter->translate(centre + QPointF(m_fx->offsetX(), m_fx->offsetY()));
    painter->setWorldTransform(change, true);
    painter->drawPixmap(QPointF(corner) - centre, picture);
    painter->restore();
}

} // namespace waggle::detail
