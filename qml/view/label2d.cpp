#include "view/label2d.h"

#include "view/world_view.h"

namespace waggle::qml {
namespace {

bool shows(const Node2D *node)
{
    return node && !node->isRemoved() && node->isVisible()
           && (!node->parentNode() || shows(node->parentNode()));
}

double alphaInWorld(const Node2D *node)
{
    return node ? std::clamp(node->alpha(), 0.0, 1.0) * alphaInWorld(node->parentNode()) : 1;
}

} // namespace

Label2D::Label2D(QQuickItem *parent) : QQuickItem(parent), EngineUser(this)
{
    connect(this, &Label2D::offsetChanged, this, &Label2D::place);
    connect(m_content, &QQuickItem::childrenChanged, this, &Label2D::fitChildren);
}

Label2D::~Label2D()
{
    m_content->disconnect(this);
    for (const QQuickItem *child : m_content->childItems())
        child->disconnect(this);
}

QQmlListProperty<QObject> Label2D::contentData() const
{
    return m_content->property("data").value<QQmlListProperty<QObject>>();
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
    complete();
}

void Label2D::geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry)
{
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    if (newGeometry.size() == oldGeometry.size())
        return;
    m_content->setSize(newGeometry.size());
    place();
}

void Label2D::fitChildren()
{
    QSizeF largest(0, 0);
    for (const QQuickItem *child : m_content->childItems()) {
        for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
            connect(child, resized, this, &Label2D::fitChildren, Qt::UniqueConnection);
        largest = largest.expandedTo(child->size());
    }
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
    if (!shows(m_target) || (m_view->world() && !m_view->viewed().admits(*m_target)))
        return m_content->setVisible(false);

    const QRectF bounds = m_target->worldBounds();
    const QPointF shift = m_view->world() ? m_view->viewed().followedShift(*m_target) : QPointF();
    const QRectF box(m_view->mapFromWorld(bounds.topLeft() + shift),
                     m_view->mapFromWorld(bounds.bottomRight() + shift));
    const bool isInPicture = box.adjusted(-0.5, -0.5, 0.5, 0.5).intersects(m_view->pictureRect());
    const QPointF onView(box.center().x(), box.top());
    const QPointF corner =
        parentItem()->mapFromItem(m_view, onView) + m_offset - QPointF(width() / 2, height());
    // Each of these runs the user's handlers.
    const QPointer<Label2D> alive(this);
    setPosition({detail::roundHalfUp(corner.x()), detail::roundHalfUp(corner.y())});
    if (alive)
        m_content->setOpacity(alphaInWorld(m_target));
    if (alive)
        m_content->setVisible(isInPicture && shows(m_target));
}

} // namespace waggle::qml
