#pragma once

#include "bench/bench.h"
#include "bench/scene.h"

namespace bench {

/// What `change` and the frame after it cost the GUI thread, up to the end of the scene graph's
/// synchronisation. What follows is the render thread's and the GPU's.
inline double costUntilSynchronised(Scene &scene, const std::function<void()> &change)
{
    double end = 0;
    const auto watch = QObject::connect(scene.root().window(), &QQuickWindow::afterSynchronizing,
                                        [&end] { end = cpuTime(); });
    const double start = cpuTime();
    change();
    scene.render();
    QObject::disconnect(watch);
    verify(end > start, "the window drew a frame");
    return end - start;
}

/// A contender that gives the mean of that over a turn.
inline Contender framesUntilSynchronised(Scene &scene, int frames, const std::function<void()> &change)
{
    return [&scene, frames, change] {
        double sum = 0;
        for (int frame = 0; frame < frames; ++frame)
            sum += costUntilSynchronised(scene, change);
        return sum / frames;
    };
}

} // namespace bench
