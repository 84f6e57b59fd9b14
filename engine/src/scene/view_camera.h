#pragma once

#include "core/lifetime.h"

#include <waggle/camera/camera.h>
#include <waggle/world/world.h>

namespace waggle::detail {

/// The camera that a view was given as its own. The engine of the view's world updates it.
class WAGGLE_EXPORT ViewCamera
{
public:
    ViewCamera();
    ~ViewCamera();
    Q_DISABLE_COPY_MOVE(ViewCamera)

    /// Null if there is none, or it has been deleted.
    Camera *get() const;
    /// Either may be null. It runs no user code, and leaves it to the view to draw again.
    void set(Camera *camera, World *world);

private:
    Held<CameraData> m_camera;
    Ref<WorldData> m_world;
};

} // namespace waggle::detail
