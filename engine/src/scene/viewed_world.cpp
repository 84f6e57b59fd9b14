#include "scene/viewed_world.h"

#include "scene/world_data.h"

namespace waggle::detail {

ViewedWorld::ViewedWorld(World &world) : m_world(dataOf(world)) {}

void ViewedWorld::fitCamera(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset) const
{
    m_world->camera.fit(view, rankOf, size, scale, offset);
}

void ViewedWorld::noteRankChanged(const QObject &view) const
{
    if (m_world->camera.isFittedTo(view))
        m_world->raise();
}

void ViewedWorld::forgetView(const QObject &view) const
{
    if (!m_world->camera.isFittedTo(view))
        return;
    m_world->camera.forgetView();
    m_world->raise();
}

Viewport ViewedWorld::beginPicture(QSizeF viewSize, const Affine &viewToDevice) const
{
    if (CameraData *camera = m_world->liveCamera())
        camera->snapIfDue();
    m_world->raised = false;

    Viewport viewport{toView(viewSize) * viewToDevice, viewToDevice.map(QRectF({}, viewSize).center())};
    const CameraData *camera = m_world->liveCamera();
    if (const auto *node =
            camera && camera->target ? qobject_cast<Node2D *>(camera->target->object()) : nullptr) {
        const QPointF shift = followedShift(*node);
        viewport.followed = camera->target.get();
        viewport.followedShift = {shift.x() * viewport.worldToDevice.m11,
                                  shift.y() * viewport.worldToDevice.m22};
    }
    return viewport;
}

Affine ViewedWorld::toView(QSizeF viewSize) const
{
    const CameraData *camera = m_world->liveCamera();
    return camera ? camera->toView(viewSize) : Affine();
}

QPointF ViewedWorld::followedShift(const Node2D &node) const
{
    const CameraData *camera = m_world->liveCamera();
    const NodeData &data = NodeData::of(node);
    if (!camera || camera->target.get() != &data)
        return {};
    return camera->shiftOfFollowed(data.parentToWorld().map(data.position()));
}

} // namespace waggle::detail
