#pragma once

#include "camera/camera_data.h"
#include "camera/view_rank.h"

#include <QPointer>

namespace waggle::detail {

/// A camera that the engine updates, and the choice of the view whose size it takes.
class HostedCamera
{
public:
    /// Null if there is no camera, or it has been deleted.
    CameraData *get() const { return m_camera && m_camera->q ? m_camera.get() : nullptr; }
    /// The camera raises `picture` when it moves.
    void set(Camera *camera, const Ref<Timebase> &timebase, ChangeFlag &picture);

    /// Gives the camera the size of a view, which shows its picture at this scale and offset. Of several
    /// views the camera fits the first of the highest rank, and the others share its centre.
    void fit(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset);
    bool isFittedTo(const QObject &view) const { return m_fittedView == &view; }
    void forgetView() { m_fittedView = nullptr; }

private:
    Held<CameraData> m_camera;
    QPointer<QObject> m_fittedView;
    RankOf m_rankOfFittedView = nullptr;
};

} // namespace waggle::detail
