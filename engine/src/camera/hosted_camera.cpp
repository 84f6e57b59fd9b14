#include "camera/hosted_camera.h"

namespace waggle::detail {

void HostedCamera::fit(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset)
{
    const bool fitsAnother = m_fittedView && !isFittedTo(view)
                             && m_rankOfFittedView(*m_fittedView).score() >= rankOf(view).score();
    if (!get() || size.isEmpty() || fitsAnother)
        return;
    m_fittedView = &view;
    m_rankOfFittedView = rankOf;
    m_camera->fitTo(size, scale, offset);
}

void HostedCameras::host(CameraData &camera)
{
    camera.hosted = true;
    camera.picture = &m_picture;
    camera.timebase = m_timebase;
}

void HostedCameras::releaseIfUnused(CameraData *camera)
{
    if (!camera || camera->picture != &m_picture || camera == m_ofEngine.m_camera.get()
        || findOfView(camera) != m_ofViews.end())
        return;
    camera->hosted = false;
    camera->picture = nullptr;
}

void HostedCameras::setOfEngine(CameraData *camera)
{
    m_timebase->wake();
    const Ref<CameraData> old = m_ofEngine.m_camera.get();
    m_ofEngine.m_camera.reset(camera);
    releaseIfUnused(old.get());
    if (camera)
        host(*camera);
    m_picture.raise();
}

std::list<HostedCamera>::iterator HostedCameras::findOfView(const CameraData *camera)
{
    return std::find_if(m_ofViews.begin(), m_ofViews.end(),
                        [camera](const HostedCamera &each) { return each.m_camera.get() == camera; });
}

void HostedCameras::addOfView(CameraData &camera)
{
    if (m_isClosed)
        return;
    m_timebase->wake();
    const auto known = findOfView(&camera);
    HostedCamera &hosted = known == m_ofViews.end() ? m_ofViews.emplace_back() : *known;
    hosted.m_camera.reset(&camera);
    ++hosted.m_givenTo;
    host(camera);
}

void HostedCameras::removeOfView(CameraData &camera)
{
    const auto known = findOfView(&camera);
    if (known == m_ofViews.end() || --known->m_givenTo > 0)
        return;
    const Ref<CameraData> keep(&camera);
    m_ofViews.erase(known);
    releaseIfUnused(&camera);
}

void HostedCameras::close()
{
    m_isClosed = true;
    for (const HostedCamera &hosted : std::exchange(m_ofViews, {}))
        releaseIfUnused(hosted.m_camera.get());
    setOfEngine(nullptr);
}

HostedCamera &HostedCameras::find(const CameraData *own)
{
    const auto known = findOfView(own ? own : ofEngine());
    return known == m_ofViews.end() ? m_ofEngine : *known;
}

QVarLengthArray<Ref<CameraData>, 4> HostedCameras::all() const
{
    QVarLengthArray<Ref<CameraData>, 4> cameras;
    if (ofEngine())
        cameras.append(ofEngine());
    for (const HostedCamera &hosted : m_ofViews) {
        if (hosted.get() && hosted.get() != ofEngine())
            cameras.append(hosted.get());
    }
    return cameras;
}

bool HostedCameras::anyHasTarget() const
{
    const auto hasTarget = [](const HostedCamera &hosted) { return hosted.get() && hosted.get()->target; };
    return hasTarget(m_ofEngine) || std::ranges::any_of(m_ofViews, hasTarget);
}

} // namespace waggle::detail
