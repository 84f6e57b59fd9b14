#include "scene/scene_picture.h"

#include "time/frames.h"

#include <waggle/qml.h>
#include <waggle/runtime/test_clock.h>

#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace waggle::app {

QImage pictureAfter(const Scene &scene, Seconds time)
{
    QQuickRenderControl control; // A window of the platform's own would lose the transparency.
    QQuickWindow window(&control);
    window.setColor(Qt::transparent);
    window.resize(scene.size());
    window.contentItem()->setSize(scene.size());
    scene.root().setParentItem(window.contentItem());
    scene.root().setSize(scene.size());

    Engine &shared = defaultEngine(scene.qml());
    QList<QPointer<Engine>> others;
    for (Engine *engine : scene.engines()) {
        engine->setTiming(Timing::Exact);
        if (engine != &shared)
            others.append(engine);
    }
    TestClock clock(shared);
    const auto step = [&](Seconds dt) {
        for (Engine *engine : std::as_const(others)) {
            if (engine)
                engine->step(dt);
        }
        clock.step(dt);
        return true;
    };
    step({}); // Puts the cameras on their targets.
    detail::forEachFrame(time, 60, {}, step);
    return window.grabWindow();
}

} // namespace waggle::app
