// What sorting by y, a second view and a minimap add to a frame.

#include "bench/swarm.h"
#include "bench/until_sync.h"
#include "bench/workload.h"

#include <waggle/qml.h>

#include <QFile>

namespace bench {
namespace {

waggle::Engine &engineIn(const Scene &scene)
{
    return *waggle::engineOf(&scene.root());
}

void raceSorting()
{
    const Swarm swarm;
    SwarmView sorted(swarm, "Batched"), unsorted(swarm, "Batched");
    for (SwarmView *view : {&sorted, &unsorted}) {
        const QList<waggle::Node2D *> nodes = engineIn(*view).world().nodesIn({-1e4, -1e4, 2e4, 2e4});
        waggle::Node2D *parent = engineIn(*view).createNode();
        parent->setYSort(view == &sorted);
        for (waggle::Node2D *node : nodes)
            node->setParentNode(parent);
    }
    const auto frames = [](SwarmView &view) {
        return Swarm::turns(
            [&view](int frame) { return costUntilSynchronised(view, [&] { view.advance(frame); }); });
    };
    const auto cost = race(Swarm::rounds, {frames(sorted), frames(unsorted)});
    swarm.verifyLastPicture("the unsorted view", unsorted.grab());
    verify(sorted.grab() != unsorted.grab(), "sorting changes the picture");
    report({"10,000 moving sprites under `ySort`", cost[0], "unsorted", cost[1], within(1.5)});
}

void raceViews()
{
    const QString text = R"(Item {
        width: 1024; height: 360
        property Engine engine: Engine { driver: Engine.Manual }
        Repeater {
            model: %1
            WorldView { x: 512 * index; width: 512; height: 360; engine: parent.engine; camera: Camera2D { y: 300 * index } }
        }
    })";
    const Swarm swarm;
    Scene two(text.arg(2)), one(text.arg(1));
    const auto ticks = [&swarm](Scene &scene) -> Contender {
        scene.show();
        waggle::Engine &engine = *waggle::engineOf(scene.root().childItems().first());
        swarm.populate(engine);
        return Swarm::turns([&](int frame) {
            const double cost = timed([&] { engine.step(Swarm::frameLength); });
            scene.render();
            verify(engine.time().frame == frame, "a frame has one tick");
            return cost;
        });
    };
    const auto cost = race(Swarm::rounds, {ticks(two), ticks(one)});
    report({"The tick of 10,000 moving sprites in two views", cost[0], "in one", cost[1], within(1.1)});
}

/// Two full layers of 1000 by 1000 tiles of 16 pixels.
void writeLargeMap(const Swarm &swarm)
{
    QByteArray cells;
    for (int i = 0; i < 1'000'000; ++i)
        cells += QByteArray::number(1 + (i * 7 + i / 1000) % Swarm::drawings) + ',';
    const QByteArray layer = R"(<layer name="ground" width="1000" height="1000"><data encoding="csv">)"
                             + cells.chopped(1) + "</data></layer>";
    QFile file(swarm.folder() + "/large.tmx");
    verify(file.open(QIODevice::WriteOnly), "the map can be written");
    file.write(R"(<map width="1000" height="1000" tilewidth="16" tileheight="16"><tileset firstgid="1" )"
               R"(tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)"
               + layer + layer + "</map>");
}

void raceMinimap(const QString &renderer)
{
    const Swarm swarm(1);
    writeLargeMap(swarm);
    const QString text = R"(WorldView {
        width: 256; height: 256; renderer: WorldView.%1
        engine: Engine { driver: Engine.Manual }
        camera: Camera2D { zoom: %2; target: hero; bounds: level.bounds; smooth: 0 }
        TileMap2D { id: level; source: "large.tmx" }
        Rect2D { id: hero; width: 4 / %2; height: width; y: 800; Tween on x { from: 800; to: 15000; duration: 60 / 20; ease: "linear"; repeat: Infinity } }
    })";
    Scene whole(text.arg(renderer).arg(256 / 16'000.0), swarm.folder()),
        near(text.arg(renderer).arg(1), swarm.folder());
    const auto frames = [](Scene &scene) {
        scene.show();
        return framesUntilSynchronised(scene, 20, [&scene] { engineIn(scene).step(frameLength); });
    };
    const auto cost = race(7, {frames(whole), frames(near)});
    const QImage picture = whole.grab();
    verify(picture.pixel(250, 250) != 0xffffffff && picture.pixel(5, 250) != 0xffffffff,
           "the whole map shows");
    report({"A whole map of 1000 by 1000 in a minimap, " + renderer, cost[0], "that view at zoom 1", cost[1],
            within(2)});
}

void measureWorld()
{
    raceSorting();
    raceViews();
    raceMinimap("Batched");
    raceMinimap("Painted");
}

WAGGLE_BENCH(measureWorld, OpenGL)

} // namespace
} // namespace bench
