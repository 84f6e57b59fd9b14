// Tweens that a script starts.

#include "bench/scene.h"
#include "bench/workload.h"

#include <waggle/qml.h>

namespace bench {
namespace {

/// Each turn has a scene of its own, so that neither pays for collecting the other's garbage.
double startFromScript(const char *populate, const char *function, int count)
{
    QtClock clock;
    const Scene scene(R"(Item {
        id: root
        readonly property Engine game: Engine { driver: Engine.Manual }
        Component { id: item; Item {} }
        component Move: NumberAnimation { duration: 60000; easing.type: Easing.OutQuad }
        Component {
            id: animated
            Item {
                id: self
                readonly property Move across: Move { target: self; property: "x" }
                readonly property Move down: Move { target: self; property: "y" }
            }
        }

        function populate(component, count) {
            for (let i = 0; i < count; ++i)
                component.createObject(root)
            gc()
        }
        function addPlain(count) { populate(item, count) }
        function addAnimated(count) { populate(animated, count) }
        function tween(count) {
            const items = children
            for (let i = 0; i < count; ++i)
                game.to(items[i], { x: 1000 + i % 100, y: 2000 - i % 50 }, { duration: 60, ease: "quadOut" })
        }
        function animate(count) {
            const items = children
            for (let i = 0; i < count; ++i) {
                const { across, down } = items[i]
                across.to = 1000 + i % 100
                down.to = 2000 - i % 50
                across.start()
                down.start()
            }
        }
    })");
    scene.call(populate, count);
    const double cost = timed([&] {
        scene.call(function, count);
        QtClock::admit();
    });

    clock.pass();
    waggle::engineOf(scene.root().property("game").value<QObject *>())->step(frameLength);
    const QList<QQuickItem *> items = scene.root().childItems();
    verifyTargets(function, std::vector<QQuickItem *>(items.begin(), items.end()), 1);
    return cost / count;
}

/// The hard case for the collector: each callback holds its own handle, and the target is a script object.
void measureForgottenTweens()
{
    const Scene scene(R"(Item {
        readonly property Engine game: Engine { driver: Engine.Manual }
        property int arrived: 0

        function fire(count) {
            for (let i = 0; i < count; ++i) {
                const target = { x: 0 }
                const handle = game.to(target, { x: 1 }, {
                    duration: 0.01,
                    onComplete: () => arrived += handle.finished && target.x === 1
                })
            }
            game.step(0.02)
        }
    })");
    constexpr int batch = 1000;
    const auto peakOver = [&](int count) {
        double peak = 0;
        for (int fired = 0; fired < count; fired += batch) {
            scene.call("fire", batch);
            // What a turn of the event loop does.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::sendPostedEvents();
            peak = std::max(peak, residentBytes());
        }
        return peak;
    };
    const double early = peakOver(100'000);
    const double late = peakOver(200'000);
    verify(scene.root().property("arrived") == 300'000, "every tween completed");
    report({"Peak memory over 300,000 forgotten tweens", late, "over the first 100,000", early, within(1.1),
            Unit::Bytes});
}

void measureScripts()
{
    measureForgottenTweens();
    for (const int size : sizes) {
        const auto cost = race(5, {[size] { return startFromScript("addPlain", "tween", size); },
                                   [size] { return startFromScript("addAnimated", "animate", size); }});
        report(size,
               {"Start from script, on an Item", cost[0], "declared NumberAnimations", cost[1], lead(2)});
    }
}

WAGGLE_BENCH(measureScripts, Software)

} // namespace
} // namespace bench
