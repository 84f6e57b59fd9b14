#pragma once

#include <waggle/core/ref.h>
#include <waggle/world/node2d.h>

#include <QPolygonF>

namespace waggle::detail {
class Target;
}

namespace waggle::detail::inspection {

/// A handle on something that can be animated: a node, another QObject, a script object or the function of
/// Engine::animate(). It stays valid after the object has been deleted.
class WAGGLE_EXPORT InspectedTarget
{
public:
    InspectedTarget() = default;
    explicit InspectedTarget(Target *target);
    static InspectedTarget of(QObject *object);

    explicit operator bool() const { return bool(m_target); }
    bool operator==(const InspectedTarget &) const = default;
    /// A number that no other target has while this handle exists. It is zero for an empty handle.
    quintptr id() const;

    bool isAlive() const;
    /// Returns null unless the target is a QObject that still exists.
    QObject *object() const;
    /// Returns the type and the name, such as `Rectangle "card"`. The handle must not be empty.
    QString describe() const;
    /// Whether a tween, spring or timeline on a clock has any of its properties.
    bool hasMotions() const;
    /// Returns the start and end values if this is the function of Engine::animate().
    std::optional<std::pair<Quantity, Quantity>> functionEnds() const;

private:
    friend class InspectedEngine;
    Ref<Target> m_target;
};

/// Returns the node's box in the world, turned and scaled.
WAGGLE_EXPORT QPolygonF outlineOf(const Node2D &node);
/// Returns the line of code that created the node.
WAGGLE_EXPORT Location placeOfCreation(const Node2D &node);
/// Returns the names of the attributes that were set from C++.
WAGGLE_EXPORT QStringList attributeNames(const Node2D &node);

} // namespace waggle::detail::inspection
