#include "models/overlay_item.h"

#include <QCursor>
#include <QPainter>

namespace waggle::inspector {

OverlayItem::OverlayItem(qml::WorldView &view) : QQuickPaintedItem(&view), m_view(view)
{
    setObjectName("inspector overlay");
    setZ(1e5);
    setAntialiasing(true);
}

QRectF OverlayItem::visibleWorld() const
{
    const QRectF picture = m_view.pictureRect();
    return {m_view.mapToWorld(picture.topLeft()), m_view.mapToWorld(picture.bottomRight())};
}

void OverlayItem::show(std::vector<Mark> marks)
{
    setPosition(m_view.pictureRect().topLeft());
    setSize(m_view.pictureRect().size());
    // A view scales and shifts, and never turns.
    const QPointF origin = m_view.mapFromWorld({0, 0});
    const QPointF scale = m_view.mapFromWorld({1, 1}) - origin;
    const QTransform toItem(scale.x(), 0, 0, scale.y(), origin.x() - x(), origin.y() - y());
    for (Mark &mark : marks)
        mark.line = toItem.map(mark.line);
    if (marks == m_marks)
        return;
    m_marks = std::move(marks);
    update();
}

void OverlayItem::avoid(const QList<qml::WorldView *> &views)
{
    QRegion covered;
    for (const qml::WorldView *view : views) {
        if (view != &m_view && m_view.isAncestorOf(view))
            covered += mapRectFromItem(view, view->pictureRect()).toRect();
    }
    if (std::exchange(m_innerViews, covered) != covered)
        update();
}

bool OverlayItem::contains(const QPointF &point) const
{
    return QQuickPaintedItem::contains(point) && !m_innerViews.contains(point.toPoint());
}

void OverlayItem::setPicking(bool picking)
{
    if (picking == acceptHoverEvents())
        return;
    setAcceptHoverEvents(picking);
    setAcceptedMouseButtons(picking ? Qt::LeftButton : Qt::NoButton);
    m_hovered = nullptr;
    if (picking)
        setCursor(Qt::CrossCursor);
    else
        unsetCursor();
}

void OverlayItem::paint(QPainter *painter)
{
    constexpr size_t few = 150;
    const QColor ink(20, 22, 28, 210);
    QFont font = painter->font();
    font.setPixelSize(10);
    painter->setFont(font);
    if (!m_innerViews.isEmpty())
        painter->setClipRegion(QRegion(boundingRect().toAlignedRect()) - m_innerViews, Qt::IntersectClip);
    for (const Mark &mark : m_marks) {
        const bool bold = mark.layer == Mark::Selection || mark.layer == Mark::CameraBounds;
        const bool dashed = mark.layer == Mark::Paths || mark.layer == Mark::DeadZone;
        const QPolygonF line = mark.line.translated(0.5, 0.5);
        const auto stroke = [&](const QPen &pen) {
            painter->setPen(pen);
            painter->drawPolyline(line);
            if (mark.layer == Mark::Paths)
                painter->drawEllipse(line.last(), 3, 3);
        };
        // A dark edge shows it on any picture, but a wide pen is slow.
        if (m_marks.size() <= few)
            stroke(QPen(QColor(20, 22, 28, 120), bold ? 4 : 3));
        stroke(QPen(colorOf(mark.layer), bold ? 2 : 1, dashed ? Qt::DashLine : Qt::SolidLine));

        const QRectF around = mark.line.boundingRect();
        const bool crowded = mark.layer == Mark::Slices && m_marks.size() > few;
        if (mark.label.isEmpty() || crowded || !around.intersects(boundingRect()))
            continue;
        QRectF tag(0, 0, painter->fontMetrics().horizontalAdvance(mark.label) + 8, 14);
        const double top = mark.layer == Mark::Slices ? around.bottom() + 2 : around.top() - tag.height() - 1;
        tag.moveTo(std::max(around.left(), 0.0), std::max(top, 0.0));
        painter->fillRect(tag, ink);
        painter->drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, mark.label);
    }
}

Node2D *OverlayItem::nodeAt(QPointF point) const
{
    return m_view.nodeUnder(position() + point);
}

void OverlayItem::hoverMoveEvent(QHoverEvent *event)
{
    if (Node2D *node = nodeAt(event->position()); std::exchange(m_hovered, node) != node)
        Q_EMIT hoveredChanged();
}

void OverlayItem::hoverLeaveEvent(QHoverEvent *)
{
    if (std::exchange(m_hovered, nullptr))
        Q_EMIT hoveredChanged();
}

void OverlayItem::mousePressEvent(QMouseEvent *event)
{
    Q_EMIT picked(nodeAt(event->position()));
}

} // namespace waggle::inspector
