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
    for (T *target : targets) {
        target->setX(0);
        target->setY(0);
    }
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

LifeCosts lifeOnObjects()
{
    Engine engine(Engine::Driver::Manual);
    return lifeOfTweens(engine, Owned<Plain>(targetCount));
}

LifeCosts lifeOfAnimations()
{
    QtClock clock;
    const Owned<Plain> targets(targetCount);
    Owned<QPropertyAnimation> animations;
    animations.reserve(2 * targets.size());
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
    return {start / targetCount, kill / targetCount, bytes / targetCount};
}

void measureStarts()
{
    const std::vector<std::function<LifeCosts()>> lives{[] { return lifeOnNodes(targetCount); },
                                                        lifeOnObjects, lifeOfAnimations,
                                                        [] { return lifeOnNodes(10 * targetCount); }};
    // One life gives all three figures, so the first contender of each three runs it.
    LifeCosts last{};
    std::vector<Contender> contenders;
    for (const auto &life : lives) {
        contenders.emplace_back([&] { return (last = life()).start; });
        contenders.emplace_back([&] { return last.kill; });
        contenders.emplace_back([&] { return last.bytes; });
    }
    const std::vector<double> medians = race(startRounds, contenders);
    const auto costsOf = [&](size_t i) {
        return LifeCosts{medians[3 * i], medians[3 * i + 1], medians[3 * i + 2]};
    };
    const LifeCosts nodes = costsOf(0);
    const LifeCosts objects = costsOf(1);
    const LifeCosts qt = costsOf(2);
    const LifeCosts many = costsOf(3);

    const QString peer = "QPropertyAnimation";
    report({"Start, on a node", nodes.start, peer, qt.start, lead(5)});
    report({"Kill, on a node", nodes.kill, peer, qt.kill, lead(8)});
    report({"Memory, on a node", nodes.bytes, peer, qt.bytes, lead(4), Unit::Bytes});
    report({"Start, on any QObject", objects.start, peer, qt.start});
    report({"Kill, on any QObject", objects.kill, peer, qt.kill});
    report({"Memory, on any QObject", objects.bytes, peer, qt.bytes, {}, Unit::Bytes});
    report({"Start and kill, each of 100,000", many.start + many.kill, "each of 10,000",
            nodes.start + nodes.kill, within(2)});
}

WAGGLE_BENCH(measureStarts, Software)

} // namespace
} // namespace bench
