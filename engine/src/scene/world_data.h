#pragma once

#include "camera/hosted_camera.h"
#include "scene/node_data.h"
#include "scene/node_index.h"

#include <waggle/world/world.h>

namespace waggle::detail {

/// The state behind a World: its nodes, its camera, and the flag that says that its picture is out of date.
class WAGGLE_EXPORT WorldData final : public Shared, public ChangeFlag
{
public:
    /// Lies beside each node in the list, so that a pass does not have to touch those that play nothing.
    struct TickNeed {
        bool plays = false;
    };

    /// Lists a node among the others by its age, whenever it joins.
    void enlist(NodeData &node);
    void tick(const FrameTime &time, bool paused);
    void report(Agenda &agenda, bool paused) const;
    void setCamera(Camera *newCamera) { camera.set(newCamera, timebase, *this); }
    /// Null unless the engine has a camera.
    CameraData *liveCamera() const { return camera.get(); }
    /// Removes every node. One that is offstage only leaves, since its item may be given another engine.
    void clear();

    World *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase;
    std::shared_ptr<ClipLibrary> clips = std::make_shared<ClipLibrary>();
    TickList<NodeData, TickNeed> nodes;
    Siblings roots;
    NodeIndex index{*this};
    HostedCamera camera;
    DrawList scratch; ///< For World::paint().

private:
    void announce() override;

    quint64 m_youngest = 0;
    quint32 m_passes = 0;
    bool m_inOrder = true;
};

} // namespace waggle::detail
