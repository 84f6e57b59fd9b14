// Springs, clips and state graphs on nodes: the cost of a frame, their memory, and their allocations.

#include "bench/frame_race.h"

#include <list>
#include <numbers>

namespace bench {
namespace {

using waggle::Engine;
using waggle::Node2D;
using waggle::Seconds;

constexpr double springResponse = 40; ///< So slow that it is still moving at the end.
constexpr double springBounce = 0.3;
constexpr auto bezierEase = "cubic-bezier(0.25, 0.1, 0.25, 1)";

void startSprings(Engine &engine, const std::vector<Node2D *> &nodes)
{
    for (size_t i = 0; i < nodes.size(); ++i)
        engine.spring(nodes[i], {{"x", goalOf(i).x()}, {"y", goalOf(i).y()}},
                      {.response = Seconds(springResponse), .bounce = springBounce});
}

QString clipOf(size_t index)
{
    return QString::number(index % goalCount);
}

/// Three keys for each of x and y. Targets with one goal share a clip, as they would in a program.
void defineClips(Engine &engine, const std::optional<waggle::Ease> &ease = {})
{
    const auto track = [&ease](const char *field, double end) {
        return waggle::PropertyTrack{field, {{0, 0}, {0.5, end / 2, ease}, {1, end}}};
    };
    for (size_t i = 0; i < goalCount; ++i) {
        const waggle::ClipSpec spec{.duration = tweenLength,
                                    .tracks = {track("x", goalOf(i).x()), track("y", goalOf(i).y())},
                                    .events = {{.at = 0.9, .name = "step"}}};
        verify(bool(engine.clips().define(clipOf(i), spec)), "the clip is valid");
    }
}

void playClips(const std::vector<Node2D *> &nodes)
{
    for (size_t i = 0; i < nodes.size(); ++i)
        nodes[i]->playClip(clipOf(i));
}

enum class Ways { Events, Conditions };

/// A character's graph: six states, six events from any state, and six more ways between states. Two of these
/// leave the state that it is in.
void addTransitions(waggle::Animator &graph, const Node2D &node, Ways ways = Ways::Conditions)
{
    for (const char *state : {"idle", "jump", "fall", "attack", "hurt"})
        graph.add(state, {.clip = ""});
    for (const char *state : {"idle", "run", "jump", "fall", "attack", "hurt"})
        graph.onEvent("*", state, state);
    const std::pair<const char *, const char *> routes[] = {{"run", "idle"},  {"run", "fall"},
                                                            {"idle", "run"},  {"idle", "fall"},
                                                            {"jump", "fall"}, {"fall", "idle"}};
    for (const auto &[from, to] : routes) {
        if (ways == Ways::Conditions)
            graph.when(from, to, [&node] { return node.y() < -1; });
        else
            graph.onEvent(from, to, "bump");
    }
}

template <Ways ways>
void startGraphs(const std::vector<Node2D *> &nodes)
{
    for (size_t i = 0; i < nodes.size(); ++i)
        addTransitions(*nodes[i]->stateMachine({.states = {{"run", {.clip = clipOf(i)}}}}), *nodes[i], ways);
}

void addSprites(Engine &engine, const std::vector<Node2D *> &nodes)
{
    static const waggle::SpriteSheet sheet = *waggle::SpriteSheet::create(
        {.frames = QList<waggle::Frame>(4, {.size = {16, 16}}),
         .animations = {{.name = "run", .frames = {0, 1, 2, 3}, .fps = 12, .loop = true}}});
    for (Node2D *node : nodes)
        node->setSprite(engine.createAnimatedSprite(sheet, {}, node));
}

// Frames

/// Qt has no spring for a QObject and no state graph, so its side is always a plain animation.
template <class Start>
auto raceOnNodes(Start start, double (*shareAt)(double))
{
    return [=](int count, Spelling spelling) {
        NodeRace frames(count, spelling);
        start(frames.engine, frames.nodes);
        const Costs costs = frames.run();
        verifyTargets("Qt", frames.theirs, frames.framesRun());
        const double share = shareAt(frames.framesRun() * frameLength.count());
        for (size_t i = 0; i < frames.nodes.size(); ++i) {
            const QPointF place(frames.nodes[i]->x(), frames.nodes[i]->y());
            verify((place - goalOf(i) * share).manhattanLength() < 1e-3, "the node is where it should be");
        }
        return costs;
    };
}

double springShareAt(double time)
{
    const double frequency = 2 * std::numbers::pi / springResponse;
    const double decay = (1 - springBounce) * frequency;
    const double swing = std::sqrt(frequency * frequency - decay * decay);
    return 1 - std::exp(-decay * time) * (std::cos(swing * time) + decay / swing * std::sin(swing * time));
}

double linearShareAt(double time)
{
    return time / tweenLength.count();
}

double bezierShareAt(double time)
{
    const double halves = 2 * linearShareAt(time);
    return (std::floor(halves) + waggle::Ease(bezierEase)(halves - std::floor(halves))) / 2;
}

void raceFrames()
{
    const auto clips = [](const std::optional<waggle::Ease> &ease, auto play) {
        return [=](Engine &engine, const std::vector<Node2D *> &nodes) {
            defineClips(engine, ease);
            play(nodes);
        };
    };
    const auto plainClips = raceOnNodes(clips({}, playClips), linearShareAt);
    reportAgainstQt("A spring of x and y", lead(10), raceOnNodes(startSprings, springShareAt));
    reportAgainstQt("A clip of x and y", lead(10), plainClips);
    reportAgainstQt("That clip in a graph with 12 idle transitions", lead(8),
                    raceOnNodes(clips({}, startGraphs<Ways::Events>), linearShareAt));
    reportAgainstQt("The same, with two conditions to poll", lead(8),
                    raceOnNodes(clips({}, startGraphs<Ways::Conditions>), linearShareAt));

    const Costs plain = plainClips(targetCount, Spelling::OnePoint);
    const Costs eased =
        raceOnNodes(clips(bezierEase, playClips), bezierShareAt)(targetCount, Spelling::OnePoint);
    report({"That clip with cubic-bezier", eased.ours, "without", plain.ours, within(2)});
}

// Memory

template <class Prepare, class Add>
void reportMemory(const QString &measure, double goal, Prepare prepare, Add add)
{
    // The engines stay, so that no measure reuses pooled memory that another has freed.
    static std::list<Engine> *const engines = new std::list<Engine>;
    Engine &engine = engines->emplace_back(Engine::Driver::Manual);
    const std::vector<Node2D *> nodes = createNodes(engine, targetCount);
    prepare(engine, nodes);
    const double before = heapBytes();
    add(engine, nodes);
    engine.step(frameLength);
    report({.measure = measure,
            .cost = (heapBytes() - before) / targetCount,
            .goal = atMost(goal),
            .unit = Unit::Bytes});
}

void measureMemory()
{
    reportMemory(
        "Memory of a clip player", 800, [](Engine &engine, const auto &) { defineClips(engine); },
        [](Engine &, const auto &nodes) { playClips(nodes); });
    reportMemory("Memory of an animator with 6 states and 12 transitions", 1700, addSprites,
                 [](Engine &engine, const auto &nodes) {
                     for (Node2D *node : nodes) {
                         node->setAnimator(engine.createAnimator(node->sprite(), node));
                         addTransitions(node->animator()->add("run"), *node);
                         node->animator()->start();
                     }
                 });
}

void countAllocations()
{
    constexpr int count = 1000;
    Engine engine(Engine::Driver::Manual);
    const Owned<Plain> objects(count);
    defineClips(engine, bezierEase);
    startTweens(engine, createNodes(engine, count));
    startTweens(engine, objects);
    startSprings(engine, createNodes(engine, count));
    playClips(createNodes(engine, count));
    startGraphs<Ways::Conditions>(createNodes(engine, count));
    addSprites(engine, createNodes(engine, count));
    engine.to(createNodes(engine, count), {{"x", 1}, {"tint", "red"}}, {.duration = tweenLength});
    engine.every(Seconds(0.1), [] {});
    engine.advance(3 * frameLength);

    const qint64 before = allocations();
    engine.advance(Seconds(1));
    const auto made = double(allocations() - before);
    verify(before > count, "allocations are being counted");
    report({.measure = "Allocations in 60 frames of tweens, springs, clips, graphs, sprites and a timer",
            .cost = made,
            .goal = atMost(0),
            .unit = Unit::Count});
}

void measurePlayers()
{
    measureMemory();
    raceFrames();
    countAllocations();
}

WAGGLE_BENCH(measurePlayers, Software)

} // namespace
} // namespace bench
