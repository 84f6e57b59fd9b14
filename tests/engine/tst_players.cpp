#include "engine_suite.h"

#include "runtime/engine_data.h"

#include <QRandomGenerator>

/// The engine's list of players, the graphs that animators share, and the ticks that are only plain stores.
class PlayersTest : public EngineSuite
{
    Q_OBJECT

    static SpriteSheet sheetOf(const QList<int> &frames)
    {
        return *SpriteSheet::create(
            {.frames = QList<Frame>(4, {.size = {8, 8}}),
             .animations = {{.name = "run", .frames = frames, .fps = 1, .loop = true}}});
    }

    Animator *walker(const std::function<bool()> &isFast)
    {
        Animator *graph = engine->createAnimator(nullptr);
        graph->add("idle").add("run").when("idle", "run", isFast).start();
        return graph;
    }

    /// Starts the same on a node without listeners and on one with, and compares them on every frame.
    void compareWithListenedNode(const std::function<void(Node2D *)> &start)
    {
        Node2D *quiet = engine->createNode();
        Node2D *listened = engine->createNode();
        connect(listened, &Node2D::xChanged, this, [] {});
        // The first write of a frame always takes the general path.
        engine->to(node, {{"x", 1}}, {.duration = 100s});
        start(quiet);
        start(listened);
        QRandomGenerator random(1);
        for (int frame = 0; frame < 300; ++frame) {
            step(random.bounded(0.03));
            for (const char *field : {"x", "y", "angle", "alpha"})
                COMPARE_CLOSE(quiet->property(field).toDouble(), listened->property(field).toDouble());
        }
        QVERIFY(quiet->x() != 0);
    }

private Q_SLOTS:
    void nodesTickByAgeWheneverTheyGetAPlayer()
    {
        define("ping", {.duration = 1s, .events = {{.at = 0.5, .name = "ping"}}});
        QList<Node2D *> nodes;
        for (const char *name : {"a", "b", "c", "d"}) {
            nodes << engine->createNode();
            nodes.last()->on("ping", note(name));
        }
        for (const int index : {2, 0, 3, 1})
            nodes[index]->playClip("ping");
        nodes[3]->remove();
        step(0.5);
        QCOMPARE(noted(), "a, b, c");
    }

    void aSpanThatIsAddedLateIgnoresWhatHasBeenPlayed()
    {
        node->setSprite(engine->createAnimatedSprite(sheetOf({0, 1, 2, 3})));
        engine->advance(2s);
        Span span;
        span.setFrames({1});
        connect(&span, &Span::entered, this, note("entered"));
        node->sprite()->addSpan(&span);
        engine->advance(2s);
        QCOMPARE(noted(), "");
        engine->advance(1s);
        QCOMPARE(noted(), "entered");
    }

    void aSpriteGoesOnWhenItsAnimatorIsDeleted()
    {
        node->setSprite(engine->createAnimatedSprite(sheetOf({0, 1, 2})));
        node->setAnimator(&engine->createAnimator(node->sprite())->add("run").start());
        step(1);
        delete node->animator();
        step(1);
        QCOMPARE(node->sprite()->frame(), 2);
    }

    void creditingSleptTimeRunsNoUserCode()
    {
        Node2D *still = engine->createNode({.sheet = sheetOf({0})});
        still->sprite()->setFrame(3);
        connect(still->sprite(), &AnimatedSprite::frameChanged, this, note("frame"));
        const auto noteCall = [this](QObject *, double, const ClipMoment &) { log << "track"; };
        define("halted", {.duration = 1s, .speed = 0, .tracks = {FunctionTrack{noteCall}}});
        node->playClip("halted");
        Node2D *running = engine->createNode({.sheet = sheetOf({0, 1})});
        running->setAnimator(&engine->createAnimator(running->sprite())->add("run").start());
        running->sprite()->setSpeed(0.1);
        log.clear();

        detail::dataOf(*engine)->credit(9.5);
        QCOMPARE(noted(), "");
        QCOMPARE(running->animator()->timeInState(), 9500ms);
        step(0.5);
        QCOMPARE(running->sprite()->frame(), 1);
    }

    void animatorsThatWereBuiltAlikeShareAGraphButNoConditions()
    {
        Animator *slow = walker([] { return false; });
        Animator *fast = walker([] { return true; });
        QCOMPARE(&detail::dataOf(*slow)->spec(), &detail::dataOf(*fast)->spec());
        QCOMPARE(slow->update(1s).current(), "idle");
        QCOMPARE(fast->update(1s).current(), "run");

        fast->add("fly");
        QCOMPARE(slow->states(), QStringList({"idle", "run"}));
        QCOMPARE(fast->set("fly").current(), "fly");
    }

    void aConditionMayAddToItsOwnGraph()
    {
        Animator *graph = nullptr;
        graph = walker([&graph, this] {
            for (int i = 0; i < 20; ++i)
                graph->add("fly").when("run", "fly", [] { return true; });
            log << "asked";
            return true;
        });
        QCOMPARE(graph->update(1s).current(), "run");
        QCOMPARE(graph->update(1s).current(), "fly");
        QCOMPARE(noted(), "asked");
    }

    void aListenerThatComesLateHearsTheClipAndTheMachine()
    {
        define("slide", {.duration = 1s, .tracks = {ramp("x", 0, 1)}});
        node->stateMachine({.states = {{"go", {.clip = "slide"}}}});
        step(0.1);
        step(0.1);
        connect(node, &Node2D::clipProgressChanged, this, note("progress"));
        connect(node, &Node2D::stateTimeChanged, this, note("time"));
        step(0.1);
        QCOMPARE(noted(), "progress, time");
    }

    void aTweenOfManyFieldsIsTheSameWithAListener()
    {
        compareWithListenedNode([this](Node2D *target) {
            engine->to(
                target, {{"x", 50}, {"y", -20}, {"angle", 6}, {"alpha", 0}},
                {.duration = 1.3s, .ease = "ease-out", .repeat = Forever, .yoyo = true, .shortest = true});
        });
    }

    void aSpringIsTheSameWithAListener()
    {
        compareWithListenedNode([this](Node2D *target) {
            const Spring spring =
                engine->spring(target, {{"x", 500}, {"y", 30}}, {.response = 1s, .bounce = 0.4});
            engine->spring(target, {{"angle", 2}}, {.response = 0.7s, .bounce = -0.5});
            engine->after(0.5s, [spring] { spring.to({{"x", -80}}); });
        });
    }

    void aClipIsTheSameWithAListener()
    {
        define("sway", {.duration = 0.9s,
                        .loop = Loop::PingPong,
                        .tracks = {PropertyTrack{"x", {{0.1, 5}, {0.4, 30, "ease"}, {0.4, 40}, {1, 9}}},
                                   PropertyTrack{"y", {{0.1, 1}, {0.4, 2, "backOut"}, {0.4, 3}, {1, 4}}},
                                   ramp("alpha", 1, 0)},
                        .events = {{.at = 0.3, .name = "step"}}});
        compareWithListenedNode([this](Node2D *target) {
            target->on("step", [target] { target->setAngle(target->angle() + 1); });
            target->playClip("sway");
            engine->after(1s, [target] { target->pauseClip(); });
            engine->after(1.5s, [target] { target->resumeClip().setClipSpeed(1.5); });
        });
    }

    void aCubicBezierPassesThroughItsOwnPoints()
    {
        QRandomGenerator random(1);
        for (int curve = 0; curve < 200; ++curve) {
            const double x1 = random.bounded(11) / 10.0;
            const double x2 = random.bounded(11) / 10.0;
            const Ease ease(QString("cubic-bezier(%1, -0.5, %2, 1.5)").arg(x1).arg(x2));
            for (int i = 0; i < 50; ++i) {
                const double s = 0.01 + 0.02 * i;
                const auto at = [s](double a, double b) {
                    return 3 * (1 - s) * s * ((1 - s) * a + s * b) + s * s * s;
                };
                COMPARE_NEAR(ease(at(x1, x2)), at(-0.5, 1.5), 1e-8);
            }
        }
    }

    void callsPastTheLimitStillSeeWhatHasEnded()
    {
        constexpr int count = 500;
        const Timeline timeline = engine->timeline();
        QList<Node2D *> nodes;
        int seenAtTheirEnds = 0;
        for (int i = 0; i < count; ++i) {
            Node2D *target = nodes.emplace_back(engine->createNode());
            const Seconds start(double(i) / count);
            timeline.to(target, {{"x", 100}}, linear(), start);
            timeline.call([&, target] { seenAtTheirEnds += target->x() == 100; }, start + 1s);
        }
        timeline.call([&] { timeline.pause(); }, 1.5s).start();
        step(2);
        QCOMPARE(seenAtTheirEnds, count / 2 + 1);
        COMPARE_CLOSE(nodes[3 * count / 4]->x(), 75);
        timeline.cancel();
    }

    void tweensThatWaitedEndInTheOrderOfTheirCreation()
    {
        engine->to(node, {{"x", 1}}, linear({.delay = 0.5s, .onFinished = noteReason("first")}));
        engine->to(node, {{"y", 1}}, linear({.onFinished = noteReason("second")}));
        engine->to(node, {{"x", 1}}, linear({.delay = 5s, .onFinished = noteReason("third")}));
        step(0.6);
        engine->tweens().kill(node);
        QCOMPARE(noted(), "first cancelled, second cancelled, third cancelled");
    }
};

WAGGLE_SUITE(PlayersTest)
#include "tst_players.moc"
