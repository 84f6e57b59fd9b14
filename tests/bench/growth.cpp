// Whether the cost of a frame for each node holds when there are ten times as many.

#include "bench/workload.h"

#include <numbers>

namespace bench {
namespace {

using waggle::Engine;
using waggle::Node2D;
using waggle::Seconds;

constexpr int growthRounds = 7;
constexpr int growthFramesATurn = 8;
constexpr int growthFrames = (growthRounds + 1) * growthFramesATurn;
constexpr double growthSeconds = growthFrames * frameLength.count();

struct Population {
    QString name;
    void (*start)(Engine &, Node2D &);
    bool (*isRight)(const Node2D &);
};

bool isNear(double value, double expected)
{
    return std::abs(value - expected) < 1e-6;
}

const Population populations[] = {
    {"Tweens",
     [](Engine &engine, Node2D &node) {
         engine.to(&node, {{"x", 100}, {"y", 100}}, {.duration = Seconds(10)});
     },
     [](const Node2D &node) { return isNear(node.y(), 100 - std::pow(10 - growthSeconds, 2)); }},
    {"Springs",
     [](Engine &engine, Node2D &node) {
         engine.spring(&node, {{"x", 100}, {"y", 100}}, {.response = Seconds(4)});
     },
     [](const Node2D &node) {
         const double phase = 2 * std::numbers::pi / 4 * growthSeconds;
         return isNear(node.y(), 100 - 100 * (1 + phase) * std::exp(-phase));
     }},
    {"Clips", [](Engine &, Node2D &node) { node.playClip("drift"); },
     [](const Node2D &node) { return isNear(node.y(), 10 * growthSeconds); }},
    {"Animators",
     [](Engine &engine, Node2D &node) {
         static const waggle::SpriteConfig config{
             .animations = {{.name = "idle", .frames = {0, 1}}, {.name = "run", .frames = {2, 3}}}};
         node.setSprite(engine.createAnimatedSprite({}, config, &node));
         node.setAnimator(engine.createAnimator(node.sprite(), &node));
         node.animator()
             ->add("idle")
             .add("run")
             .when("idle", "run", [&engine] { return engine.time().frame > growthFrames - 4; })
             .start();
     },
     [](const Node2D &node) { return node.animator()->current() == "run" && node.sprite()->frame() == 2; }}};

struct Crowd {
    Crowd(const Population &kind, int count) : nodes(createNodes(engine, count))
    {
        const QList<waggle::Keyframe> keys{{0, 0}, {0.5, 50}, {1, 100}};
        verify(bool(engine.clips().define("drift", {.duration = Seconds(10),
                                                    .tracks = {waggle::PropertyTrack{"x", keys},
                                                               waggle::PropertyTrack{"y", keys}}})),
               "the clip is valid");
        for (Node2D *node : nodes)
            kind.start(engine, *node);
    }

    Contender frames()
    {
        return perTarget(growthFramesATurn, int(nodes.size()), [this] { engine.step(frameLength); });
    }

    Engine engine{Engine::Driver::Manual};
    std::vector<Node2D *> nodes;
};

/// The cost of a whole run, for each child, of a timeline whose children all overlap.
double playTimelineWithCalls(int count)
{
    Engine engine(Engine::Driver::Manual);
    const waggle::Timeline timeline = engine.timeline();
    int calls = 0;
    for (int i = 0; Node2D * node : createNodes(engine, count)) {
        const Seconds start(0.5 * i++ / count);
        timeline.to(node, {{"x", 100}}, {.duration = Seconds(1)}, start);
        timeline.call([&calls, node] { calls += node->x() == 100; }, start + Seconds(1));
    }
    const double cost = timed([&] {
        timeline.start();
        engine.settle();
    });
    verify(calls == count, "each call saw its child at its end");
    return cost / count;
}

/// The same for tweens of one property, which take it from each other as their delays run out.
double playDelayedTweens(int count)
{
    Engine engine(Engine::Driver::Manual);
    Node2D *node = engine.createNode();
    const double cost = timed([&] {
        for (int i = 1; i <= count; ++i)
            engine.to(node, {{"x", i}}, {.delay = Seconds(0.5 * i / count)});
        engine.settle();
    });
    verify(node->x() == count, "the last tween has won");
    return cost / count;
}

void measureGrowth()
{
    for (const auto &[name, play] :
         {std::pair("A timeline's children with a call each", &playTimelineWithCalls),
          std::pair("Delayed tweens of one property", &playDelayedTweens)}) {
        const auto cost =
            race(3, {std::bind_front(play, targetCount), std::bind_front(play, targetCount / 10)});
        report({name + QString(", each of 10,000"), cost[0], "each of 1,000", cost[1], within(2)});
    }
    for (const Population &kind : populations) {
        Crowd few(kind, targetCount);
        Crowd many(kind, 10 * targetCount);
        const auto cost = race(growthRounds, {many.frames(), few.frames()});
        for (const Crowd *crowd : {&few, &many})
            verify(std::ranges::all_of(crowd->nodes, [&](const Node2D *node) { return kind.isRight(*node); }),
                   kind.name + " are where they should be");
        report({kind.name + ", each of 100,000", cost[0], "each of 10,000", cost[1], within(2)});
    }
}

WAGGLE_BENCH(measureGrowth, Software)

} // namespace
} // namespace bench
