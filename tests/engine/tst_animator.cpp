#include "engine_suite.h"

#include <QRandomGenerator>

/// Sprites, and the graphs over them and over clips.
class AnimatorTest : public EngineSuite
{
    Q_OBJECT

    void setUp() override
    {
        EngineSuite::setUp();
        sprite = engine->createAnimatedSprite(
            {}, {.animations = {{.name = "idle", .frames = {0, 1}, .fps = 10, .loop = true},
                                {.name = "walk", .frames = {2, 3, 4, 5}, .fps = 10, .loop = true},
                                {.name = "attack", .frames = {6, 7, 8, 9}, .fps = 20},
                                {.name = "six",
                                 .frames = {0, 1, 2, 3, 4, 5},
                                 .fps = 20,
                                 .loop = true,
                                 .events = {{1, "one"}, {4, "four"}}},
                                {.name = "uneven", .frames = {0, 1}, .durations = {10ms, 500ms}}}});
        graph = engine->createAnimator(sprite);
        node->setSprite(sprite);
    }

    void drive() { node->setAnimator(&graph->start()); }

    Span *span(const QString &name)
    {
        auto *made = new Span(engine.get());
        connect(made, &Span::entered, note('+' + name));
        connect(made, &Span::exited, note('-' + name));
        return made;
    }

    Span *hitFrames(int first, int last)
    {
        Span *hit = span("hit");
        hit->setFrames({first, last});
        return hit;
    }

    AnimatedSprite *sprite = nullptr;
    Animator *graph = nullptr;

private Q_SLOTS:
    void framesKeepTheirOwnDurationsAtTheSpritesSpeed()
    {
        sprite->play("uneven");
        sprite->setSpeed(2);
        step(0.005);
        QCOMPARE(sprite->frame(), 1);
        engine->advance(240ms, 100);
        QVERIFY(!sprite->isFinished());
        step(0.01);
        QVERIFY(sprite->isFinished());
    }

    void aSoftHitchNeverSkipsADrawing()
    {
        sprite->play("walk");
        step(30);
        QCOMPARE(sprite->frame(), 3);
    }

    void aSlowExactFrameLosesNoFrameEvent()
    {
        engine->setTiming(Timing::Exact);
        sprite->play("six");
        step(0.19);
        connect(sprite, &AnimatedSprite::frameEvent, [&](const QString &name) { log.append(name); });
        node->on("one", note("node"));
        step(0.22);
        QCOMPARE(noted(), "four, one, node");
        QCOMPARE(sprite->frame(), 2);
    }

    void aLockQueuesTheWeakAndYieldsToTheStrong()
    {
        bool moving = true;
        graph->add("attack", {.loop = Loop::Once, .lock = true, .priority = 10, .exitTo = "idle"})
            .add("idle")
            .add("walk", {.priority = 1})
            .add("hurt", {.clip = "uneven"})
            .when("*", "walk", [&] { return moving; })
            .onEvent("*", "hurt", "ouch", {.priority = 11});
        drive();
        step(0.05);
        QVERIFY(graph->isLocked() && graph->queued() == "walk");
        moving = false;
        engine->advance(150ms, 20);
        QCOMPARE(graph->current(), "walk");
        graph->set("attack");
        node->send("ouch");
        step(0.01);
        QCOMPARE(graph->current(), "hurt");
    }

    void anExactExitCostsNoFrame()
    {
        engine->setTiming(Timing::Exact);
        graph->add("attack", {.loop = Loop::Once, .exitTo = "idle"}).add("idle");
        drive();
        step(0.19);
        step(0.04);
        QCOMPARE(graph->current(), "idle");
        COMPARE_CLOSE(graph->timeInState().count(), 0.03);
    }

    void anEventThatNothingTakesDoesNotFireLater()
    {
        graph->add("idle").add("walk").add("attack").onEvent("walk", "attack", "hit");
        drive();
        graph->send("hit");
        step(0.01);
        graph->set("walk");
        step(0.01);
        QCOMPARE(graph->current(), "walk");
    }

    void aCycleOfStatesDoesNotHang()
    {
        const auto always = [] { return true; };
        graph->add("idle").add("walk").when("idle", "walk", always).when("walk", "idle", always);
        drive();
        step(1);
        QCOMPARE(graph->current(), "walk");

        graph->add("idle", {.onEnter = [&] { graph->set("walk"); }}).add("walk", {.onEnter = [&] {
                                                                             graph->set("idle");
                                                                         }});
        expectWarning("more than 32 changes of state");
        step(1);
    }

    void atEndWaitsForTheEndOfTheLoopsCycle_data()
    {
        QTest::addColumn<bool>("overClips");
        QTest::newRow("sprite") << false;
        QTest::newRow("clips") << true;
    }
    void atEndWaitsForTheEndOfTheLoopsCycle()
    {
        QFETCH(bool, overClips);
        engine->setTiming(Timing::Exact);
        define("walk", {.duration = 400ms, .loop = Loop::Repeat});
        define("idle", {.duration = 400ms, .loop = Loop::Repeat});
        if (overClips)
            graph = engine->createAnimator(&node->clipPlayer());
        const auto late = [&] { return engine->time().elapsed > 949ms; };
        graph->add("walk", {.onComplete = note("completed")})
            .add("idle")
            .when("walk", "idle", late, {.atEnd = true});
        drive();
        engine->advance(1150ms, 20);
        QCOMPARE(graph->current(), "walk");
        step(0.08);
        QCOMPARE(graph->current(), "idle");
        COMPARE_CLOSE(graph->timeInState().count(), 0.03);
        QCOMPARE(noted(), "");
    }

    void aSpanIsActiveOnItsFramesAndExitsWhenJumped()
    {
        engine->setTiming(Timing::Exact);
        Span *hit = hitFrames(1, 2);
        graph->add("attack", {.loop = Loop::Once, .spans = {hit}});
        drive();
        for (const bool active : {true, true, false}) {
            step(0.05);
            QCOMPARE(hit->isActive(), active);
        }
        graph->start();
        step(5);
        QCOMPARE(noted(), "+hit, -hit, +hit, -hit");
    }

    void aSpanExitsWhenItsStateOrItsNodeGoes()
    {
        graph->add("attack", {.spans = {hitFrames(0, 3)}, .onExit = note("exit")}).add("idle");
        drive();
        graph->set("idle");
        QCOMPARE(noted(), "+hit, -hit, exit");
        graph->set("attack");
        node->remove();
        QCOMPARE(noted(), "+hit, -hit");
    }

    void exactPlayIsTheSameHoweverTimeIsCut()
    {
        engine->setTiming(Timing::Exact);
        define("swing",
               {.duration = 330ms, .tracks = {ramp("x", 0, 9)}, .events = {{0, "a"}, {0.5, "b"}, {1, "c"}}});
        define(
            "sway",
            {.duration = 270ms, .loop = Loop::PingPong, .tracks = {ramp("x", 9, 0)}, .events = {{0.4, "d"}}});
        Span *middle = span("middle");
        middle->setProgress({0.3, 0.6});
        node->on("key",
                 [this](const NodeEvent &event) { log.append(event.data.value<KeyEvent>().event.name); });

        const auto play = [&](quint32 seed) {
            node->stateMachine({.states = {{"first", {.clip = "swing", .exitTo = "then", .spans = {middle}}},
                                           {"then", {.clip = "sway", .spans = {middle}}}}});
            QRandomGenerator random(seed);
            for (int left = 1500; left > 0;) {
                const int cut = seed == 0 ? left : std::min(left, 1 + random.bounded(400));
                step(cut / 1000.0);
                left -= cut;
            }
            return noted() + QString(" at %1").arg(node->x(), 0, 'f', 6);
        };
        const QString whole = play(0);
        QVERIFY2(whole.startsWith("a, +middle, b, -middle, c, +middle, d, -middle, +middle, -middle"),
                 qPrintable(whole));
        for (quint32 seed = 1; seed <= 40; ++seed) {
            node->stopClip();
            log.clear();
            QCOMPARE(play(seed), whole);
        }
    }

    void aMachineAnnouncesItsStatesAndBlendsItsClips()
    {
        define("low", {.duration = 1s, .tracks = {ramp("y", 0, 0)}});
        define("high", {.duration = 1s, .tracks = {ramp("y", 100, 100)}});
        node->on("stateEnter",
                 [&](const NodeEvent &event) { log.append(event.data.value<StateEvent>().state); });
        node->stateMachine(
            {.states = {{"shut", {.clip = "low"}}, {"open", {.clip = "high"}}},
             .transitions = {{.from = "shut", .to = "open", .on = "push", .options = {.blend = 500ms}}}});
        node->send("push");
        step(0.1);
        step(0.25);
        QCOMPARE(noted(), "shut, open");
        QCOMPARE(node->y(), 50);
        QCOMPARE(node->toState("shut").y(), 0);
    }

    void mistakesWarnOnceWithTheNearestName()
    {
        graph->add("idle").add("run", {.clip = "wakl"});
        drive();
        expectWarning(R"(unknown state "rnu"; did you mean "run"\?)");
        graph->set("rnu");
        expectWarning(R"(tst_animator.cpp:\d+: unknown animation "wakl"; did you mean "walk"\?)");
        graph->set("run").set("idle").set("run");
        QCOMPARE(graph->current(), "run");
    }

    void aCallbackMayDeleteTheAnimatorAndItsSprite()
    {
        const auto destroy = [&] {
            delete graph;
            delete sprite;
        };
        graph->add("attack", {.loop = Loop::Once, .exitTo = "idle", .onComplete = destroy})
            .add("idle", {.onEnter = note("idle")});
        drive();
        engine->advance(1s);
        QVERIFY(!node->animator() && !node->sprite() && log.isEmpty());
    }
};

WAGGLE_SUITE(AnimatorTest)
#include "tst_animator.moc"
