#include "declarative/declared_camera.h"

#include "script/script_engine.h"
#include "view/world_view.h"

namespace waggle::qml {

void DeclaredCamera::componentComplete()
{
    Camera::snap();
    complete();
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
