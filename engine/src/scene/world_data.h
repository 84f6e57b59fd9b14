#pragma once

#include "camera/camera_data.h"
#include "render/draw_list.h"
#include "scene/node_data.h"

#include <waggle/world/world.h>

namespace waggle::detail {

/// How well a view suits the camera, which takes the size of the best one. Earlier members count for more.
struct ViewRank {
    bool isOnShow = false;
    bool declaresCamera = false;
    bool isOutermost = true; ///< It does not lie in another view, as a preview does.

    int score() const { return (isOnShow ? 4 : 0) + (declaresCamera ? 2 : 0) + (isOutermost ? 1 : 0); }
};

class WAGGLE_EXPORT WorldData final : public Shared, public ChangeFlag
{
public:
    /// Beside each node, so that a pass does not have to touch those that play nothing.
    struct Duty {
        bool plays = false;
    };

    using RankOf = ViewRank (*)(const QObject &view);

    /// Lists a node among the others by its age, whenever it joins.
    void enlist(NodeData &node);
    void tick(const FrameTime &time, bool paused);
    void report(Agenda &agenda, bool paused) const;
    void setCamera(Camera *newCamera);
    /// Null unless the engine has a camera.
    CameraData *liveCamera() const { return camera && camera->q ? camera.get() : nullptr; }
    /// Gives the camera the size of a view, which draws its picture at this scale and offset. Of several
    /// views the camera fits the first of the highest rank; the others share its centre.
    void fitCamera(QObject &view, RankOf rankOf, QSizeF size, double scale = 1, QPointF offset = {});
    /// The view no longer shows this world, so another may have the camera.
    void forgetView(const QObject &view);
    /// Removes every node. One that is offstage only leaves, since its item may be given another engine.
    void clear();

    /// From the world to a view of this size. One that is not the camera's size shares its centre.
    Affine toView(QSizeF viewSize) const;
    /// The same for a node's subtree: the node that the camera follows is placed from the unrounded camera,
    /// or it would shimmer as the two are rounded apart.
    QPointF followedShift(const NodeData &node) const;
    /// Appends the picture in a view of this size, which `viewToDevice` places on the list's device.
    void collect(DrawList &list, QSizeF viewSize, const Affine &viewToDevice);

    World *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase;
    std::shared_ptr<ClipLibrary> clips = std::make_shared<ClipLibrary>();
    TickList<NodeData, Duty> nodes;
    Siblings roots;
    Held<CameraData> camera;
    QPointer<QObject> leadingView; ///< The one whose size the camera takes.
    DrawList scratch;              ///< For World::paint().

private:
    void announce() override;

    RankOf m_rankOfLeadingView = nullptr;
    quint64 m_youngest = 0;
    quint32 m_passes = 0;
    bool m_inOrder = true;
};

} // namespace waggle::detail
