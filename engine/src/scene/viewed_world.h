#pragma once

#include "camera/view_rank.h"
#include "render/draw_list.h"
#include "render/viewport.h"

#include <waggle/camera/camera.h>
#include <waggle/world/world.h>

namespace waggle::detail {

/// All that a view may do with a world. A picture is made in this order: fitCamera(), beginPicture(), draw().
/// The first two settle the camera and may run user code. Drawing runs none, and changes nothing but caches.
class WAGGLE_EXPORT ViewedWorld
{
public:
    /// A view without a camera of its own looks through the engine's.
    explicit ViewedWorld(World &world, const Camera *ownCamera = nullptr, int viewMask = Node2D::allViews);

    /// Offers the camera the size of a view, which shows its picture at this scale and offset.
    void fitCamera(QObject &view, RankOf rankOf, QSizeF size, double scale = 1, QPointF offset = {}) const;
    /// If the camera has this view's size, has the other views draw again, so that one of them may take it.
    void noteRankChanged(const QObject &view) const;
    /// The same for a view that no longer shows this world through this camera.
    void forgetView(const QObject &view) const;

    /// Makes the jump that Camera::snap() asked for, if it is still due, and has the next change send
    /// World::changed(). `viewToDevice` places a view of this size on the device.
    Viewport beginPicture(QSizeF viewSize, const Affine &viewToDevice) const;
    void draw(const Viewport &viewport, DrawList &list) const;

    /// From the world to a view of this size. One that is not the camera's size shares its centre.
    Affine toView(QSizeF viewSize) const;
    /// How far from its place a node is drawn, in world pixels. It is zero unless the camera follows the
    /// node.
    QPointF followedShift(const Node2D &node) const;
    /// Whether the view mask lets a node and its ancestors show.
    bool admits(const Node2D &node) const;

private:
    /// Null if neither the view nor the engine has one.
    CameraData *camera() const;

    Ref<WorldData> m_world;
    Ref<CameraData> m_ownCamera;
    int m_viewMask;
};

} // namespace waggle::detail
