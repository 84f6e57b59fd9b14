#pragma once

#include "camera/hosted_camera.h"
#include "player/player_list.h"
#include "scene/node_data.h"
#include "scene/node_index.h"

#include <waggle/world/world.h>

namespace waggle::detail {

/// The state behind a World: its nodes, its camera, and the flag that says that its picture is out of date.
class WAGGLE_EXPORT WorldData final : public Shared, public ChangeFlag
{
public:
    WorldData(Ref<Timebase> engineTime, Ref<PlayerList> enginePlayers)
        : timebase(std::move(engineTime)), players(std::move(enginePlayers))
    {}

    void setCamera(Camera *newCamera) { camera.set(newCamera, timebase, *this); }
    /// Null unless the engine has a camera.
    CameraData *liveCamera() const { return camera.get(); }
    /// Removes every node.
    void clear();

    World *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase;
    Ref<PlayerList> players; ///< The engine's, on which nodes list theirs.
    std::shared_ptr<ClipLibrary> clips = std::make_shared<ClipLibrary>();
    TickList<NodeData> nodes;
    Siblings roots;
    NodeIndex index{*this};
    HostedCamera camera;
    DrawList scratch; ///< For World::paint().

private:
    void announce() override;
};

} // namespace waggle::detail
