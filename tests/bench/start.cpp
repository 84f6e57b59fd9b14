// What it costs to start a tween of two properties, to keep it, and to kill it.

#include "bench/workload.h"

namespace bench {
namespace {

using waggle::Engine;

constexpr int startRounds = 9;

struct LifeCosts {
    double start, kill, bytes;
};

/// The first frame is left out of the times, but not of the bytes.
template <class T>
LifeCosts lifeOfTweens(Engine &engine, const std::vector<T *> &targets)
{
    const double heap = heapBytes();
    const double start = timed([&] { startTweens(engine, targets); });
    engine.step(frameLength);
    const double bytes = heapBytes() - heap;
    const double kill = timed([&] {
        for (T *target : targets)
            engine.tweens().kill(target);
    });
    verify(engine.tweens().size() == 0, "every tween was killed");
    engine.step(frameLength);
    verifyTargets("Waggle", targets, 1);
    const auto count = double(targets.size());
    return {start / count, kill / count, bytes / count};
}

LifeCosts lifeOnNodes(int count)
{
    Engine engine(Engine::Driver::Manual);
    return lifeOfTweens(engine, createNodes(engine, count));
}

LifeCosts lifeOnObjects(int count)
{
    Engine engine(Engine::Driver::Manual);
    return lifeOfTweens(engine, Owned<Plain>(count));
}

LifeCosts lifeOfAnimations(int count)
{
    QtClock clock;
    const Owned<Plain> targets(count);
    Owned<QPropertyAnimation> animations;
    animations.reserve(targets.size());
    const double heap = heapBytes();
    const double start = timed([&] { startAnimations(animations, targets); });
    clock.pass();
    const double bytes = heapBytes() - heap;
    const double kill = timed([&] {
        qDeleteAll(animations);
        animations.clear();
    });
    clock.pass();
    verifyTargets("QPropertyAnimation", targets, 1);
    return {start / count, kill / count, bytes / count};
}

/// The median costs of several lives, which take turns.
std::vector<LifeCosts> raceLives(const std::vector<std::function<LifeCosts()>> &lives)
{
    // One life gives all three figures, so the first contender of each three runs it.
    LifeCosts last{};
    std::vector<Contender> contenders;
    for (const auto &life : lives) {
        contenders.emplace_back([&] { return (last = life()).start; });
        contenders.emplace_back([&] { return last.kill; });
        contenders.emplace_back([&] { return last.bytes; });
    }
    const std::vector<double> medians = race(startRounds, contenders);
    std::vector<LifeCosts> costs;
    for (size_t i = 0; i < medians.size(); i += 3)
        costs.push_back({medians[i], medians[i + 1], medians[i + 2]});
    return costs;
}

void measureStarts()
{
    const QString peer = "QPropertyAnimation";
    for (const int size : sizes) {
        const auto costs =
            raceLives({[size] { return lifeOnNodes(size); }, [size] { return lifeOnObjects(size); },
                       [size] { return lifeOfAnimations(size); }});
        const LifeCosts &nodes = costs[0];
        const LifeCosts &objects = costs[1];
        const LifeCosts &qt = costs[2];
        report(size, {"Start, on a node", nodes.start, peer, qt.start, lead(5)});
        report(size, {"Kill, on a node", nodes.kill, peer, qt.kill, lead(8)});
        report(size, {"Start, on any QObject", objects.start, peer, qt.start});
        report(size, {"Kill, on any QObject", objects.kill, peer, qt.kill});
        if (size == targetCount) {
            report(size, {"Memory, on a node", nodes.bytes, peer, qt.bytes, lead(4), Unit::Bytes});
            report(size, {"Memory, on any QObject", objects.bytes, peer, qt.bytes, {}, Unit::Bytes});
        }
    }
    const auto costs =
        raceLives({[] { return lifeOnNodes(10 * targetCount); }, [] { return lifeOnNodes(targetCount); }});
    report({"Start and kill, each of 100,000", costs[0].start + costs[0].kill, "each of 10,000",
            costs[1].start + costs[1].kill, within(2)});
}

WAGGLE_BENCH(measureStarts, Software)

} // namespace
} // namespace bench
