#include "engine_suite.h"

#include <QRandomGenerator>

class NestingTest : public EngineSuite
{
    Q_OBJECT

    /// Overlapping moves on two properties, in timelines that repeat inside each other.
    Timeline randomTimeline(QRandomGenerator &random, Node2D *target, int depth, bool repeats, bool nests)
    {
        const TimelineOptions cycles{.repeat = random.bounded(4),
                                     .yoyo = random.bounded(2) == 0,
                                     .timeScale = random.bounded(2) + 1.0,
                                     .repeatDelay = Seconds(random.bounded(2) / 4.0)};
        Timeline timeline = engine->timeline(repeats && depth > 0 ? cycles : TimelineOptions());
        for (int i = 0; i < 4; ++i) {
            const Properties values{{random.bounded(2) ? "x" : "y", random.bounded(100)}};
            const Seconds at(random.bounded(8) / 4.0);
            const TweenOptions options{.duration = Seconds(random.bounded(5) / 4.0)};
            const int kind = random.bounded(depth < 2 ? 6 : 4);
            kind == 0   ? timeline.set(target, values, at)
            : kind == 1 ? timeline.from(target, values, options, at)
            : kind < 4  ? timeline.to(target, values, options, at)
                       : timeline.add(randomTimeline(random, target, depth + 1, repeats, nests), {at, nests});
        }
        return timeline;
    }

    Timeline randomTimeline(int seed, Node2D *target, bool repeats, bool nests = true)
    {
        QRandomGenerator random(seed);
        return randomTimeline(random, target, 0, repeats, nests).wait(1s).start();
    }

    static bool isAt(const Node2D *one, QPointF place)
    {
        return (QPointF(one->x(), one->y()) - place).manhattanLength() < 1e-6;
    }

    TweenOptions noting(const QString &name, TweenOptions options)
    {
        options.nest = true;
        options.onStart = note(name + " start");
        options.onRepeat = note(name + " repeat");
        options.onComplete = note(name + " complete");
        options.onFinished = noteReason(name);
        return linear(options);
    }

private Q_SLOTS:
    void aNestedChildKeepsItsCyclesAndSpeed()
    {
        const TweenOptions cycles{
            .delay = 1s, .repeat = 2, .yoyo = true, .timeScale = 2, .repeatDelay = 500ms, .nest = true};
        const Timeline timeline = engine->timeline()
                                      .to(node, {{"x", 100}}, linear(cycles))
                                      .to(node, {{"y", 100}}, linear())
                                      .start();
        QCOMPARE(timeline.duration(), 3500ms);
        for (const auto &[time, x] : {std::pair{0.4, 0},
                                      {0.75, 50},
                                      {1.1, 100},
                                      {1.375, 75},
                                      {1.9, 0},
                                      {2.25, 50},
                                      {3, 100},
                                      {1.375, 75},
                                      {0.1, 0}}) {
            timeline.seek(Seconds(time));
            COMPARE_CLOSE(node->x(), x);
        }
    }

    void callbacksComeInTheOrderOfTheirTimesHoweverLongTheFrame()
    {
        engine->timeline()
            .to(node, {{"x", 100}}, noting("a", {.repeat = 2}))
            .to(node, {{"y", 100}}, noting("b", {}), 0.5s)
            .call([this] { log.append(QString::number(node->x())); }, 2.25s)
            .start();
        step(10);
        QCOMPARE(
            noted(),
            "a start, b start, a repeat, b complete, b completed, a repeat, 25, a complete, a completed");
    }

    void aNestThatHasStartedIsToldOnceHowItEnds()
    {
        const Timeline timeline =
            engine->timeline().to(node, {{"x", 100}}, noting("a", {}), 1s).wait(1s).start();
        timeline.seek(1.5s).seek(0.5s);
        QCOMPARE(noted(), "a start, a cancelled");
        timeline.seek(2.5s).seek(1.5s);
        QCOMPARE(noted(), "a start, a completed");
        timeline.seek(0.5s).seek(1.5s).cancel();
        QCOMPARE(noted(), "a start, a cancelled");
    }

    void aCallInANestThatPausesHoldsThePlayheadThere()
    {
        Timeline outer = engine->timeline();
        const Timeline inner =
            engine->timeline({.repeat = 1, .timeScale = 2}).wait(1s).call([&] { outer.pause(); });
        outer.to(node, {{"x", 100}}, linear({}, 4s)).add(inner, {1s, true}).start();
        for (const double x : {37.5, 50.0}) {
            step(3);
            QCOMPARE(node->x(), x);
            QVERIFY(outer.paused());
            outer.resume();
        }
    }

    void anEndlessChildWarnsAndPlaysOnce()
    {
        expectWarning("cannot be endless; it plays once");
        QCOMPARE(
            engine->timeline().to(node, {{"x", 1}}, linear({.repeat = Forever, .nest = true})).duration(),
            1s);
    }

    void manyCyclesArePassedByArithmetic()
    {
        const TweenOptions cycles =
            linear({.repeat = 2'000'000'000, .yoyo = true, .nest = true}, 1s / 1024.0);
        const Timeline timeline =
            engine->timeline().to(node, {{"x", 100}}, cycles).to(node, {{"y", 100}}, cycles, "<").start();
        timeline.seek(1'000'000s + 1.25s / 1024);
        QVERIFY(isAt(node, {75, 75}));
        timeline.seek(0.5s / 1024);
        QVERIFY(isAt(node, {50, 50}));
    }

    void nestingTooDeeplyIsRefused()
    {
        Timeline timeline = engine->timeline().wait(1s);
        for (int depth = 0; depth < 64; ++depth)
            timeline = engine->timeline().add(timeline, {.nest = true});
        expectWarning("nested more than 64 deep");
        QCOMPARE(engine->timeline().add(timeline, {.nest = true}).duration(), 0s);
    }

    void withoutCyclesANestPlaysAsItsItemsWould()
    {
        for (int seed = 1; seed <= seedCount(200); ++seed) {
            Node2D *flat = engine->createNode();
            Node2D *nested = engine->createNode();
            randomTimeline(seed, flat, false, false);
            randomTimeline(seed, nested, false);
            while (engine->tweens().size() > 0) {
                step(0.3);
                QVERIFY2(isAt(nested, {flat->x(), flat->y()}), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void seekingInAnyOrderAgreesWithPlaying()
    {
        for (int seed = 1; seed <= seedCount(200); ++seed) {
            Node2D *target = engine->createNode();
            const Timeline played = randomTimeline(seed, target, true);
            QList<QPointF> poses;
            while (played.running()) {
                step(0.125);
                poses.append({target->x(), target->y()});
            }
            target = engine->createNode();
            const Timeline sought = randomTimeline(seed, target, true);
            QRandomGenerator random(seed);
            for (int i = 0; i < 20; ++i) {
                const int frame = random.bounded(int(poses.size()));
                sought.seek(Seconds(0.125 * (frame + 1)));
                QVERIFY2(isAt(target, poses[frame]),
                         qPrintable(QString("seed %1, seek %2").arg(seed).arg(i)));
            }
            sought.cancel();
        }
    }
};

WAGGLE_SUITE(NestingTest)
#include "tst_nesting.moc"
