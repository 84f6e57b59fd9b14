// The best case, 10,000 tweens of two fields of a node, against code that does nothing but arithmetic.

#include "bench/workload.h"

#include <tweeny/tweeny.h>

#include <random>

namespace bench {
namespace {

using waggle::Engine;

constexpr int frameRounds = 15;
constexpr int framesATurn = 10;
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

void raceWithArithmetic()
{
    Engine engine(Engine::Driver::Manual);
    const std::vector<waggle::Node2D *> nodes = createNodes(engine, targetCount);
    startTweens(engine, nodes);
    TweenyPeer tweeny;
    HandWrittenLoop loop;

    const auto cost = race(frameRounds, {framesOf([&] { engine.step(frameLength); }),
                                         framesOf([&] { tweeny.step(); }), framesOf([&] { loop.step(); })});
    verifyTargets("Waggle", nodes, framesRun);
    verifyPositions("Tweeny", targetCount, framesRun, [&](size_t i) { return tweeny.positions[i]; });
    verifyPositions("the loop", targetCount, framesRun, [&](size_t i) { return loop.moves[i].position; });
    report({"Two fields of a node", cost[0], "Tweeny", cost[1], lead(2)});
    report({"Two fields of a node", cost[0], "a hand-written loop", cost[2], within()});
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

void measureFastPath()
{
    raceWithArithmetic();
    raceInDisorder("Two fields of a node, shuffled", true, {});
    raceInDisorder("Two fields of a node, eight eases mixed", false, Eases::mixed());
}

WAGGLE_BENCH(measureFastPath, Software)

} // namespace
} // namespace bench
