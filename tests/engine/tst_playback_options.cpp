#include "engine_suite.h"

/// Direction, gaps between cycles, positions, staggers, keyframes, and the options of a call.
class PlaybackOptionsTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void playGoesForwardFromAnyState()
    {
        const Tween tween =
            engine->to(node, {{"x", 100}}, linear({.autoStart = false, .onComplete = note("done")}));
        const std::function<void()> stops[] = {[] {}, [&] { tween.pause(); }, [&] { tween.reverse(); },
                                               [&] { tween.cancel(); }};
        for (double x = 25; const auto &stop : stops) {
            stop();
            tween.play();
            step(0.25);
            QCOMPARE(node->x(), std::exchange(x, x + 25));
        }
        tween.play();
        step(1);
        QCOMPARE(noted(), "done");
    }

    void reversedSetsTheDirectionAndKeepsAPause()
    {
        const Tween tween = engine->to(node, {{"x", 100}}, linear());
        step(0.75);
        tween.setReversed(true).setReversed(true);
        step(0.25);
        QVERIFY(tween.reversed() && node->x() == 50);
        QVERIFY(tween.pause().setReversed(false).paused());
    }

    void aRepeatDelayHoldsTheEndOfEachCycleButTheLast()
    {
        const Tween tween = engine->to(
            node, {{"x", 100}}, linear({.repeat = 1, .repeatDelay = 500ms, .onRepeat = note("repeat")}));
        step(1);
        step(0.25);
        QVERIFY(node->x() == 100 && noted().isEmpty());
        QCOMPARE(engine->stillRunning().first().due, 250ms);
        step(0.25);
        QVERIFY(node->x() == 0 && noted() == "repeat");
        step(1);
        QVERIFY(tween.finished() && noted().isEmpty());
    }

    void underExactTimingOneLongFrameAgreesWithManyShortOnes()
    {
        engine->setTiming(Timing::Exact);
        for (const double time : {1.2, 1.75, 30.25, 31.25}) {
            const TweenOptions loop = linear({.repeat = Forever, .yoyo = true, .repeatDelay = 500ms});
            const Tween jumped = engine->fromTo(node, {{"x", 0}}, {{"x", 100}}, loop);
            step(time);
            const Tween walked = engine->fromTo(node, {{"y", 0}}, {{"y", 100}}, loop);
            jumped.cancel();
            engine->advance(Seconds(time), 20);
            walked.cancel();
            COMPARE_NEAR(node->x(), node->y(), 1e-6);
            QCOMPARE(jumped.cycles(), walked.cycles());
        }
    }

    void aPositionMayCountFromTheLastTweenOrALabel_data()
    {
        QTest::addColumn<double>("time");
        for (const auto &[at, time] : {std::pair{">", 3.0},
                                       {"<0.2", 1.2},
                                       {"<-0.2", 0.8},
                                       {">-=500ms", 2.5},
                                       {">0.5", 3.5},
                                       {"a+=0.25", 1.25},
                                       {"a-=0.25", 0.75},
                                       {"+=1", 9.0},
                                       {"b+=1", 0.5}})
            QTest::newRow(at) << time;
    }
    void aPositionMayCountFromTheLastTweenOrALabel()
    {
        QFETCH(const double, time);
        const Timeline timeline = engine->timeline()
                                      .label("b+=1", 0.5s)
                                      .wait(1s)
                                      .label("a")
                                      .to(node, {{"x", 1}}, linear({}, 2s))
                                      .wait(5s);
        double reached = -1;
        timeline.call([&] { reached = timeline.elapsed().count(); }, QTest::currentDataTag()).start();
        step(20);
        COMPARE_CLOSE(reached, time);
    }

    void aTimelinesDefaultsFillWhatAChildLeavesOut()
    {
        engine->timeline({.defaults = {.duration = 2s, .ease = "linear"}})
            .to(node, {{"x", 100}})
            .to(node, {{"y", 100}}, {.duration = 4s}, "<")
            .start();
        step(1);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(50, 25));
    }

    void aMemberOfAStaggerWaitsByItsDistance()
    {
        const auto waits = [this](Seconds each, StaggerFrom from) {
            const QList<Node2D *> nodes{engine->createNode(), engine->createNode(), engine->createNode(),
                                        engine->createNode()};
            engine->to(nodes, {{"x", 10}}, linear({.stagger = each, .staggerFrom = from}, 10s));
            step(5);
            QList<double> seconds;
            for (const Node2D *member : nodes)
                seconds.append(std::round((5 - member->x()) * 100) / 100);
            return seconds;
        };
        QCOMPARE(waits(1s, StaggerFrom::Center), QList({1.5, 0.5, 0.5, 1.5}));
        QCOMPARE(waits(1s, StaggerFrom::End), QList({3.0, 2.0, 1.0, 0.0}));
        QCOMPARE(waits(1s, 1), QList({1.0, 0.0, 1.0, 2.0}));
        QCOMPARE(waits(-1s, StaggerFrom::Center), QList({0.0, 1.0, 1.0, 0.0}));
    }

    void keyframesAreEvenlySpacedUnderOneEase()
    {
        box->x = 7;
        const Tween tween =
            engine->to(box.get(), {{"x", {0, 80, "-=40"}}, {"color", {"red", "lime", "blue"}}},
                       {.duration = 1s, .ease = "quadIn"});
        tween.seek(0.5s);
        QCOMPARE(box->x, 40.0);
        tween.seek(Seconds(std::sqrt(0.5)));
        QCOMPARE(box->color.name(), "#00ff00");
        tween.complete();
        QVERIFY(box->x == 40 && box->color == QColor("blue"));
    }

    void theKeyframesOfAFromEndOnTheCurrentValue()
    {
        node->setX(10);
        engine->from(node, {{"x", {0, 50}}}, linear());
        step(0.75);
        QCOMPARE(node->x(), 30.0);
    }

    void cancelWaitingStopsALateShowFromUndoingAHide()
    {
        engine->to(node, {{"alpha", 1}}, {.delay = 1s, .onFinished = noteReason("tween")});
        engine->spring(node, {{"alpha", 1}}, {.delay = 1s, .onFinished = noteReason("spring")});
        engine->to({node}, {{"alpha", 1}, {"x", 5}}, {.delay = 1s});
        engine->to(node, {{"alpha", 0}}, {.delay = 100ms, .cancelWaiting = true});
        QCOMPARE(noted(), "tween overwritten, spring overwritten");
        QVERIFY(engine->settle());
        QVERIFY(node->alpha() == 0 && node->x() == 5);
    }

    void aBackwardCallAlsoFiresInReverseAndSeesItsOwnTime()
    {
        const Timeline timeline =
            engine->timeline().to(node, {{"x", 100}}, linear()).call(note("forward"), 0.5s);
        for (const Seconds at : {0.0s, 0.5s, 1.0s})
            timeline.call([this] { log.append(QString::number(node->x())); }, {.at = at, .backward = true});
        timeline.start();
        for (int pass = 0; pass < 2; ++pass) {
            step(2);
            QCOMPARE(noted(), "0, forward, 50, 100");
            timeline.reverse();
            step(2);
            QCOMPARE(noted(), "100, 50, 0");
            timeline.reverse();
        }
        timeline.seek(0.9s).seek(0.1s);
        QCOMPARE(noted(), "");
    }

    void aSkippableCallDoesNotFireUnderComplete()
    {
        const Timeline timeline =
            engine->timeline().wait(1s).call(note("sound"), {.skippable = true}).call(note("save"), {});
        timeline.start().complete();
        QCOMPARE(noted(), "save");
        timeline.start();
        step(1);
        QCOMPARE(noted(), "sound, save");
    }
};

WAGGLE_SUITE(PlaybackOptionsTest)
#include "tst_playback_options.moc"
