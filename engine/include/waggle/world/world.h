#pragma once

#include <waggle/world/node2d.h>

namespace waggle {

class Camera;

namespace detail {
class WorldData;
}

/// The nodes of one engine, and their picture.
class WAGGLE_EXPORT World : public QObject
{
    Q_OBJECT

public:
    ~World() override;

    /// Adds a node, with its subtree, that stays the caller's.
    void add(Node2D *node);
    /// How many nodes there are.
    int size() const;

    /// The visible nodes whose bounds meet a rectangle of the world, from back to front. Maps and emitters
    /// are left out, and so is what a view with this mask would not show.
    QList<Node2D *> nodesIn(const QRectF &rect, int viewMask = Node2D::allViews) const;
    /// The frontmost of those nodes whose box holds a point of the world, or null.
    Node2D *nodeAt(QPointF point, int viewMask = Node2D::allViews) const;

    /// Draws what a camera sees, by default the engine's, into a rectangle of this size at the painter's
    /// origin, at the resolution of its device.
    void paint(QPainter &painter, QSizeF size, const Camera *camera = nullptr,
               int viewMask = Node2D::allViews);

Q_SIGNALS:
    /// The picture may have changed. Not sent again until it has been painted, or a frame has ended.
    void changed();

private:
    friend struct detail::Access;
    explicit World(detail::WorldData *data);

    detail::Ref<detail::WorldData> d;
};

} // namespace waggle
