#pragma once

#include "camera/hosted_camera.h"
#include "player/player_list.h"
#include "render/raster_cache.h"
#include "scene/node_data.h"
#include "scene/node_index.h"

#include <waggle/world/world.h>

namespace waggle::detail {

/// The state behind a World: its nodes, its cameras, and the flag that says that its picture is out of date.
class WAGGLE_EXPORT WorldData final : public Shared, public ChangeFlag
{
public:
    WorldData(Ref<Timebase> engineTime, Ref<PlayerList> enginePlayers)
        : timebase(std::move(engineTime)), players(std::move(enginePlayers))
    {}

    /// Removes every node.
    void clear();

    World *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase;
    Ref<PlayerList> players; ///< The engine's, on which nodes list theirs.
    std::shared_ptr<ClipLibrary> clips = std::make_shared<ClipLibrary>();
    TickList<NodeData> nodes;
    Siblings roots;
    NodeIndex index{*this};
    HostedCameras cameras{timebase, *this};
    RasterCache rasters;
    int emittersSeeded = 0; ///< Emitters that were given no seed take these numbers in turn.
    DrawList scratch;       ///< For World::paint().

private:
    void announce() override;
};

} // namespace waggle::detail
