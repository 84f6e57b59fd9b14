#include "runtime/engine_data.h"
#include "support/suite.h"
#include "transitions/transition_scene.h"

#include <QAnimationDriver>
#include <QSignalSpy>

using namespace waggle;
using namespace std::chrono_literals;

class SleepTest : public Suite
{
    Q_OBJECT

    static double nextFrameIn(const Engine &engine)
    {
        return detail::dataOf(engine)->agenda(detail::Agenda::Question::NextFrame).due();
    }

private Q_SLOTS:
    void needsFramesOnlyWhileItMoves()
    {
        Engine engine(Engine::Driver::Manual);
        const TransitionScene scene(engine, "Behavior on x { WaggleSpring { engine: clock } }");
        QCOMPARE(nextFrameIn(engine), detail::never);
        scene.set("x", 10);
        QCOMPARE(nextFrameIn(engine), 0.0);
        engine.setPaused(true);
        QCOMPARE(nextFrameIn(engine), detail::never);
        engine.setPaused(false);
        QVERIFY(engine.settle());
        QCOMPARE(nextFrameIn(engine), detail::never);
    }

    void sleepsThroughAPauseAndLosesNoTime()
    {
        Engine engine(Engine::Driver::Manual);
        const TransitionScene scene(engine, R"(SequentialAnimation on x { loops: Animation.Infinite
            PauseAnimation { duration: 3000 }
            WaggleAnimation { engine: clock; from: 0; to: 100; duration: 100 } })");
        engine.setTimeScale(2);
        COMPARE_NEAR(nextFrameIn(engine), 1.5, 1e-9);
        detail::dataOf(engine)->credit(1.4);
        COMPARE_NEAR(nextFrameIn(engine), 0.1, 1e-9);
        engine.step(125ms);
        COMPARE_NEAR(scene->x(), 50, 1e-6);
        QCOMPARE(nextFrameIn(engine), 0.0);
        engine.setReducedMotion(true);
        QCOMPARE(nextFrameIn(engine), detail::never);
    }

    void wakesALiveEngine()
    {
        Engine engine;
        const TransitionScene scene(engine, R"(Behavior on x { SequentialAnimation {
            PauseAnimation { duration: 200 }
            WaggleAnimation { engine: clock; duration: 1 } } })");
        scene.set("x", 10);
        QTRY_COMPARE(scene->x(), 10.0);
        QVERIFY(engine.time().frame <= 4);
    }

    /// A Timer alone lets Qt's clock sleep, unless that believes that an animation is running.
    void aHeldGroupDoesNotKeepQtsClockAwake()
    {
        QAnimationDriver qtClock;
        qtClock.install();
        const QSignalSpy starts(&qtClock, &QAnimationDriver::started);
        Engine engine(Engine::Driver::Manual);
        const TransitionScene scene(engine, R"(
            Timer { running: true; repeat: true; interval: 100; onTriggered: item.z = 1 }
            ParallelAnimation on x { NumberAnimation { to: 9 } WaggleAnimation { engine: clock } })");
        QTRY_COMPARE(scene->z(), 1.0);
        QCOMPARE(starts.size(), 0);
    }
};

WAGGLE_SUITE(SleepTest)
#include "tst_sleep.moc"
