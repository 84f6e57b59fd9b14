#include "picture_suite.h"

#include <QSignalSpy>

class EmitterTest : public PictureSuite
{
    Q_OBJECT

    void setUp() override
    {
        PictureSuite::setUp();
        emitter = engine->createNode<Emitter2D>({.x = 100, .y = 100});
    }

    /// The middles of the dots, oldest first.
    static QList<QPointF> placesIn(Engine &drawn)
    {
        QList<QPointF> places;
        const detail::DrawList list = drawListOf(drawn);
        for (const detail::DrawItem &item : list.items())
            places.append(QRectF(QPointF(item.dx, item.dy), item.source.size()).center());
        return places;
    }
    QList<QPointF> places() { return placesIn(*engine); }
    detail::DrawItem firstItem() { return drawListOf(*engine).items().at(0); }

    Emitter2D *emitter = nullptr;

private Q_SLOTS:
    void aParticlesPlaceFollowsFromItsAge()
    {
        emitter->setOptions({.life = 3s, .speed = 100, .spread = 0, .gravity = {0, 40}});
        emitter->burst(1);
        QCOMPARE(places(), QList{QPointF(100, 100)});
        step(2);
        QCOMPARE(places(), QList{QPointF(300, 180)});
        step(1);
        QCOMPARE(emitter->count(), 0);
    }

    void dragSlowsAParticleToAStopOrToItsFallingSpeed()
    {
        emitter->setOptions({.life = 20s, .speed = 400, .spread = 0, .gravity = {0, 80}, .drag = 2});
        emitter->burst(1);
        step(10);
        QCOMPARE(places(), QList{QPointF(300, 480)});
        step(1);
        QCOMPARE(places(), QList{QPointF(300, 520)});
    }

    void itLooksTheSameAtAnyFrameRate()
    {
        const auto after = [](double fps) {
            Engine own(Engine::Driver::Manual);
            auto *moving = own.createNode<Emitter2D>({.x = 200, .y = 500, .width = 30, .height = 30});
            moving->setOptions({.rate = 37,
                                .life = {Seconds(0.3), Seconds(1.5)},
                                .shape = EmitterShape::Ellipse,
                                .speed = {10, 90},
                                .gravity = {5, 30},
                                .drag = {0, 3}});
            own.to(moving, {{"x", 700}}, linear({}, 2s));
            own.advance(1s, fps);
            moving->burst(5);
            own.advance(1s, fps);
            return placesIn(own);
        };
        const QList<QPointF> expected = after(60);
        QVERIFY(expected.size() > 25);
        for (const double fps : {1, 7, 240})
            QCOMPARE(after(fps), expected);
    }

    void birthsAreSpreadAlongAMoveUnlessItWasAJump()
    {
        emitter->setOptions({.rate = 4, .life = 1s, .speed = 0});
        emitter->setX(500);
        step(1);
        QCOMPARE(places(), (QList<QPointF>{{200, 100}, {300, 100}, {400, 100}, {500, 100}}));
        emitter->setX(900);
        emitter->snap();
        step(1);
        QCOMPARE(places(), QList<QPointF>(4, {900, 100}));
    }

    void particlesStayInTheWorldUnlessTheyAreLocal()
    {
        emitter->setOptions({.speed = 0});
        emitter->burst(1);
        emitter->setProperty("local", true);
        emitter->burst(1);
        emitter->setParentNode(node);
        node->setX(50);
        QCOMPARE(places(), (QList<QPointF>{{100, 100}, {150, 100}}));
    }

    void aChangeAppliesOnlyToLaterParticles()
    {
        emitter->setOptions({.life = 2s, .speed = 10, .spread = 0, .colors = {Qt::red}});
        emitter->burst(1);
        emitter->setOptions({.life = 2s, .speed = 20, .spread = 0, .gravity = {0, 20}, .colors = {Qt::blue}});
        emitter->burst(1);
        step(1);
        QCOMPARE(places(), (QList<QPointF>{{110, 100}, {120, 110}}));
        QCOMPARE(painted({200, 200}).pixelColor(110, 100), Qt::red);
        QCOMPARE(painted({200, 200}).pixelColor(120, 110), Qt::blue);
    }

    void sizesColoursAndAlphasAreEasedOverALife()
    {
        emitter->setOptions({.speed = 0,
                             .sizes = {0, 40},
                             .colors = {Qt::red, Qt::blue, Qt::green},
                             .alphas = {1, 0},
                             .ease = "quadIn",
                             .colorEase = Ease()});
        emitter->burst(1);
        step(0.5);
        QCOMPARE(firstItem().source.size(), QSize(10, 10));
        QCOMPARE(firstItem().tone.color, qRgba(0, 0, 255, 191));
    }

    void particlesStartInTheirShapeAndDrawFromRanges()
    {
        emitter->setWidth(200);
        emitter->setHeight(200);
        emitter->setOptions({.life = {1s, 3s}, .shape = EmitterShape::Ring, .speed = 0});
        emitter->burst(1000);
        for (const QPointF place : places())
            COMPARE_NEAR(QLineF(place, {200, 200}).length(), 100, 1);
        step(2);
        COMPARE_NEAR(emitter->count(), 500, 60);
    }

    void aSeedRepeatsTheParticlesAndEmittersWithoutOneDiffer()
    {
        auto *other = engine->createNode<Emitter2D>({.x = 100, .y = 100});
        for (const int seed : {-1, 7}) {
            for (Emitter2D *each : {emitter, other}) {
                each->clear();
                each->setOptions({.seed = seed});
                each->burst(9);
            }
            step(0.9);
            QCOMPARE(places().first(9) == places().last(9), seed >= 0);
        }
    }

    void eachParticlePlaysTheAnimationFromItsBirth()
    {
        const SpriteSheet sheet = *SpriteSheet::create(
            {.pages = {pictureOf("ab")},
             .frames = {{.source = {0, 0, 1, 1}, .size = {1, 1}}, {.source = {1, 0, 1, 1}, .size = {1, 1}}},
             .animations = {{.name = "burn", .frames = {0, 1}, .fps = 2}}});
        emitter->setX(0.5);
        emitter->setY(0.5);
        emitter->setOptions({.sheet = sheet, .animation = "burn", .speed = 4, .spread = 0});
        emitter->burst(1);
        step(0.5);
        emitter->burst(1);
        QCOMPARE(picture(4, 1), "a.b.");
        expectWarning(R"(unknown animation "bern"; did you mean "burn")");
        emitter->setOptions({.sheet = sheet, .animation = "bern"});
    }

    void particlesObeyThePauseTimeScalesAndHitStop()
    {
        emitter->setOptions({.life = 9s, .speed = 100, .spread = 0});
        emitter->burst(1);
        engine->setPaused(true);
        step(5);
        engine->setPaused(false);
        engine->hitStop(1s);
        step(1);
        QCOMPARE(places(), QList{QPointF(100, 100)});
        engine->setTimeScale(0.5);
        emitter->setTimeScale(0.5);
        step(1);
        QCOMPARE(places(), QList{QPointF(125, 100)});
    }

    void settlingWaitsForABurstButNotForAStream()
    {
        const QSignalSpy finished(emitter, &Emitter2D::finished);
        emitter->setOptions({.rate = 10, .life = 2s});
        step(1);
        QVERIFY(engine->stillRunning().isEmpty());
        emitter->burst(5);
        QCOMPARE(engine->stillRunning().value(0).what, "particles of Emitter2D");
        QVERIFY(engine->settle());
        COMPARE_NEAR(engine->time().elapsed.count(), 3, 0.02);
        QCOMPARE(finished.size(), 0);

        emitter->setRunning(false);
        QVERIFY(engine->settle());
        QCOMPARE(emitter->count(), 0);
        QCOMPARE(finished.size(), 1);
    }

    void theEngineSleepsOnceTheLastHasDiedAndWakesForABurst()
    {
        engine->setDriver(Engine::Driver::Timer);
        emitter->setOptions({.life = 30ms});
        for (int round = 0; round < 2; ++round) {
            QSignalSpy finished(emitter, &Emitter2D::finished);
            emitter->burst(3);
            QVERIFY(finished.wait());
            const qint64 frames = engine->time().frame;
            QTest::qWait(60);
            QCOMPARE(engine->time().frame, frames);
        }
    }

    void reducedMotionHoldsBackAllButEssentialOnesWhichStillFinish()
    {
        const QSignalSpy finished(emitter, &Emitter2D::finished);
        engine->setReducedMotion(true);
        emitter->burst(5);
        QVERIFY(engine->settle());
        QCOMPARE(finished.size(), 1);
        emitter->setOptions({.rate = 10});
        step(0.5);
        QCOMPARE(emitter->count(), 0);
        emitter->setOptions({.rate = 10, .essential = true});
        step(0.5);
        QCOMPARE(emitter->count(), 5);
    }

    void theLimitHoldsAndWarnsOnce()
    {
        expectWarning("Emitter2D is at its limit of 250000 particles");
        emitter->burst(std::numeric_limits<int>::max());
        emitter->setOptions({.rate = 1e9});
        step(0.1);
        QCOMPARE(emitter->count(), Emitter2D::maxCount);
    }

    void wrongOptionsAreRefusedAndOthersCanBeTweened()
    {
        expectWarning("`drag` takes a number or");
        emitter->setOptions({.rate = 5, .drag = -1});
        expectWarning("`speed` takes");
        emitter->setProperty("speed", qQNaN());
        QCOMPARE(emitter->options().rate, 0);
        engine->to(emitter, {{"rate", 10}, {"speed", 150}}, linear());
        step(0.5);
        QCOMPARE(emitter->options().rate, 5);
        QCOMPARE(emitter->options().speed.max, 100);
    }
};

WAGGLE_SUITE(EmitterTest)
#include "tst_emitter.moc"
