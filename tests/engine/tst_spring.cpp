#include "engine_suite.h"

#include <numbers>

class SpringTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void aClearedClockStopsItButItFollowsItsNextGoal()
    {
        const Spring spring = engine->spring(node, {{"x", 100}});
        step(0.1);
        engine->tweens().clear();
        QVERIFY(spring.cancelled());
        spring.to(500);
        QVERIFY(engine->settle());
        QCOMPARE(node->x(), 500);
    }

    void itObeysTheEquationOfMotion_data()
    {
        QTest::addColumn<double>("bounce");
        QTest::newRow("bouncy") << 0.6;
        QTest::newRow("critical") << 0.0;
        QTest::newRow("sluggish") << -0.5;
    }
    void itObeysTheEquationOfMotion()
    {
        QFETCH(double, bounce);
        const Spring spring =
            engine->spring(node, {{"x", 100}}, {.response = 500ms, .bounce = bounce, .velocity = -300});
        const double w = 2 * std::numbers::pi / 0.5;
        double x = 0;
        double v = -300;
        for (int i = 0; i < 300'000; ++i) {
            v += (w * w * (100 - x) - 2 * (1 - bounce) * w * v) * 1e-6;
            x += v * 1e-6;
        }
        step(0.3);
        COMPARE_NEAR(node->x(), x, 0.01);
        COMPARE_NEAR(spring.velocity(), v, 0.1);

        double before = node->x();
        while (spring.running()) {
            before = node->x();
            step(0.01);
        }
        QVERIFY(node->x() == 100 && spring.velocity() == 0);
        COMPARE_NEAR(before, 100, 0.02);
    }

    void itMovesAlikeAtAnyFrameRate()
    {
        const auto run = [&](double fps) {
            node->setX(0);
            const Spring spring = engine->spring(node, {{"x", 100}}, {.bounce = 0.4});
            engine->advance(200ms, fps);
            spring.to(-50);
            engine->advance(300ms, fps);
            spring.cancel();
            return node->x();
        };
        const double slow = run(7);
        COMPARE_CLOSE(run(240), slow);
    }

    void aNewGoalKeepsTheVelocity()
    {
        const Spring spring = engine->spring(node, {{"x", 100}, {"y", 100}});
        step(0.1);
        const double velocity = spring.velocity();
        QVERIFY(velocity > 100);
        spring.to({{"x", -100}});
        COMPARE_CLOSE(spring.velocity("x"), velocity);
        QVERIFY(engine->settle());
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(-100, 100));
    }

    void itInheritsTheVelocityOfWhatItTakesOverFrom()
    {
        engine->to(node, {{"x", 300}}, linear({.onFinished = noteReason("tween")}));
        engine->advance(500ms);
        const Spring first = engine->spring(node, {{"x", 0}});
        COMPARE_NEAR(first.velocity(), 300, 1e-3);
        QCOMPARE(noted(), "tween overwritten");
        step(0.1);
        const double velocity = first.velocity();
        COMPARE_CLOSE(engine->spring(node, {{"x", 500}}).velocity(), velocity);
        QVERIFY(first.cancelled());
    }

    void aGaugeFedTwentyTimesASecondKeepsUpAndComesToRest()
    {
        const Spring needle = engine->spring(box.get(), &Box::level, &Box::setLevel);
        QCOMPARE(engine->tweens().size(), 0);
        for (int reading = 1; reading <= 40; ++reading) {
            needle.to(reading);
            step(0.05);
        }
        QVERIFY(box->level() > 37);
        int readings = 0;
        for (; needle.running() && readings < 40; ++readings) {
            needle.to(40);
            step(0.05);
        }
        QVERIFY(readings < 40 && box->level() == 40);
    }

    void itRestsInAPauseUnlessUnscaledAndCanBeKilled()
    {
        const Spring scaled = engine->spring(node, {{"x", 100}});
        engine->spring(node, {{"tint", "red"}}, {.unscaled = true});
        engine->setPaused(true);
        engine->advance(2s);
        QCOMPARE(node->x(), 0);
        QCOMPARE(node->tint(), QColor(Qt::red));
        engine->tweens().kill(node);
        QVERIFY(scaled.cancelled());
    }

    void aSpringOfAListEndsWhenItHasLostEveryTarget()
    {
        const QList<Node2D *> nodes{node, engine->createNode(), engine->createNode()};
        engine->spring(nodes, {{"x", 100}}, {.onFinished = noteReason("all")});
        step(0.05);
        for (const int index : {1, 0, 2}) {
            QCOMPARE(noted(), "");
            QVERIFY(engine->spring(nodes[index], {{"x", 0}}).velocity() > 0);
        }
        QCOMPARE(noted(), "all overwritten");
    }

    void aNegativeResponseWarnsOnceAndItStillArrives()
    {
        expectWarning(R"(tst_spring.cpp:\d+: a spring's response must be a positive time)");
        engine->spring(node, {{"x", 100}}, {.response = -1s});
        QVERIFY(engine->settle());
        QCOMPARE(node->x(), 100);
    }
};

WAGGLE_SUITE(SpringTest)
#include "tst_spring.moc"
