#include "camera/hosted_camera.h"

#include "core/access.h"

namespace waggle::detail {

void HostedCamera::set(Camera *camera, const Ref<Timebase> &timebase, ChangeFlag &picture)
{
    timebase->wake();
    if (m_camera) {
        m_camera->hosted = false;
        m_camera->picture = nullptr;
    }
    m_camera.reset(camera ? dataOf(*camera) : nullptr);
    if (m_camera) {
        m_camera->hosted = true;
        m_camera->picture = &picture;
        m_camera->timebase = timebase;
    }
    picture.raise();
}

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

} // namespace waggle::detail
