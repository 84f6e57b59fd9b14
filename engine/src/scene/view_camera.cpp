#include "scene/view_camera.h"

#include "scene/world_data.h"

namespace waggle::detail {

ViewCamera::ViewCamera() = default;

ViewCamera::~ViewCamera()
{
    set(nullptr, nullptr);
}

Camera *ViewCamera::get() const
{
    return m_camera ? m_camera->q : nullptr;
}

void ViewCamera::set(Camera *camera, World *world)
{
    const Ref<CameraData> oldCamera = m_camera.get();
    const Ref<WorldData> oldWorld = std::exchange(m_world, world ? dataOf(*world) : nullptr);
    m_camera.reset(camera ? dataOf(*camera) : nullptr);
    if (m_camera)
        ++m_camera->givenToViews;
    if (m_camera && m_world)
        m_world->cameras.addOfView(*m_camera.get());
    if (oldCamera)
        --oldCamera->givenToViews;
    if (oldCamera && oldWorld)
        oldWorld->cameras.removeOfView(*oldCamera);
}

} // namespace waggle::detail
