// What a frame costs for each target, in the ways in which programs use tweens, against the same work in Qt.

#include "bench/frame_race.h"
#include "bench/scene.h"

namespace bench {
namespace {

using waggle::Node2D;

Costs onTwoFields(int count, Spelling spelling)
{
    NodeRace frames(count, spelling);
    startTweens(frames.engine, frames.nodes);
    return frames.run(frames.nodes, frames.theirs);
}

Costs onFourFields(int count, Spelling spelling)
{
    NodeRace frames(count, spelling);
    for (int i = 0; i < count; ++i) {
        frames.engine.to(frames.nodes[i],
                         {{"x", goalOf(i).x()}, {"y", goalOf(i).y()}, {"angle", 1}, {"alpha", 0}},
                         {.duration = tweenLength, .ease = "quadOut"});
    }
    const Costs costs = frames.run(frames.nodes, frames.theirs);
    verifyPositions("Waggle's angle and alpha", count, frames.framesRun(), [&](size_t i) {
        const Node2D &node = *frames.nodes[i];
        return QPointF(goalOf(i).x() * node.angle(), goalOf(i).y() * (1 - node.alpha()));
    });
    return costs;
}

Costs withAnotherListener(int count, Spelling spelling)
{
    NodeRace frames(count, spelling);
    for (Node2D *node : frames.nodes)
        QObject::connect(node, &Node2D::alphaChanged, [] { verify(false, "alpha stays as it is"); });
    startTweens(frames.engine, frames.nodes);
    return frames.run(frames.nodes, frames.theirs);
}

Costs withAListener(int count, Spelling spelling)
{
    int oursHeard = 0;
    int theirsHeard = 0;
    NodeRace frames(count, spelling);
    for (int i = 0; i < count; ++i) {
        QObject::connect(frames.nodes[i], &Node2D::xChanged, [&oursHeard] { ++oursHeard; });
        QObject::connect(frames.theirs[i], &Plain::posChanged, [&theirsHeard] { ++theirsHeard; });
    }
    startTweens(frames.engine, frames.nodes);
    const Costs costs = frames.run(frames.nodes, frames.theirs);
    verify(std::min(oursHeard, theirsHeard) >= count * frames.framesRun(), "the listeners heard every frame");
    return costs;
}

Costs onAnyObject(int count, Spelling spelling)
{
    NodeRace frames(count, spelling);
    const Owned<Plain> ours(count);
    startTweens(frames.engine, ours, {}, spelling);
    return frames.run(ours, frames.theirs);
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
    reportAgainstQt("Two fields of a node", lead(37), onTwoFields);
    reportAgainstQt("The same, with a listener on another", lead(30), withAnotherListener);
    reportAgainstQt("The same, with a listener on one of them", {}, withAListener);
    reportAgainstQt("Four fields of a node", lead(15), onFourFields);
    reportAgainstQt("Any QObject", lead(4), onAnyObject);
    for (const int size : sizes) {
        const Costs costs = onItems(size);
        report(size, {"Two properties of an Item", costs.ours, "NumberAnimation", costs.theirs, lead(2)});
    }
}

WAGGLE_BENCH(measureFrames, Software)

} // namespace
} // namespace bench
