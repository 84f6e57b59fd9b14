#pragma once

#include "camera/camera_data.h"
#include "camera/view_rank.h"

#include <QPointer>
#include <QVarLengthArray>

#include <list>

namespace waggle::detail {

/// A camera that the engine updates, and the choice of the view whose size it takes.
class HostedCamera
{
public:
    /// Null if there is no camera, or it has been deleted.
    CameraData *get() const { return m_camera && m_camera->q ? m_camera.get() : nullptr; }

    /// Gives the camera the size of a view, which shows its picture at this scale and offset. Of several
    /// views the camera fits the first of the highest rank, and the others share its centre.
    void fit(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset);
    bool isFittedTo(const QObject &view) const { return m_fittedView == &view; }
    void forgetView() { m_fittedView = nullptr; }

private:
    friend class HostedCameras;

    Held<CameraData> m_camera;
    int m_givenTo = 0; ///< How many views have it as their own.
    QPointer<QObject> m_fittedView;
    RankOf m_rankOfFittedView = nullptr;
};

/// The cameras of one world: the engine's, and those that views have as their own. One camera may be both.
class WAGGLE_EXPORT HostedCameras
{
public:
    /// The cameras raise `picture` when they move.
    HostedCameras(Ref<Timebase> timebase, ChangeFlag &picture)
        : m_timebase(std::move(timebase)), m_picture(picture)
    {}

    CameraData *ofEngine() const { return m_ofEngine.get(); }
    void setOfEngine(CameraData *camera);
    /// Each call of the first is undone by one of the second.
    void addOfView(CameraData &camera);
    void removeOfView(CameraData &camera);
    /// Lets go of them all, and takes no more from views.
    void close();

    /// What a view with this camera of its own looks through. Null stands for the engine's camera.
    HostedCamera &find(const CameraData *own);
    /// Each camera once, the engine's first. It is a copy, because user code may change them.
    QVarLengthArray<Ref<CameraData>, 4> all() const;
    bool anyHasTarget() const;

private:
    std::list<HostedCamera>::iterator findOfView(const CameraData *camera);
    void host(CameraData &camera);
    void releaseIfUnused(CameraData *camera);

    Ref<Timebase> m_timebase;
    ChangeFlag &m_picture;
    HostedCamera m_ofEngine;
    std::list<HostedCamera> m_ofViews;
    bool m_isClosed = false;
};

} // namespace waggle::detail
