#include "declarative/layout_transform.h"

#include "declarative/layout_spring.h"

#include <QScopedValueRollback>

namespace waggle::qml {
namespace {

thread_local QHash<const QQuickItem *, LayoutTransform *> layoutTransforms;

/// All transforms give their matrix for this many seconds from now. It is zero except while a velocity is
/// measured, which so includes the motion of the ancestors.
thread_local double layoutLookAhead = 0;
constexpr double velocitySpan = 0.001;

template <class Measure>
LayoutBox measureAhead(double seconds, Measure measure)
{
    const QScopedValueRollback lookAhead(layoutLookAhead, seconds);
    return measure();
}

/// An item of no size cannot be scaled, and a matrix must keep its inverse for mapFromItem().
double scaleBetween(double size, double shownSize)
{
    constexpr double smallest = 1e-3;
    return size > 0 ? std::max(shownSize / size, smallest) : 1;
}

} // namespace

LayoutTransform::LayoutTransform(QQuickItem &item, LayoutSpring &spring)
    : m_registeredAs(&item), m_item(&item), m_spring(spring)
{
    layoutTransforms.insert(&item, this);
}

LayoutTransform::~LayoutTransform()
{
    if (layoutTransforms.value(m_registeredAs) == this)
        layoutTransforms.remove(m_registeredAs);
    if (m_outer)
        m_outer->m_inner.remove(this);
    releaseInner();
}

void LayoutTransform::releaseInner()
{
    for (LayoutTransform *inner : std::exchange(m_inner, {}))
        inner->m_outer = nullptr;
}

LayoutTransform *LayoutTransform::of(const QQuickItem *item)
{
    LayoutTransform *found = layoutTransforms.value(item);
    return found && found->m_item ? found : nullptr;
}

// Where the item shows

LayoutBox LayoutTransform::itemBox() const
{
    return {m_item->x(), m_item->y(), m_item->width(), m_item->height()};
}

const LayoutTransform *LayoutTransform::carrier() const
{
    const LayoutTransform *outer = m_space ? m_outer : nullptr;
    while (outer && outer->m_item != m_space)
        outer = outer->m_outer;
    return outer && outer->m_spring.isLive() ? outer : nullptr;
}

bool LayoutTransform::crossesParents() const
{
    return m_cause != Cause::Geometry && m_space && (m_spring.isLive() || carrier());
}

QTransform LayoutTransform::spaceStretch() const
{
    const QSizeF scale = carrier() ? carrier()->stretch() : QSizeF(1, 1);
    return QTransform::fromScale(scale.width(), scale.height());
}

/// The result is in the parent's coordinates.
LayoutBox LayoutTransform::shownBox(QSizeF scale) const
{
    const detail::Oscillator::Propagator left = m_spring.remainder(layoutLookAhead);
    LayoutBox box = m_box;
    if (m_cause == Cause::Geometry)
        box = box + m_start * left.xx + m_velocity * left.xv;

    if (scale != QSizeF(1, 1)) {
        const QPointF origin = parentOriginInOuter(true);
        box = {(origin.x() + box.x) / scale.width() - origin.x(),
               (origin.y() + box.y) / scale.height() - origin.y(), box.width / scale.width(),
               box.height / scale.height()};
    }

    // The goal is read anew, so the start stays where it is while a page slides in with the item on it.
    if (crossesParents() && !m_asksAncestors) {
        const QScopedValueRollback asking(m_asksAncestors, true);
        const QTransform toSpaceItem = m_ancestry.transformTo(m_space);
        const QTransform toSpace = toSpaceItem * spaceStretch();
        const LayoutBox goal = box.mapped(carrier() && carrier()->scalesContents() ? toSpaceItem : toSpace);
        if (toSpace.isInvertible())
            box = (goal + (m_start - goal) * left.xx + m_velocity * left.xv).mapped(toSpace.inverted());
    }
    return box;
}

QSizeF LayoutTransform::outerStretch() const
{
    return m_outer && !m_outer->scalesContents() ? m_outer->stretch() : QSizeF(1, 1);
}

QSizeF LayoutTransform::stretch() const
{
    if (!m_spring.isLive())
        return {1, 1};
    const QSizeF outer = outerStretch();
    const LayoutBox shown = shownBox(outer);
    return {scaleBetween(m_box.width, shown.width * outer.width()),
            scaleBetween(m_box.height, shown.height * outer.height())};
}

QPointF LayoutTransform::parentOriginInOuter(bool withScrolling) const
{
    QPointF origin;
    for (const QPointer<QQuickItem> &item : m_ancestry.items()) {
        if (!item || !m_outer || item == m_outer->m_item)
            break;
        if (withScrolling || !item->parentItem() || !item->parentItem()->inherits("QQuickFlickable"))
            origin += item->position();
    }
    return origin;
}

ScenePlacement LayoutTransform::placement() const
{
    const auto inScene = [this] { return shownBox().mapped(m_ancestry.transformTo(nullptr)); };
    return {measureAhead(-velocitySpan, inScene), inScene(), measureAhead(velocitySpan, inScene), m_ancestry};
}

/// Qt applies it inside the item's position, and outside its `scale` and `rotation`.
QMatrix4x4 LayoutTransform::matrix() const
{
    QMatrix4x4 matrix;
    if (!m_item || !(m_spring.isLive() || (m_outer && m_outer->m_spring.isLive()) || crossesParents()))
        return matrix;
    const LayoutBox box = itemBox();
    const LayoutBox shown = shownBox();
    if (!std::isfinite((shown - box).norm()))
        return matrix;
    // The stretch is along the item's own sides, and takes the point that it turns about with it.
    const QVector3D stretch(float(scaleBetween(box.width, shown.width)),
                            float(scaleBetween(box.height, shown.height)), 1);
    const QVector3D pivot(m_item->transformOriginPoint());
    matrix.translate(QVector3D(float(shown.x - box.x), float(shown.y - box.y), 0) + pivot * stretch);
    matrix.rotate(float(m_item->rotation()), 0, 0, 1);
    matrix.scale(stretch);
    matrix.rotate(float(-m_item->rotation()), 0, 0, 1);
    matrix.translate(-pivot);
    return matrix;
}

void LayoutTransform::applyTo(QMatrix4x4 *matrix) const
{
    *matrix *= this->matrix();
}

// Changes

void LayoutTransform::jump()
{
    m_box = itemBox();
    refresh();
}

void LayoutTransform::animate()
{
    const bool hasNewParent = m_item->parentItem() != m_ancestry.parent();
    if (!hasNewParent && itemBox() == m_box)
        return;
    if (!hasNewParent && !crossesParents()) {
        const LayoutBox before = std::exchange(m_box, itemBox());
        return addOffset(before - m_box);
    }
    const ScenePlacement from = placement();
    const Cause cause = crossesParents() ? m_cause : Cause::NewParent;
    m_box = itemBox();
    m_ancestry.update(*m_item);
    findOuter();
    moveFrom(from, hasNewParent ? m_ancestry.commonWith(from.ancestry) : m_space.data(), cause);
}

void LayoutTransform::takeOver(const ScenePlacement &from)
{
    // Both may be leaving the scene together.
    if (!ItemAncestry(*m_item).commonWith(from.ancestry))
        return;
    jump();
    moveFrom(from, m_ancestry.commonWith(from.ancestry), Cause::Key);
}

void LayoutTransform::relaunch()
{
    if (crossesParents())
        moveFrom(placement(), m_space, m_cause);
    else
        addOffset({});
}

void LayoutTransform::addOffset(const LayoutBox &offset)
{
    const auto left = m_cause == Cause::Geometry ? m_spring.remainder(0) : detail::Oscillator::Propagator{};
    const LayoutBox start = m_start * left.xx + m_velocity * left.xv + offset;
    const LayoutBox velocity = m_start * left.vx + m_velocity * left.vv;
    const double amount = start.norm() + velocity.norm();
    const bool moves = std::isfinite(amount) && amount > 1e-6;
    m_cause = Cause::Geometry;
    m_start = moves ? start : LayoutBox();
    m_velocity = moves ? velocity : LayoutBox();
    if (moves)
        m_spring.restart();
    else
        m_spring.stop();
    publish();
}

/// Returns `space` itself if there is no such item. A motion that is measured from such an item adds to that
/// item's motion, and their sum is a straight line.
QQuickItem *LayoutTransform::nearestMovingItemWithin(QQuickItem *space) const
{
    for (const LayoutTransform *outer = m_outer; outer; outer = outer->m_outer) {
        if (outer->m_spring.isLive() && outer->m_item && space->isAncestorOf(outer->m_item))
            return outer->m_item;
    }
    return space;
}

void LayoutTransform::moveFrom(const ScenePlacement &from, QQuickItem *space, Cause cause)
{
    if (!space || !m_ancestry.items().contains(space) || !std::isfinite(from.now.norm()))
        return m_spring.stop();
    m_space = nearestMovingItemWithin(space);
    const auto inSpace = [this](const LayoutBox &box, double ahead) {
        return measureAhead(ahead, [&] {
            return box.mapped(m_space->itemTransform(nullptr, nullptr).inverted() * spaceStretch());
        });
    };
    m_start = inSpace(from.now, 0);
    m_velocity =
        (inSpace(from.after, velocitySpan) - inSpace(from.before, -velocitySpan)) * (0.5 / velocitySpan);
    m_cause = cause;
    m_spring.restart();
    appendToItem(m_item);
    publish();
}

void LayoutTransform::refresh()
{
    if (!m_item)
        return;
    m_ancestry.update(*m_item);
    if (crossesParents() && !m_ancestry.items().contains(m_space)) {
        m_space = nullptr;
        m_spring.stop();
    }
    findOuter();
    if (crossesParents() && nearestMovingItemWithin(m_space) != m_space)
        relaunch();

    // When the outer item is resized, the plain items in between take their new places at once.
    const QPointF origin = parentOriginInOuter(false);
    const QPointF shift = std::exchange(m_parentOrigin, origin) - origin;
    if (!shift.isNull() && m_followsOuter && !crossesParents() && outerStretch() != QSizeF(1, 1))
        addOffset({shift.x(), shift.y()});
    else
        publish();
}

void LayoutTransform::findOuter()
{
    LayoutTransform *outer = nullptr;
    const QList<QPointer<QQuickItem>> &ancestors = m_ancestry.items();
    for (auto item = ancestors.begin(); item != ancestors.end() && !outer; ++item)
        outer = of(*item);
    if (outer == m_outer)
        return;
    if (m_outer)
        m_outer->m_inner.remove(this);
    // The two have changed places. Those that were inside find their outer item again when they refresh.
    if (outer && outer->isInside(*this))
        releaseInner();
    m_outer = outer;
    if (outer)
        outer->m_inner.insert(this);
    m_parentOrigin = parentOriginInOuter(false);
}

bool LayoutTransform::isInside(const LayoutTransform &other) const
{
    return m_outer && (m_outer == &other || m_outer->isInside(other));
}

void LayoutTransform::publish()
{
    if (!m_item)
        return;
    // The next motion of an outer item has nothing to do with this one's last.
    if (m_outer && !m_spring.isLive() && !crossesParents())
        m_space = nullptr;
    // This also marks the item as changed, and puts the transform back if the item has been given a new list.
    if (const QMatrix4x4 now = matrix(); std::exchange(m_published, now) != now)
        appendToItem(m_item);
    const QSet<LayoutTransform *> nested = m_inner;
    for (LayoutTransform *inner : nested) {
        // An inner transform that has not yet been told of its new parent must still know the old one when it
        // is.
        if (inner->m_followsOuter && inner->m_item
            && inner->m_item->parentItem() == inner->m_ancestry.parent())
            inner->refresh();
        else
            inner->publish();
    }
}

} // namespace waggle::qml
