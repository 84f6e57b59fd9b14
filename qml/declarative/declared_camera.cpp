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
    const QPointer<DeclaredCamera> alive(this);
    const QPointer<Engine> host(&engine);
    giveWay();
    if (!alive || !host)
        return;
    m_host = host;
    const auto *previous = qobject_cast<DeclaredCamera *>(engine.camera());
    m_displaced = previous ? previous->m_displaced : QList<QPointer<Camera>>();
    m_displaced.append(engine.camera());
    m_displaced.removeIf([this](const Camera *camera) { return !camera || camera == this; });
    engine.setCamera(this);
}

void DeclaredCamera::giveWay()
{
    if (!m_host || m_host->camera() != this)
        return;
    m_displaced.removeIf([](const Camera *camera) { return !camera || detail::dataOf(*camera)->hosted; });
    m_host->setCamera(m_displaced.isEmpty() ? nullptr : m_displaced.last());
}

} // namespace waggle::qml
