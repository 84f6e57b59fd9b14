#include "engine_suite.h"

#include <QPropertyAnimation>

/// The clock, its timers, and the ways to slow, stop and finish it.
class TimeTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void scaledTimeFollowsThePauseAndTheScale()
    {
        engine->setTimeScale(0.5);
        step(1);
        engine->setPaused(true);
        step(1);
        const FrameTime time = engine->time();
        QCOMPARE(time.elapsed, 500ms);
        QCOMPARE(time.unscaledElapsed, 2s);
        QCOMPARE(time.dt, 0s);
        QCOMPARE(time.frame, 2);
    }

    void aFrameRunsTimersTweensNodesAndThenUpdated()
    {
        connect(engine.get(), &Engine::updated, note("updated"));
        define("blink", {.duration = 1s});
        node->playClip("blink", {.onEnd = note("clip")});
        engine->to(node, {{"x", 1}}, {.onComplete = note("tween")});
        engine->after(1s, note("timer"));
        step(1);
        QCOMPARE(noted(), "timer, tween, clip, updated");
    }

    void aTimerPaysAllThatItOwesAndDiesWithItsOwner()
    {
        const Timer timer = engine->every(250ms, note("tick"), {.owner = node});
        step(0.6);
        QCOMPARE(noted(), "tick, tick");
        timer.pause();
        step(5);
        timer.resume();
        step(0.15);
        QCOMPARE(noted(), "tick");
        node->remove();
        step(1);
        QVERIFY(!timer.running() && log.isEmpty());
    }

    void badStepsAreRefused()
    {
        engine->after(0s, [&] { step(1); });
        expectWarning("from inside a frame");
        step(0.5);
        expectWarning("a step must be finite and not negative");
        step(-1);
        expectWarning("timeScale must be finite");
        engine->setTimeScale(qQNaN());
        QCOMPARE(engine->time().elapsed, 500ms);
    }

    void hitStopFreezesScaledTimeUntilTheLatestEnd()
    {
        engine->to(node, {{"x", 100}}, linear());
        engine->to(node, {{"y", 100}}, linear({.unscaled = true}));
        engine->hitStop(300ms);
        step(0.1);
        engine->hitStop(50ms);
        step(0.3);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(10, 40));
        QVERIFY(!engine->isPaused() && engine->timeScale() == 1);
    }

    void reducedMotionEndsTheFiniteAndHoldsTheEndless()
    {
        engine->to(node, {{"x", 100}}, {.delay = 5s, .onStart = note("start"), .onComplete = note("tween")});
        engine->timeline({.onComplete = note("timeline")}).wait(9s).call(note("call")).start();
        engine->spring(node, {{"y", 100}}, {.onComplete = note("spring")});
        engine->to(node, {{"angle", 1}}, linear({.repeat = Forever}));
        engine->to(node, {{"width", 100}}, linear({.essential = true}));
        engine->after(1s, note("timer"));
        step(0.01);
        engine->setReducedMotion(true);
        Camera *camera = engine->createCamera();
        camera->shake(20).update(10ms);
        step(0.01);
        QCOMPARE(noted(), "start, tween, call, timeline, spring");
        QCOMPARE(QRectF(node->x(), node->y(), node->width(), node->angle()), QRectF(100, 100, 2, 0.01));
        QCOMPARE(camera->viewBounds().topLeft(), QPointF());
        step(1);
        QCOMPARE(noted(), "timer");
    }

    void stillRunningNamesWhatKeepsItFromSettling()
    {
        node->setObjectName("hero");
        engine->to(node, {{"angle", 1}}, {.repeat = Forever});
        const int line = __LINE__ + 1;
        const Tween slow = engine->to(node, {{"x", 1}, {"y", 1}}, {.duration = 1h});
        QVERIFY(!engine->settle(1s));
        const QList<Activity> running = engine->stillRunning();
        QCOMPARE(running.size(), 1);
        QVERIFY(running[0].toString().endsWith(
            QString(R"(tst_time.cpp:%1: tween of x, y on Node2D "hero")").arg(line)));
        slow.pause();
        QVERIFY(engine->settle(0s));
    }

    void aTestClockStepsQtsAnimationsWithTheEngine()
    {
        Engine live;
        {
            TestClock clock(live);
            QPropertyAnimation animation(box.get(), "x");
            animation.setEndValue(100.0);
            animation.setDuration(1000);
            animation.start();
            live.to(box.get(), {{"y", 100}}, linear());
            clock.advance(250ms);
            QCOMPARE(QPointF(box->x, box->y), QPointF(25, 25));
            QVERIFY(clock.settle());
            QCOMPARE(QPointF(box->x, box->y), QPointF(100, 100));
        }
        QCOMPARE(live.driver(), Engine::Driver::Timer);
    }
};

WAGGLE_SUITE(TimeTest)
#include "tst_time.moc"
