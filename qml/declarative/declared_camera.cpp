#include "declarative/declared_camera.h"

#include "camera/camera_data.h"
#include "script/script_engine.h"
#include "view/world_view.h"

namespace waggle::qml {

void DeclaredCamera::classBegin()
{
    detail::dataOf<Camera>(*this)->awaitsSize = true;
}

void DeclaredCamera::componentComplete()
{
    const Ref<detail::CameraData> data = detail::dataOf<Camera>(*this);
    Camera::snap();
    complete();
    if (data->q && !data->hosted) {
        data->awaitsSize = false;
        Camera::setBounds(bounds());
    }
}

void DeclaredCamera::attach()
{
    Engine &engine = scriptEngine()->engine();
    if (m_host == &engine || !(hasOwnEngine() || around<WorldView>(this)))
        return;
    if (m_host && m_host->camera() == this)
        m_host->setCamera(nullptr);
    m_host = &engine;
    engine.setCamera(this);
}

} // namespace waggle::qml
