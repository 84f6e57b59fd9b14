#include "engine_suite.h"

class TweenTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void aListBeginsWhenItIsStartedSoALaterTweenWins()
    {
        Node2D *other = engine->createNode();
        const Tween both = engine->to({node, other}, {{"x", 100}}, linear());
        QCOMPARE(both.keys(), QStringList{"x"});
        other->setX(40);
        engine->to(node, {{"x", -100}}, linear());
        step(0.5);
        QCOMPARE(node->x(), -50);
        QCOMPARE(other->x(), 50);
    }

    void shortestLeavesAMoveAloneBesideATurnOfAnyName()
    {
        node->setAttr("heading", 0);
        engine->to(node, {{"x", 300}, {"attrs.heading", 350}}, linear({.shortest = true}));
        step(0.5);
        QCOMPARE(node->x(), 150);
        QCOMPARE(node->attr("heading").toDouble(), -5);
    }

    void toFromAndFromToRunBetweenTheirEnds()
    {
        box->x = 20;
        box->y = 80;
        engine->to(box.get(), {{"x", 100}}, linear());
        engine->from(box.get(), {{"y", 0}}, linear());
        engine->fromTo(node, {{"x", 10}, {"y", 7}}, {{"x", 50}}, linear());
        QCOMPARE(box->y, 80);
        step(0.25);
        QCOMPARE(QPointF(box->x, box->y), QPointF(40, 20));
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(20, 7));
    }

    void everyEaseEndsBitForBit()
    {
        for (const QString &name : Ease::names()) {
            engine->fromTo(node, {{"x", 0.7}}, {{"x", 0.1}}, {.ease = name});
            QVERIFY(engine->settle());
            QVERIFY2(node->x() == 0.1, qPrintable(name));
        }
    }

    void anEaseMayBeAFunctionACurveOrCss()
    {
        QCOMPARE(Ease([](double t) { return 2 * t; })(0.75), 1.5);
        QCOMPARE(Ease(QEasingCurve::InQuad)(0.5), 0.25);
        QCOMPARE(Ease("steps(4)")(0.3), 0.25);
        QCOMPARE(Ease("steps(4,end)")(0.3), 0.25);
        QCOMPARE(Ease("steps(4, jump-start)")(0.3), 0.5);
        QCOMPARE(Ease("steps(4, start)")(1), 1);
        QCOMPARE(Ease("steps(4, jump-both)")(0.3), 0.4);
        QCOMPARE(Ease("steps(3, jump-none)")(0.4), 0.5);
        QVERIFY(!Ease("steps(1, jump-none)").isValid());
        QVERIFY(!Ease("steps(4, middle)").isValid());
        COMPARE_NEAR(Ease("cubic-bezier(0.25, 0.1, 0.25, 1)")(0.3125), 0.5375, 1e-6);
        QVERIFY(!Ease("cubic-bezier(2, 0, 0, 1)").isValid());
    }

    void aNodeMovesAsAnyOtherObjectDoes()
    {
        const TweenOptions options{.duration = 300ms, .ease = "backInOut", .repeat = 3, .yoyo = true};
        const Tween onNode = engine->to(node, {{"x", 100}, {"y", -7}}, options);
        const Tween onBox = engine->to(box.get(), {{"x", 100}, {"y", -7}}, options);
        for (int frame = 0; frame < 130; ++frame) {
            step(0.013);
            QVERIFY(node->x() == box->x && node->y() == box->y);
            QCOMPARE(onNode.elapsed(), onBox.elapsed());
            for (const Tween &tween : {onNode, onBox}) {
                if (frame == 20 || frame == 25)
                    frame == 20 ? tween.pause() : tween.resume();
                if (frame == 40)
                    tween.seek(100ms);
            }
        }
        QVERIFY(onNode.finished());
    }

    void aNodeSignalsItsChangesFromTheMomentThatSomebodyListens()
    {
        engine->to(engine->createNode(), {{"x", 1}}, linear());
        engine->to(node, {{"x", 100}}, linear());
        engine->advance(500ms, 10);
        connect(node, &Node2D::xChanged, note("x"));
        step(0.1);
        QCOMPARE(noted(), "x");
    }

    void anExactYoyoNeverShowsTheWrongEnd()
    {
        engine->setTiming(Timing::Exact);
        engine->to(node, {{"x", 100}}, linear({.repeat = 3, .yoyo = true}, 100ms));
        for (const auto &[dt, x] : {std::pair(0.09, 90), {0.02, 90}, {0.08, 10}, {0.02, 10}, {0.19, 0}}) {
            step(dt);
            COMPARE_CLOSE(node->x(), x);
        }
    }

    void oneLongExactFrameLandsInTheRightCycle()
    {
        engine->to(node, {{"x", 100}}, linear({.repeat = 4, .yoyo = true, .timing = Timing::Exact}, 200ms));
        step(0.65);
        COMPARE_CLOSE(node->x(), 75);
        step(0.01);
        COMPARE_CLOSE(node->x(), 70);
    }

    void anExactLoopKeepsItsRateAndASoftOneDropsTime()
    {
        const Tween exact =
            engine->to(node, {{"x", 1}}, linear({.repeat = Forever, .timing = Timing::Exact}, 100ms));
        const Tween soft = engine->to(node, {{"y", 1}}, linear({.repeat = Forever}, 100ms));
        for (int tick = 0; tick < 625; ++tick)
            step(0.016);
        QCOMPARE(exact.cycles(), 100);
        QCOMPARE(soft.cycles(), 89);
    }

    void aZeroDurationKeepsItsDelayAndNeverHangs()
    {
        engine->to(node, {{"x", 9}}, linear({.delay = 300ms, .onComplete = note("done")}, 0s));
        const Tween endless =
            engine->to(node, {{"y", 9}}, linear({.delay = 300ms, .repeat = Forever, .yoyo = true}, 0s));
        step(0.299);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF());
        step(0.001);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(9, 9));
        step(100);
        QCOMPARE(noted(), "done");
        QCOMPARE(endless.cycles(), 2);
    }

    void changingSpeedDoesNotJump()
    {
        const Tween tween = engine->to(node, {{"x", 1000}}, linear());
        engine->advance(400ms);
        tween.setTimeScale(0.25);
        COMPARE_CLOSE(node->x(), 400);
        step(0.2);
        COMPARE_CLOSE(node->x(), 450);
    }

    void aRestartUsesTheFirstCaptureUntilInvalidated()
    {
        const Tween tween = engine->to(node, {{"x", 100}}, linear());
        step(0.5);
        tween.start();
        step(0.25);
        QCOMPARE(node->x(), 25);
        tween.invalidate().start();
        step(0.5);
        QCOMPARE(node->x(), 62.5);
    }

    void completeFromOnUpdateCompletesOnce()
    {
        engine->to(node, {{"x", 100}},
                   linear({.onUpdate = [](const Tween &t) { t.complete(); }, .onComplete = note("done")}));
        engine->advance(2s);
        QCOMPARE(node->x(), 100);
        QCOMPARE(noted(), "done");
    }

    void stoppingOneLeavesItsNeighboursAlone_data()
    {
        QTest::addColumn<int>("victim");
        QTest::addColumn<QString>("completions");
        QTest::newRow("itself") << 0 << "A, B";
        QTest::newRow("the next") << 1 << "A";
    }
    void stoppingOneLeavesItsNeighboursAlone()
    {
        QFETCH(int, victim);
        QFETCH(QString, completions);
        Tween tweens[2];
        const auto cancel = [&] {
            log.append("A");
            tweens[victim].cancel();
        };
        tweens[0] = engine->to(node, {{"x", 1}}, linear({.onComplete = cancel}, 100ms));
        tweens[1] = engine->to(node, {{"y", 1}}, linear({.onComplete = note("B")}, 100ms));
        engine->to(node, {{"radius", 2}}, linear({.onComplete = note("C")}, 200ms));
        step(0.1);
        QCOMPARE(noted(), completions);
        QCOMPARE(node->radius(), 1);
        step(0.1);
        QCOMPARE(noted(), "C");
    }

    void aNewTweenTakesOnlyTheKeysThatItShares()
    {
        const Tween first = engine->to(node, {{"x", 100}, {"y", 100}}, linear());
        engine->advance(500ms);
        engine->to(node, {{"x", 0}}, linear());
        QCOMPARE(first.keys(), QStringList{"y"});
        step(0.25);
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(37.5, 75));
    }

    void killTakesKeysFromDelayedTweensToo()
    {
        engine->to(node, {{"x", 100}, {"y", 100}}, linear({.delay = 1s}));
        engine->tweens().kill(node, {"x"});
        QVERIFY(engine->settle());
        QCOMPARE(QPointF(node->x(), node->y()), QPointF(0, 100));
    }

    void everyRunSaysOnceWhyItEnded()
    {
        auto owner = std::make_unique<QObject>();
        const auto run = [&](QObject *target, const char *key, QObject *belongsTo = nullptr) {
            return engine->to(target, {{key, 1}}, {.owner = belongsTo, .onFinished = noteReason(key)});
        };
        run(node, "x").cancel().cancel();
        run(node, "y");
        engine->to(node, {{"y", 2}});
        run(box.get(), "count");
        run(node, "radius", owner.get());
        const Tween restarted = run(node, "angle").start().then(noteReason("then"));
        box.reset();
        owner.reset();
        QVERIFY(engine->settle());
        QCOMPARE(noted(),
                 "x cancelled, y overwritten, angle cancelled, count dead, radius dead, angle completed, "
                 "then completed");
        restarted.then(noteReason("late"));
        run(node, "width");
        engine.reset();
        QCOMPARE(noted(), "late completed, width cancelled");
    }

    void aHandleOutlivesItsEngineAndTarget()
    {
        const Tween tween = engine->to(node, {{"x", 100}}, linear());
        engine->advance(500ms);
        engine.reset();
        QVERIFY(tween.cancelled());
        COMPARE_CLOSE(tween.progress(), 0.5);
        QVERIFY(!tween.start().running());
        QCOMPARE(tween.clock(), nullptr);
    }

    void aCallbackMayDeleteTheEngine()
    {
        engine->to(node, {{"x", 1}}, linear({.onUpdate = [&] { engine.reset(); }}));
        engine->to(box.get(), {{"x", 1}}, linear({.onFinished = noteReason("next")}));
        engine->advance(1s);
        QCOMPARE(noted(), "next cancelled");
        QCOMPARE(box->x, 0);
    }

    void aManualTweenMovesByHandUntilAClockAddsIt()
    {
        const Tween tween(node, {}, {{"x", 100}}, linear());
        tween.start().update(250ms);
        step(1);
        QCOMPARE(node->x(), 25);
        engine->tweens().add(tween);
        step(0.25);
        QCOMPARE(node->x(), 50);
    }

    void reversePlaysBackFromWhereItIs()
    {
        const Tween tween = engine->to(node, {{"x", 100}}, linear());
        step(0.75);
        tween.reverse();
        step(0.25);
        QCOMPARE(node->x(), 50);
        QCOMPARE(tween.progress(), 0.5);
        step(1);
        QVERIFY(tween.finished() && node->x() == 0);
    }

    void aCallbackThatThrowsIsReportedAndTheFrameGoesOn()
    {
        engine->to(node, {{"x", 1}}, linear({.onUpdate = [] { throw std::runtime_error("oops"); }}));
        engine->to(node, {{"y", 100}}, linear());
        expectWarning(R"(tst_tween.cpp:\d+: a callback threw: oops)");
        step(0.5);
        QCOMPARE(node->y(), 50);
    }

    void callbacksThatMultiplyAreCutOff()
    {
        expectWarning("nested more than 64 deep");
        int calls = 0;
        engine->to(node, {{"x", 1}}, {.onStart = [&](const Tween &t) {
                       ++calls;
                       t.start().start();
                   }});
        QCOMPARE(calls, 64);
    }

    void aMistakeNamesItsLineAndTheNearestName()
    {
        expectWarning(QString(R"(tst_tween.cpp:%1: unknown ease "bakOut"; did you mean "backOut"\?)")
                          .arg(__LINE__ + 1));
        engine->to(node, {{"x", 100}}, {.duration = 1s, .ease = "bakOut"});
        expectWarning(R"(Node2D: unknown property "alpah"; did you mean "alpha"\?)");
        expectWarning(R"("y" takes a number, not a colour)");
        expectWarning(R"("radius" takes a number, not NaN or infinity)");
        engine->to(node, {{"alpah", 0}, {"y", "red"}, {"radius", qInf()}, {"width", 8}}, linear());
        expectWarning(R"(Box: "text" cannot be animated)");
        engine->to(box.get(), {{"text", 1}});
        step(0.25);
        QCOMPARE(QRectF(node->x(), node->y(), node->width(), node->radius()), QRectF(25, 0, 2, 0));
    }
};

WAGGLE_SUITE(TweenTest)
#include "tst_tween.moc"
