// What a frame costs for each target, in the ways in which programs use tweens, against the same work in Qt.

#include "bench/scene.h"
#include "bench/workload.h"

namespace bench {
namespace {

using waggle::Engine;
using waggle::Node2D;

struct Costs {
    double ours, theirs;
};

/// An engine and Qt's animations, which take turns at running frames.
class Race
{
public:
    explicit Race(int count) : m_count(count), m_framesATurn(std::clamp(50'000 / count, 10, 200)) {}

    int framesRun() const { return (rounds + 1) * m_framesATurn; }

    /// Also checks where the targets have got to.
    template <class Ours, class Theirs>
    Costs run(const Ours &ours, const Theirs &theirs, const Eases &eases = {})
    {
        QtClock::admit();
        const auto cost =
            race(rounds, {perTarget(m_framesATurn, m_count, [this] { engine.step(frameLength); }),
                          perTarget(m_framesATurn, m_count, [this] { m_clock.pass(); })});
        verifyTargets("Waggle", ours, framesRun(), eases);
        verifyTargets("Qt", theirs, framesRun(), eases);
        return {cost[0], cost[1]};
    }

    Engine engine{Engine::Driver::Manual};

private:
    static constexpr int rounds = 11;

    QtClock m_clock;
    int m_count;
    int m_framesATurn; ///< Few targets need many frames for a turn to be long enough to time.
};

/// Nodes for Waggle, and as many plain objects for QPropertyAnimation.
struct NodeRace : Race {
    explicit NodeRace(int count) : Race(count), nodes(createNodes(engine, count)), theirs(count) {}

    std::vector<Node2D *> nodes;
    Owned<Plain> theirs;
    Owned<QPropertyAnimation> animations;
};

Costs onTwoFields(int count)
{
    NodeRace frames(count);
    startTweens(frames.engine, frames.nodes);
    startAnimations(frames.animations, frames.theirs);
    return frames.run(frames.nodes, frames.theirs);
}

Costs onFourFields(int count)
{
    NodeRace frames(count);
    startAnimations(frames.animations, frames.theirs);
    for (int i = 0; i < count; ++i) {
        frames.engine.to(frames.nodes[i],
                         {{"x", goalOf(i).x()}, {"y", goalOf(i).y()}, {"angle", 1}, {"alpha", 0}},
                         {.duration = tweenLength, .ease = "quadOut"});
        addAnimation(frames.animations, frames.theirs[i], "angle", 1.0, QEasingCurve::OutQuad).start();
        addAnimation(frames.animations, frames.theirs[i], "alpha", 0.0, QEasingCurve::OutQuad).start();
    }
    const Costs costs = frames.run(frames.nodes, frames.theirs);
    const auto verifyOthers = [&](const QString &who, const auto &targets) {
        verifyPositions(who, count, frames.framesRun(), [&](size_t i) {
            return QPointF(goalOf(i).x() * targets[i]->angle(), goalOf(i).y() * (1 - targets[i]->alpha()));
        });
    };
    verifyOthers("Waggle's angle and alpha", frames.nodes);
    verifyOthers("Qt's angle and alpha", frames.theirs);
    return costs;
}

Costs withAListener(int count)
{
    int oursHeard = 0;
    int theirsHeard = 0;
    NodeRace frames(count);
    for (int i = 0; i < count; ++i) {
        QObject::connect(frames.nodes[i], &Node2D::xChanged, [&oursHeard] { ++oursHeard; });
        QObject::connect(frames.theirs[i], &Plain::posChanged, [&theirsHeard] { ++theirsHeard; });
    }
    startTweens(frames.engine, frames.nodes);
    startAnimations(frames.animations, frames.theirs);
    const Costs costs = frames.run(frames.nodes, frames.theirs);
    verify(std::min(oursHeard, theirsHeard) >= count * frames.framesRun(), "the listeners heard every frame");
    return costs;
}

Costs onAnyObject(int count)
{
    NodeRace frames(count);
    const Owned<Plain> ours(count);
    startTweens(frames.engine, ours);
    startAnimations(frames.animations, frames.theirs);
    return frames.run(ours, frames.theirs);
}

/// Three keys on a straight line. Targets with one goal share a clip, as they would in a program.
Costs withAClip(int count)
{
    NodeRace frames(count);
    const auto track = [](const char *field, double end) {
        return waggle::PropertyTrack{field, {{0, 0}, {0.5, end / 2}, {1, end}}};
    };
    for (int i = 0; i < count; ++i) {
        const QString name = QString::number(i % goalCount);
        if (i < goalCount)
            verify(bool(frames.engine.clips().define(
                       name, {.duration = tweenLength,
                              .tracks = {track("x", goalOf(i).x()), track("y", goalOf(i).y())}})),
                   "the clip is valid");
        frames.nodes[i]->playClip(name);
        QPropertyAnimation &animation =
            addAnimation(frames.animations, frames.theirs[i], "pos", goalOf(i), QEasingCurve::Linear);
        animation.setKeyValueAt(0.5, goalOf(i) / 2);
        animation.start();
    }
    return frames.run(frames.nodes, frames.theirs, {{{"linear", QEasingCurve::Linear}}});
}

Costs onItems(int count)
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
    const auto populate = [count](const Scene &scene, const char *function) {
        for (int i = 0; i < count; ++i)
            scene.call(function, goalOf(i));
        const QList<QQuickItem *> items = scene.root().childItems();
        return std::vector<QQuickItem *>(items.begin(), items.end());
    };
    Race frames(count);
    const Scene ourScene(text.arg(durationMs));
    const Scene theirScene(text.arg(durationMs));
    const std::vector<QQuickItem *> ours = populate(ourScene, "addStill");
    const std::vector<QQuickItem *> theirs = populate(theirScene, "addMoving");
    startTweens(frames.engine, ours);
    return frames.run(ours, theirs);
}

void measureFrames()
{
    const struct {
        const char *name;
        Costs (*costsOf)(int count);
        const char *peer;
        Goal goal{};
    } uses[] = {{"Two fields of a node", onTwoFields, "QPropertyAnimation", lead(15)},
                {"Four fields of a node", onFourFields, "QPropertyAnimation"},
                {"Two fields of a node with a listener", withAListener, "QPropertyAnimation"},
                {"A point of any QObject", onAnyObject, "QPropertyAnimation", lead(3)},
                {"A clip on two fields of a node", withAClip, "QPropertyAnimation"},
                {"Two properties of an Item", onItems, "NumberAnimation", lead(2)}};
    for (const auto &use : uses) {
        for (const int size : sizes) {
            const Costs costs = use.costsOf(size);
            report(size, {use.name, costs.ours, use.peer, costs.theirs, use.goal});
        }
    }
}

WAGGLE_BENCH(measureFrames, Software)

} // namespace
} // namespace bench
