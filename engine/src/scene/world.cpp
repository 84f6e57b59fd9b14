#include "render/painter.h"
#include "scene/world_data.h"

#include <QPainter>

namespace waggle {
namespace {

using detail::NodeData;

/// Calls `visit(node, toWorld)` for the nodes that can be picked, from back to front.
template <class Visit>
void visitPickable(const detail::Siblings &siblings, const detail::Affine &parentToWorld, const Visit &visit)
{
    for (const NodeData *node : siblings.inOrder()) {
        if (!node->visible)
            continue;
        const detail::Affine toWorld = node->toParent() * parentToWorld;
        if (!node->extras || node->extras->map.isNull())
            visit(*node, toWorld);
        visitPickable(node->children, toWorld, visit);
    }
}

} // namespace

World::World(detail::WorldData *data) : d(data)
{
    d->q = this;
}

World::~World()
{
    d->q = nullptr;
}

void World::add(Node2D *node)
{
    if (!node)
        return;
    const detail::Ref<NodeData> data = &NodeData::of(*node);
    if (data->world != d.get())
        data->setParent(nullptr);
    data->enterWorld(*d);
}

int World::size() const
{
    int count = 0;
    d->nodes.until([&](const NodeData &node) {
        count += !node.offstage;
        return false;
    });
    return count;
}

QList<Node2D *> World::nodesIn(const QRectF &rect) const
{
    QList<Node2D *> found;
    visitPickable(d->roots, {}, [&](const NodeData &node, const detail::Affine &toWorld) {
        const QRectF bounds = toWorld.map(QRectF({}, node.size()));
        if (bounds.isEmpty() ? rect.contains(bounds.center()) : rect.intersects(bounds))
            found.append(node.q);
    });
    return found;
}

Node2D *World::nodeAt(QPointF point) const
{
    Node2D *found = nullptr;
    visitPickable(d->roots, {}, [&](const NodeData &node, const detail::Affine &toWorld) {
        const QRectF box({}, node.size());
        if (!toWorld.map(box).contains(point))
            return;
        const QPointF inside = toWorld.toTransform().inverted().map(point);
        if (box.contains(inside) && inside.x() < box.right() && inside.y() < box.bottom())
            found = node.q;
    });
    return found;
}

void World::paint(QPainter &painter, QSizeF size)
{
    const QTransform device = painter.deviceTransform();
    const double ratio =
        std::max(std::hypot(device.m11(), device.m12()), std::hypot(device.m21(), device.m22()));
    if (!(ratio > 0) || size.isEmpty())
        return;
    d->scratch.reset({qCeil(size.width() * ratio), qCeil(size.height() * ratio)},
                     painter.testRenderHint(QPainter::SmoothPixmapTransform));
    d->collect(d->scratch, size, detail::Affine::scaling(ratio, ratio));

    painter.save();
    painter.setClipRect(QRectF({}, size), Qt::IntersectClip);
    painter.scale(1 / ratio, 1 / ratio);
    detail::paint(painter, d->scratch);
    painter.restore();
}

} // namespace waggle
