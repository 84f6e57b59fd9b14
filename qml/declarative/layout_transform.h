#pragma once

#include "declarative/item_ancestry.h"
#include "declarative/layout_box.h"

#include <QMatrix4x4>
#include <QSet>

namespace waggle::qml {

class LayoutSpring;

/// Where an item shows in the scene. The moments before and after give its velocity.
struct ScenePlacement {
    LayoutBox before, now, after;
    ItemAncestry ancestry;
};

/// Shows an item somewhere between where it was and where its geometry says that it is. It never writes to
/// the item, and runs no user code.
///
/// The matrix is worked out whenever Qt asks for it, because it may depend on the item's ancestors.
class LayoutTransform final : public QQuickTransform
{
public:
    LayoutTransform(QQuickItem &item, LayoutSpring &spring);
    ~LayoutTransform() override;

    /// Returns the item's LayoutTransform, or null.
    static LayoutTransform *of(const QQuickItem *item);

    const ItemAncestry &ancestry() const { return m_ancestry; }
    /// This uses the geometry and the ancestors that it last read from the item.
    ScenePlacement placement() const;

    /// Whether it moves, and does not jump, when a resize of the outer item shifts its parent.
    void setFollowsOuter(bool follows) { m_followsOuter = follows; }

    /// Takes the item's geometry and ancestors as they are, without motion.
    void jump();
    /// Takes the item's geometry and ancestors, and moves there from where the item shows.
    void animate();
    /// Moves from the place of another item.
    void takeOver(const ScenePlacement &from);
    /// Restarts the spring from the present place and velocity.
    void relaunch();
    /// Follows what has changed around the item, and publishes.
    void refresh();
    /// Tells Qt if the matrix has changed, and refreshes the nested transforms.
    void publish();

    void applyTo(QMatrix4x4 *matrix) const override;

private:
    enum class Cause { Geometry, NewParent, Key };

    LayoutBox itemBox() const;
    LayoutBox shownBox() const { return shownBox(outerStretch()); }
    LayoutBox shownBox(QSizeF scale) const;
    /// Returns by how much the item's contents are stretched.
    QSizeF stretch() const;
    /// When an item takes over from another, its contents were not shown before, so they are scaled with it.
    bool scalesContents() const { return m_cause == Cause::Key; }
    /// The stretch that this transform has to undo.
    QSizeF outerStretch() const;
    /// Whether the motion is measured in `m_space`.
    bool crossesParents() const;
    /// The transform of `m_space`, while that item moves too.
    const LayoutTransform *carrier() const;
    QTransform spaceStretch() const;
    QQuickItem *nearestMovingItemWithin(QQuickItem *space) const;
    bool isInside(const LayoutTransform &other) const;
    QPointF parentOriginInOuter(bool withScrolling) const;
    QMatrix4x4 matrix() const;

    void findOuter();
    void releaseInner();
    void addOffset(const LayoutBox &offset);
    void moveFrom(const ScenePlacement &from, QQuickItem *space, Cause cause);

    const QQuickItem *m_registeredAs;
    QPointer<QQuickItem> m_item;
    LayoutSpring &m_spring;
    ItemAncestry m_ancestry;
    /// This stops an endless recursion. Until the next refresh, one of the ancestors may have become a
    /// descendant.
    mutable bool m_asksAncestors = false;
    LayoutBox m_box; ///< The item's geometry.

    Cause m_cause = Cause::Geometry;
    /// The values at the spring's start. After a change of geometry they are offsets from `m_box`. After any
    /// other cause they are measured from `m_space`, without its stretch. That is the nearest ancestor that
    /// moves too, or else the nearest one around both the old place and the new.
    LayoutBox m_start, m_velocity;
    QPointer<QQuickItem> m_space;

    LayoutTransform *m_outer = nullptr; ///< That of the nearest ancestor which has one.
    QSet<LayoutTransform *> m_inner;
    QPointF m_parentOrigin; ///< In the outer item, without scrolling.
    bool m_followsOuter = false;
    QMatrix4x4 m_published;
};

} // namespace waggle::qml
