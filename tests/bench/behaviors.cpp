// A property that follows a binding: a Behavior with WaggleAnimation, and `Tween on`, against a Behavior with
// NumberAnimation.

#include "bench/scene.h"
#include "bench/workload.h"

#include <waggle/qml.h>

#include <array>

namespace bench {
namespace {

constexpr auto withNumberAnimation = R"(
    x: root.goal
    Behavior on x { NumberAnimation { duration: 60000; easing.type: Easing.OutQuad } })";
constexpr auto withWaggleAnimation = R"(
    x: root.goal
    Behavior on x { WaggleAnimation { duration: 60000; easing.type: Easing.OutQuad } })";
constexpr auto withTweenOn = R"(
    Tween on x { to: root.goal; duration: 60; ease: "quadOut" })";

enum FollowerStage { Creation, FirstMove, Retargeting, OneFrame, StageCount };
using StageCosts = std::array<double, StageCount>;

/// Takes `count` Items that follow one goal through their life, and returns each stage's cost for one Item.
StageCosts followAGoal(const QString &spelling, int count)
{
    QtClock clock;
    Scene scene(QString(R"(Item {
        id: root
        property real goal
        property alias count: repeater.model
        Item { Repeater { id: repeater; model: 1; Item { %1 } } }
    })")
                    .arg(spelling));
    waggle::Engine &engine = waggle::defaultEngine(scene.qml);
    engine.setDriver(waggle::Engine::Driver::Manual);
    const auto set = [&](const char *property, const QVariant &value) {
        return timed([&] {
            scene.root().setProperty(property, value);
            QtClock::admit();
        });
    };
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            if (spelling == withNumberAnimation)
                clock.pass();
            else
                engine.step(frameLength);
        }
    };

    // The first Item pays for what is done once in a scene.
    set("goal", 1);
    set("count", 0);
    set("goal", 10);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    StageCosts costs{};
    costs[Creation] = set("count", count);
    costs[FirstMove] = set("goal", 1000);
    constexpr int retargets = 5;
    constexpr double lastGoal = 1000 * (retargets + 1);
    for (int turn = 1; turn <= retargets; ++turn) {
        play(2);
        costs[Retargeting] += set("goal", 1000 * (turn + 1)) / retargets;
    }

    const QList<QQuickItem *> items = scene.root().childItems().first()->childItems().first(count);
    std::vector<double> starts;
    for (const QQuickItem *item : items)
        starts.push_back(item->x());
    verify(std::ranges::min(starts) > 10, "every Item was moving when its goal changed");
    constexpr int frames = 30;
    costs[OneFrame] = timed([&] { play(frames); }) / frames;
    verifyPositions(spelling, count, frames, [&](size_t i) {
        return goalOf(i) * (items[qsizetype(i)]->x() - starts[i]) / (lastGoal - starts[i]);
    });

    for (double &cost : costs)
        cost /= count;
    return costs;
}

void measureBehaviors()
{
    QStringList spellings{withNumberAnimation, withTweenOn};
    if constexpr (WAGGLE_HAS_TRANSITIONS)
        spellings.append(withWaggleAnimation);
    constexpr std::array stageNames{"create", "first move", "retarget", "a frame"};
    for (const int size : sizes) {
        // One life gives the costs of all stages, so the first stage's contender runs it for the others.
        StageCosts life{};
        std::vector<Contender> contenders;
        for (const QString &spelling : spellings) {
            contenders.emplace_back([&] { return (life = followAGoal(spelling, size))[Creation]; });
            for (int stage = FirstMove; stage < StageCount; ++stage)
                contenders.emplace_back([&life, stage] { return life[stage]; });
        }
        const std::vector<double> cost = race(size < targetCount ? 15 : 7, contenders);
        for (int who = 1; who < spellings.size(); ++who) {
            const bool isTween = spellings[who] == withTweenOn;
            for (int stage = Creation; stage < StageCount; ++stage) {
                report(size, {QString(isTween ? "`Tween on`, " : "`WaggleAnimation`, ") + stageNames[stage],
                              cost[who * StageCount + stage], "NumberAnimation", cost[stage],
                              stage == FirstMove ? within() : within(isTween ? 1 : 1.3)});
            }
        }
    }
}

WAGGLE_BENCH(measureBehaviors, Software)

} // namespace
} // namespace bench
