#include "engine_suite.h"

#include <thread>

/// Where one tween, timeline or spring meets another, or an input at the edge of its range.
class MotionsMeetingTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void aPathAndAPlainNameOfOnePropertyOverwriteEachOther()
    {
        Box inner;
        box->inner = &inner;
        engine->to(box.get(), {{"inner.x", 100}}, linear({.onFinished = noteReason("path")}));
        step(0.5);
        engine->to(&inner, {{"x", 0}}, linear({.onFinished = noteReason("plain")}));
        QCOMPARE(noted(), "path overwritten");
        step(0.5);
        QCOMPARE(inner.x, 25.0);
        engine->to(box.get(), {{"inner.x", 7}}, linear());
        QCOMPARE(noted(), "plain overwritten");
        engine->tweens().kill(&inner);
        QCOMPARE(engine->tweens().size(), 0);
    }

    void aSpringInheritsTheVelocityOfATweenThroughAPath()
    {
        Box inner;
        box->inner = &inner;
        engine->to(box.get(), {{"inner.x", 100}}, linear());
        step(0.5);
        COMPARE_NEAR(engine->spring(&inner, {{"x", 0}}).velocity(), 100, 1e-3);
    }

    void aFromThatIsRepeatedInMidRunEndsWhereTheFirstWould()
    {
        Node2D *other = engine->createNode();
        for (const Targets &targets : {Targets(node), Targets(QList{node, other})}) {
            for (const Value &start : {Value(24), Value("+=24")}) {
                for (int call = 0; call < 3; ++call) {
                    engine->from(targets, {{"y", start}}, linear({.immediate = true}));
                    QCOMPARE(node->y(), 24.0);
                    step(0.25);
                }
                QVERIFY(engine->settle());
                QCOMPARE(QPointF(node->y(), other->y()), QPointF());
            }
        }
    }

    void aFromWithOtherValuesEndsOnTheCurrentOnes()
    {
        engine->from(node, {{"y", 20}}, linear());
        step(0.5);
        engine->from(node, {{"y", 50}}, linear());
        QVERIFY(engine->settle());
        QCOMPARE(node->y(), 10.0);
    }

    void twoImmediateFromsOnOnePropertyBothMove()
    {
        const TweenOptions options = linear({.immediate = true});
        engine->timeline().from(node, {{"x", -100}}, options).from(node, {{"x", -40}}, options).start();
        QCOMPARE(node->x(), -100.0);
        step(0.5);
        QCOMPARE(node->x(), -50.0);
        step(1);
        QCOMPARE(node->x(), -20.0);
        step(1);
        QCOMPARE(node->x(), 0.0);
    }

    void aSeekTakesBackTheKeysThatATimelineLost()
    {
        const Timeline timeline = engine->timeline().to(node, {{"y", 100}}, linear()).start();
        timeline.pause().seek(500ms);
        engine->to(node, {{"y", -5}}, linear({.onFinished = noteReason("hover")}));
        step(0.5);
        timeline.seek(750ms);
        QCOMPARE(noted(), "hover overwritten");
        QCOMPARE(node->y(), 75.0);
    }

    void anEndlessTimelineEndsWithItsTargetsUnlessItHasACall()
    {
        const TimelineOptions loop{.repeat = Forever};
        const Timeline plain = engine->timeline(loop).to(node, {{"x", 1}}, linear()).start();
        const Timeline calling = engine->timeline(loop).to(node, {{"y", 1}}, linear()).call([] {}).start();
        plain.then(noteReason("plain"));
        step(0.5);
        node->remove();
        step(0.1);
        QCOMPARE(noted(), "plain dead");
        QVERIFY(calling.running());
    }

    void resumeStartsWhatHasNeverRun()
    {
        engine->to(node, {{"x", 100}}, linear({.autoStart = false})).resume();
        engine->timeline().to(node, {{"y", 100}}, linear()).seek(250ms).resume();
        step(0.5);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(50, 75));
    }

    void anInfiniteDelayWaitsWithoutKeepingTheEngineBusy()
    {
        const Tween tween = engine->to(node, {{"x", 100}}, linear({.delay = Seconds(qInf())}));
        QVERIFY(engine->settle());
        step(1000);
        QVERIFY(tween.running());
        QCOMPARE(node->x(), 0.0);
        tween.complete();
        QCOMPARE(node->x(), 100.0);
    }

    void orientKeepsTheAngleOnAMoveOfNoLength()
    {
        box->rotation = 90;
        engine->to(box.get(), {{"x", 0}, {"y", 0}}, linear({.orient = true}));
        QVERIFY(engine->settle());
        QCOMPARE(box->rotation, 90.0);
    }

    void aLongSpringArrivesWithoutAJump()
    {
        for (const double bounce : {-0.5, 0.0, 0.5}) {
            node->setX(0);
            const Spring spring = engine->spring(node, {{"x", 50000}}, {.response = 1s, .bounce = bounce});
            double last = 0;
            while (spring.running()) {
                last = node->x();
                step(1.0 / 60);
            }
            COMPARE_NEAR(last, 50000, 0.5);
        }
    }

    void aSpringsFunctionIsGivenEachTargetsPlaceInTheList()
    {
        const QList<QObject *> list{nullptr, node, box.get()};
        engine->spring(list, {{"x", [](QObject *, int index) { return index * 10; }}});
        QVERIFY(engine->settle());
        QCOMPARE(QPointF(node->x(), box->x), QPointF(10, 20));
    }

    void aKeyThatAnotherThreadMadeIsTheSameKey()
    {
        std::optional<Key> key;
        std::thread([&key] { key.emplace("x"); }).join();
        engine->to(node, {{*key, 1}}, {.onFinished = noteReason("first")});
        engine->to(node, {{"x", 2}});
        QCOMPARE(noted(), "first overwritten");
    }
};

WAGGLE_SUITE(MotionsMeetingTest)
#include "tst_motions_meeting.moc"
