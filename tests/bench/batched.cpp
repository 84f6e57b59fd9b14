// What a frame of the swarm costs the GUI thread, up to the end of the scene graph's synchronisation. What
// follows is the render thread's and the GPU's.

#include "bench/swarm.h"
#include "bench/until_sync.h"

namespace bench {
namespace {

template <class SwarmScene>
Contender untilSynchronised(SwarmScene &scene)
{
    return Swarm::turns(
        [&scene](int frame) { return costUntilSynchronised(scene, [&] { scene.advance(frame); }); });
}

void raceBatches(int count)
{
    const Swarm swarm(count);
    SwarmView view(swarm, "Batched");
    SwarmItems items(swarm);
    const auto cost = race(Swarm::rounds, {untilSynchronised(view), untilSynchronised(items)});
    swarm.verifyLastPicture("WorldView", view.grab());
    swarm.verifyLastPicture("the Image items", items.grab());
    report(count, {"GUI thread and sync", cost[0], "Image items", cost[1], lead(10)});
}

void raceSheets()
{
    const Swarm swarm;
    SwarmView three(swarm, "Batched", 3);
    SwarmView one(swarm, "Batched", 1);
    const auto cost = race(Swarm::rounds, {untilSynchronised(three), untilSynchronised(one)});
    verify(three.grab() == one.grab(), "three equal sheets give the picture of one");
    report(swarm.count(), {"Sorted by y, from three sheets", cost[0], "from one", cost[1], within(1.3)});
}

void measureBatching()
{
    for (const int size : sizes)
        raceBatches(size);
    raceSheets();
}

WAGGLE_BENCH(measureBatching, OpenGL)

} // namespace
} // namespace bench
