#include "engine_suite.h"

#include <QRandomGenerator>

class TimelineTest : public EngineSuite
{
    Q_OBJECT

    /// Overlapping tweens and sets on two properties, the same for the same seed.
    Timeline randomTimeline(quint32 seed, Node2D *target)
    {
        QRandomGenerator random(seed);
        Timeline timeline = engine->timeline();
        for (int i = 0; i < 8; ++i) {
            const Properties values{{random.bounded(2) ? "x" : "y", random.bounded(100)}};
            const Seconds at(random.bounded(16) / 4.0);
            const TweenOptions options{.duration = Seconds(random.bounded(8) / 4.0)};
            const int kind = random.bounded(4);
            kind == 0   ? timeline.set(target, values, at)
            : kind == 1 ? timeline.from(target, values, options, at)
                        : timeline.to(target, values, options, at);
        }
        return timeline.wait(8s).start();
    }

private Q_SLOTS:
    void itemsFollowTheCursorLabelsAndOffsets()
    {
        const Timeline timeline = engine->timeline({.onComplete = note("done")})
                                      .to(node, {{"x", 100}}, linear())
                                      .label("middle")
                                      .to(node, {{"y", 100}}, linear(), "-=0.5")
                                      .to(node, {{"width", 100}}, linear(), "<")
                                      .call(note("call"), "middle")
                                      .wait(500ms)
                                      .start();
        QCOMPARE(timeline.duration(), 2s);
        step(0.75);
        QCOMPARE(QRectF(node->x(), node->y(), node->width(), 1), QRectF(75, 25, 25, 1));
        step(5);
        QCOMPARE(noted(), "call, done");
    }

    void seekingInAnyOrderAgreesWithPlaying()
    {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            Node2D *played = engine->createNode({.x = 3, .y = 4});
            Node2D *sought = engine->createNode({.x = 3, .y = 4});
            const Timeline reference = randomTimeline(seed, played);
            QList<QPointF> poses;
            for (int eighth = 0; eighth < 48; ++eighth) {
                step(eighth ? 0.125 : 0);
                poses.append({played->x(), played->y()});
            }
            reference.cancel();

            const Timeline timeline = randomTimeline(seed, sought);
            timeline.pause();
            QRandomGenerator random(seed);
            for (int i = 0; i < 40; ++i) {
                const int eighth = random.bounded(48);
                timeline.seek(Seconds(eighth / 8.0));
                QVERIFY2(QPointF(sought->x(), sought->y()) == poses[eighth],
                         qPrintable(QString("seed %1, seek %2").arg(seed).arg(i)));
            }
        }
    }

    void setWritesAnyValueAndRewindingPutsTheOldOneBack()
    {
        box->text = "before";
        const Timeline timeline = engine->timeline()
                                      .wait(2s)
                                      .set(box.get(), {{"text", "after"}}, 1s)
                                      .set(node, {{"visible", false}}, 1s)
                                      .start();
        step(1);
        QVERIFY(box->text == "after" && !node->isVisible());
        timeline.seek(500ms);
        QVERIFY(box->text == "before" && node->isVisible());
    }

    void aCallSeesItsOwnTimeAndMayPauseThere()
    {
        Timeline timeline = engine->timeline();
        timeline.to(node, {{"x", 100}}, linear())
            .call([&] { timeline.pause(); }, 250ms)
            .call(note("later"), 500ms)
            .start();
        step(0.9);
        QCOMPARE(node->x(), 25);
        QCOMPARE(timeline.elapsed(), 250ms);
        timeline.resume();
        step(0.25);
        QCOMPARE(node->x(), 50);
        QCOMPARE(noted(), "later");
    }

    void completeRunsWhatIsLeftInOrder()
    {
        const Timeline timeline = engine->timeline({.repeat = 1, .onComplete = note("done")})
                                      .call(note("first"))
                                      .to(node, {{"x", 100}}, linear())
                                      .call(note("last"))
                                      .start();
        step(0.5);
        timeline.complete();
        QCOMPARE(node->x(), 100);
        QCOMPARE(noted(), "first, last, first, last, done");
    }

    void reverseRetracesAFinishedTimelineWithoutItsCalls()
    {
        const Timeline timeline = engine->timeline({.onFinished = noteReason("run")})
                                      .to(node, {{"x", 100}}, linear())
                                      .call(note("call"))
                                      .to(node, {{"y", 100}}, linear())
                                      .start();
        step(3);
        timeline.reverse().setTimeScale(2);
        step(0.75);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(50, 0));
        QCOMPARE(timeline.elapsed(), 500ms);
        step(1);
        QCOMPARE(node->x(), 0);
        QCOMPARE(noted(), "call, run completed, run completed");
    }

    void aNestedTimelineTakesPartInOwnership()
    {
        const Timeline inner = engine->timeline().fromTo(node, {{"x", 500}}, {{"x", 600}}, linear());
        engine->timeline().to(node, {{"x", 40}}, linear({}, 4s)).add(inner, 1s).start();
        step(0.5);
        QCOMPARE(node->x(), 5);
        step(2.5);
        QCOMPARE(node->x(), 600);
    }

    void aCallMayAddToItsOwnTimeline()
    {
        Timeline timeline = engine->timeline();
        timeline.wait(1s).call([&] { timeline.to(node, {{"x", 100}}, linear()); }).start();
        step(1);
        step(0.5);
        QCOMPARE(node->x(), 50);
    }

    void anEndlessExactTimelineBoundsItsCalls()
    {
        int calls = 0;
        engine->timeline({.repeat = Forever, .timing = Timing::Exact})
            .wait(1ms)
            .call([&] { ++calls; })
            .start();
        expectWarning("more than 10000 events");
        step(1e6);
        QCOMPARE(calls, 10'000);
    }

    void theOptionsThatAChildCannotHaveWarn()
    {
        expectWarning("a timeline's child plays one cycle");
        expectWarning("a timeline's child has no `onComplete`");
        const TweenOptions options{.duration = 1s, .repeat = 2, .onComplete = [] {}};
        QCOMPARE(engine->timeline().to(node, {{"x", 1}}, options).duration(), 1s);
    }

    void anUnknownLabelWarnsAndUsesTheCursor()
    {
        expectWarning(R"(unknown label "intor"; did you mean "intro"\?)");
        QCOMPARE(
            engine->timeline().label("intro").wait(1s).to(node, {{"x", 1}}, linear(), "intor").duration(),
            2s);
    }
};

WAGGLE_SUITE(TimelineTest)
#include "tst_timeline.moc"
