#include "view/label2d.h"

#include "view/world_view.h"
#include "world/world_data.h"

namespace waggle::qml {
namespace {

bool shows(const Node2D *node)
{
    return node && !node->isRemoved() && node->isVisible()
           && (!node->parentNode() || shows(node->parentNode()));
}

} // namespace

Label2D::Label2D(QQuickItem *parent) : QQuickItem(parent), EngineUser(this)
{
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, signal, this, &Label2D::place);
    connect(this, &Label2D::offsetChanged, this, &Label2D::place);
}

void Label2D::setTarget(Node2D *target)
{
    if (std::exchange(m_target, target) == target)
        return;
    place();
    Q_EMIT targetChanged();
}

void Label2D::componentComplete()
{
    QQuickItem::componentComplete();
    for (const QQuickItem *child : childItems()) {
        connect(child, &QQuickItem::widthChanged, this, &Label2D::fitChildren);
        connect(child, &QQuickItem::heightChanged, this, &Label2D::fitChildren);
    }
    fitChildren();
    complete();
}

void Label2D::fitChildren()
{
    QSizeF largest(0, 0);
    for (const QQuickItem *child : childItems())
        largest = largest.expandedTo(child->size());
    setImplicitSize(largest.width(), largest.height());
}

void Label2D::attach()
{
    if (!m_target)
        setTarget(around<Node2D>(this));
    auto *view = around<WorldView>(this);
    if (!view || std::exchange(m_view, view) == view)
        return;
    if (!parentItem())
        setParentItem(view);
    connect(view, &WorldView::refreshed, this, &Label2D::place);
    place();
}

void Label2D::place()
{
    if (!m_view || !parentItem())
        return;
    if (!shows(m_target)) {
        m_hiddenByNode = m_hiddenByNode || isVisible() || !parentItem()->isVisible();
        return setVisible(false);
    }
    if (std::exchange(m_hiddenByNode, false))
        setVisible(true);

    const QRectF bounds = m_target->worldBounds();
    const QPointF shift =
        m_view->world() ? m_view->world()->followedShift(detail::NodeData::of(*m_target)) : QPointF();
    const QPointF onView = m_view->mapFromWorld(QPointF(bounds.center().x(), bounds.top()) + shift);
    const QPointF corner =
        parentItem()->mapFromItem(m_view, onView) + m_offset - QPointF(width() / 2, height());
    setPosition({detail::roundHalfUp(corner.x()), detail::roundHalfUp(corner.y())});
}

} // namespace waggle::qml
