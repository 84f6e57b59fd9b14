#include "declarative/declared_camera.h"

#include "camera/camera_data.h"
#include "script/script_engine.h"
#include "view/world_view.h"

namespace waggle::qml {
namespace {

bool isAnotherEnginesCamera(const Camera &camera)
{
    return detail::dataOf(camera)->hosted && detail::dataOf(camera)->givenToViews == 0;
}

} // namespace

void DeclaredCamera::classBegin()
{
    detail::dataOf<Camera>(*this)->awaitsSize = true;
}

void DeclaredCamera::componentComplete()
{
    const Ref<detail::CameraData> data = detail::dataOf<Camera>(*this);
    Camera::snap();
    complete();
    if (data->q && !data->hosted && data->givenToViews == 0) {
        data->awaitsSize = false;
        Camera::setBounds(bounds());
    }
}

void DeclaredCamera::attach()
{
    Engine &engine = scriptEngine()->engine();
    const bool isViewsOwn = detail::dataOf<Camera>(*this)->givenToViews > 0 && !m_host;
    if (m_host == &engine || !(hasOwnEngine() || (around<WorldView>(this) && !isViewsOwn)))
        return;
    const QPointer<DeclaredCamera> alive(this);
    const QPointer<Engine> host(&engine);
    giveWay();
    if (!alive || !host)
        return;
    m_host = host;
    const auto *previous = qobject_cast<DeclaredCamera *>(engine.camera());
    if (previous)
        hintIfDisplacing(*previous);
    m_displaced = previous ? previous->m_displaced : QList<QPointer<Camera>>();
    m_displaced.append(engine.camera());
    m_displaced.removeIf([this](const Camera *camera) { return !camera || camera == this; });
    engine.setCamera(this);
}

void DeclaredCamera::hintIfDisplacing(const DeclaredCamera &previous) const
{
    const WorldView *view = around<WorldView>(this);
    const WorldView *other = around<WorldView>(&previous);
    // A view without a parent is on its way out, as when a Repeater or a Loader replaces it.
    if (view && other && other != view && other->parentItem() && !other->camera())
        detail::hint(Topic::World, where(), "camera",
                     "this Camera2D replaces that of another view, since both are the engine's; to show a "
                     "different place in each, give it to its WorldView as `camera`");
}

void DeclaredCamera::giveWay()
{
    if (!m_host || m_host->camera() != this)
        return;
    m_displaced.removeIf([](const Camera *camera) { return !camera || isAnotherEnginesCamera(*camera); });
    m_host->setCamera(m_displaced.isEmpty() ? nullptr : m_displaced.last());
}

} // namespace waggle::qml
