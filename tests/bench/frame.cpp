// What a frame of running tweens costs, for each target.

#include "bench/scene.h"
#include "bench/workload.h"

#include <tweeny/tweeny.h>

#include <random>

namespace bench {
namespace {

using waggle::Engine;

constexpr int frameRounds = 15;
constexpr int framesATurn = 20;
constexpr int framesRun = (frameRounds + 1) * framesATurn;

template <class Frame>
Contender framesOf(Frame frame)
{
    return perTarget(framesATurn, targetCount, frame);
}

/// Tweeny only computes values, so it is given the cheapest place to put them.
struct TweenyPeer {
    TweenyPeer()
    {
        for (size_t i = 0; i < positions.size(); ++i)
            tweens.push_back(tweeny::from(0.0, 0.0)
                                 .to(goalOf(i).x(), goalOf(i).y())
                                 .during(durationMs)
                                 .via(tweeny::easing::quadraticOut));
    }

    void step()
    {
        for (size_t i = 0; i < tweens.size(); ++i) {
            const auto &values = tweens[i].step(frameMs);
            positions[i] = {values[0], values[1]};
        }
    }

    std::vector<tweeny::tween<double, double>> tweens;
    std::vector<QPointF> positions = std::vector<QPointF>(targetCount);
};

/// The floor: one ease, inlined, over one array.
struct HandWrittenLoop {
    struct Move {
        double elapsed = 0, duration = durationMs;
        QPointF from{}, delta{}, position{};
    };

    HandWrittenLoop()
    {
        for (size_t i = 0; i < targetCount; ++i)
            moves.push_back({.delta = goalOf(i)});
    }

    void step()
    {
        for (Move &move : moves) {
            move.elapsed += frameMs;
            const double t = std::min(move.elapsed / move.duration, 1.0);
            move.position = move.from + move.delta * (t * (2 - t));
        }
    }

    std::vector<Move> moves;
};

void raceOnNodesAndObjects()
{
    Engine nodeEngine(Engine::Driver::Manual);
    const std::vector<waggle::Node2D *> nodes = createNodes(nodeEngine, targetCount);
    startTweens(nodeEngine, nodes);
    Engine objectEngine(Engine::Driver::Manual);
    const Owned<Plain> objects(targetCount);
    startTweens(objectEngine, objects);

    QtClock clock;
    const Owned<Plain> theirs(targetCount);
    Owned<QPropertyAnimation> animations;
    startAnimations(animations, theirs);
    TweenyPeer tweeny;
    HandWrittenLoop loop;

    const auto cost =
        race(frameRounds, {framesOf([&] { nodeEngine.step(frameLength); }),
                           framesOf([&] { objectEngine.step(frameLength); }), framesOf([&] { clock.pass(); }),
                           framesOf([&] { tweeny.step(); }), framesOf([&] { loop.step(); })});
    verifyTargets("Waggle on nodes", nodes, framesRun);
    verifyTargets("Waggle on objects", objects, framesRun);
    verifyTargets("QPropertyAnimation", theirs, framesRun);
    verifyPositions("Tweeny", targetCount, framesRun, [&](size_t i) { return tweeny.positions[i]; });
    verifyPositions("the loop", targetCount, framesRun, [&](size_t i) { return loop.moves[i].position; });
    report({"Tweens on nodes", cost[0], "QPropertyAnimation", cost[2], lead(15)});
    report({"Tweens on nodes", cost[0], "Tweeny", cost[3], lead(2)});
    report({"Tweens on nodes", cost[0], "a hand-written loop", cost[4], within()});
    report({"Tweens on any QObject", cost[1], "QPropertyAnimation", cost[2], lead(3)});

    const qint64 before = allocations();
    for (Engine *engine : {&nodeEngine, &objectEngine})
        engine->advance(waggle::Seconds(1));
    const auto made = double(allocations() - before);
    verify(before > targetCount, "allocations are being counted");
    report({.measure = "Allocations in 60 frames of both",
            .cost = made,
            .goal = atMost(0),
            .unit = Unit::Count});
}

void raceInDisorder(const QString &measure, bool shuffled, const Eases &eases)
{
    Engine engine(Engine::Driver::Manual);
    std::vector<waggle::Node2D *> nodes = createNodes(engine, targetCount);
    Owned<Plain> theirs(targetCount);
    if (shuffled) {
        std::shuffle(nodes.begin(), nodes.end(), std::mt19937(1));
        std::shuffle(theirs.begin(), theirs.end(), std::mt19937(1));
    }
    startTweens(engine, nodes, eases);
    QtClock clock;
    Owned<QPropertyAnimation> animations;
    startAnimations(animations, theirs, eases);

    const auto cost =
        race(frameRounds, {framesOf([&] { engine.step(frameLength); }), framesOf([&] { clock.pass(); })});
    verifyTargets("Waggle", nodes, framesRun, eases);
    verifyTargets("QPropertyAnimation", theirs, framesRun, eases);
    report({measure, cost[0], "QPropertyAnimation", cost[1]});
}

void raceOnItems()
{
    const QString text = R"(Item {
        id: root
        Component { id: still; Item {} }
        Component {
            id: moving
            Item {
                id: item
                property point goal
                NumberAnimation on x { to: item.goal.x; duration: %1; easing.type: Easing.OutQuad }
                NumberAnimation on y { to: item.goal.y; duration: %1; easing.type: Easing.OutQuad }
            }
        }
        function addStill(goal) { still.createObject(root) }
        function addMoving(goal) { moving.createObject(root, { goal }) }
    })";
    const auto populate = [](const Scene &scene, const char *function) {
        for (size_t i = 0; i < targetCount; ++i)
            scene.call(function, goalOf(i));
        const QList<QQuickItem *> items = scene.root().childItems();
        return std::vector<QQuickItem *>(items.begin(), items.end());
    };
    QtClock clock;
    const Scene ourScene(text.arg(durationMs));
    const Scene theirScene(text.arg(durationMs));
    const std::vector<QQuickItem *> ours = populate(ourScene, "addStill");
    const std::vector<QQuickItem *> theirs = populate(theirScene, "addMoving");
    Engine engine(Engine::Driver::Manual);
    startTweens(engine, ours);
    QtClock::admit();

    const auto cost =
        race(frameRounds, {framesOf([&] { engine.step(frameLength); }), framesOf([&] { clock.pass(); })});
    verifyTargets("Waggle on items", ours, framesRun);
    verifyTargets("NumberAnimation", theirs, framesRun);
    report({"Tweens on Items", cost[0], "NumberAnimation", cost[1], lead(2)});
}

void measureFrames()
{
    raceOnNodesAndObjects();
    raceOnItems();
    raceInDisorder("Tweens on nodes, shuffled", true, {});
    raceInDisorder("Tweens on nodes, eight eases mixed", false, Eases::mixed());
}

WAGGLE_BENCH(measureFrames, Software)

} // namespace
} // namespace bench
