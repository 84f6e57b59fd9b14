#include "render/painter.h"
#include "scene/viewed_world.h"
#include "scene/world_data.h"

#include <QPainter>

namespace waggle {

using detail::NodeData;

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
    if (data->world() != d.get())
        data->setParent(nullptr);
    data->enterWorld(*d);
}

int World::size() const
{
    return d->nodes.size();
}

QList<Node2D *> World::nodesIn(const QRectF &rect, int viewMask) const
{
    return d->index.nodesIn(rect, viewMask);
}

Node2D *World::nodeAt(QPointF point, int viewMask) const
{
    return d->index.nodeAt(point, viewMask);
}

void World::paint(QPainter &painter, QSizeF size, const Camera *camera, int viewMask)
{
    const QTransform device = painter.deviceTransform();
    const double ratio =
        std::max(std::hypot(device.m11(), device.m12()), std::hypot(device.m21(), device.m22()));
    if (!(ratio > 0) || size.isEmpty())
        return;
    // This keeps the list alive, whatever the camera's listeners do.
    const detail::ViewedWorld viewed(*this, camera, viewMask);
    detail::DrawList &list = d->scratch;
    const detail::Viewport viewport = viewed.beginPicture(size, detail::Affine::scaling(ratio, ratio));
    list.reset({qCeil(size.width() * ratio), qCeil(size.height() * ratio)},
               painter.testRenderHint(QPainter::SmoothPixmapTransform));
    viewed.draw(viewport, list);

    painter.save();
    painter.setClipRect(QRectF({}, size), Qt::IntersectClip);
    painter.scale(1 / ratio, 1 / ratio);
    detail::paint(painter, list);
    painter.restore();
}

} // namespace waggle
