#include "scene/viewed_world.h"

#include "scene/world_data.h"

namespace waggle::detail {

ViewedWorld::ViewedWorld(World &world, const Camera *ownCamera, int viewMask)
    : m_world(dataOf(world)), m_ownCamera(ownCamera ? dataOf(*ownCamera) : nullptr), m_viewMask(viewMask)
{}

CameraData *ViewedWorld::camera() const
{
    return m_ownCamera && m_ownCamera->q ? m_ownCamera.get() : m_world->cameras.ofEngine();
}

void ViewedWorld::fitCamera(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset) const
{
    m_world->cameras.find(camera()).fit(view, rankOf, size, scale, offset);
}

void ViewedWorld::noteRankChanged(const QObject &view) const
{
    if (m_world->cameras.find(camera()).isFittedTo(view))
        m_world->raise();
}

void ViewedWorld::forgetView(const QObject &view) const
{
    HostedCamera &hosted = m_world->cameras.find(camera());
    if (!hosted.isFittedTo(view))
        return;
    hosted.forgetView();
    m_world->raise();
}

Viewport ViewedWorld::beginPicture(QSizeF viewSize, const Affine &viewToDevice) const
{
    if (camera())
        camera()->snapIfDue();
    m_world->raised = false;

    Viewport viewport{toView(viewSize) * viewToDevice, viewToDevice.map(QRectF({}, viewSize).center()),
                      m_viewMask, &m_world->rasters};
    const CameraData *camera = this->camera();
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
    const CameraData *camera = this->camera();
    return camera ? camera->toView(viewSize) : Affine();
}

QPointF ViewedWorld::followedShift(const Node2D &node) const
{
    const CameraData *camera = this->camera();
    const NodeData &data = NodeData::of(node);
    if (!camera || camera->target.get() != &data)
        return {};
    return camera->shiftOfFollowed(data.worldPosition());
}

bool ViewedWorld::admits(const Node2D &node) const
{
    return NodeData::of(node).passesMask(m_viewMask);
}

} // namespace waggle::detail
