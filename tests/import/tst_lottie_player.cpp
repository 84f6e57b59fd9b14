#include "lottie_suite.h"

#include "lottie/shared_pictures.h"

#include <waggle/waggle.h>

using namespace waggle;
using namespace std::chrono_literals;

class LottiePlayerTest : public LottieSuite
{
    Q_OBJECT

    void setUp() override
    {
        LottieSuite::setUp();
        engine = std::make_unique<Engine>(Engine::Driver::Manual);
        file = lottie({11, 1}, {runner()},
                      "'markers': [{'cm': 'out', 'tm': 2, 'dr': 4}, {'cm': 'ping', 'tm': 5}]");
        node = engine->createNode();
        player = showLottie(*node, file);
        pings = 0;
        node->on("ping", [this] { ++pings; });
    }

    QString picture() const
    {
        QImage image = pictureOf("...........");
        QPainter painter(&image);
        engine->world().paint(painter, image.size());
        painter.end();
        return lettersOf(image);
    }

    std::unique_ptr<Engine> engine;
    LottieFile file;
    Node2D *node = nullptr;
    LottiePlayer *player = nullptr;
    int pings = 0;

private Q_SLOTS:
    void theWholeFileLoopsOnTheNodesTime()
    {
        QCOMPARE(player->animations(), QStringList({"default", "out"}));
        node->setTimeScale(0.5);
        engine->step(4.6s);
        QCOMPARE(picture(), "...a.......");
        QCOMPARE(pings, 2);
        engine->setPaused(true);
        engine->step(1s);
        COMPARE_NEAR(player->frame(), 3, 1e-9);
    }

    void aMarkerPlaysOnceAndLetsTheEngineRest()
    {
        player->play("out");
        QCOMPARE(picture(), "..a........");
        QVERIFY(engine->settle());
        QVERIFY(player->isFinished());
        QCOMPARE(picture(), "......a....");
        QCOMPARE(pings, 1);

        player->setProgress(0.25);
        QVERIFY(!player->isFinished());
        QCOMPARE(picture(), "...a.......");
    }

    void backwardEndsAtTheStartWithoutEvents()
    {
        player->play("out");
        engine->step(0.2s);
        player->play("out", {.backward = true});
        engine->step(0.1s);
        QCOMPARE(picture(), "...a.......");
        QVERIFY(engine->settle());
        QCOMPARE(player->progress(), 0);
        player->play("default", {.backward = true});
        engine->step(1.6s);
        QCOMPARE(picture(), "....a......");
        QCOMPARE(pings, 0);
    }

    void reducedMotionHoldsALoopAndEndsAOneShot()
    {
        engine->setReducedMotion(true);
        engine->step(0.3s);
        QCOMPARE(picture(), "a..........");
        player->play("out");
        QCOMPARE(picture(), "......a....");
        player->setEssential(true);
        player->play("default");
        engine->step(0.3s);
        QCOMPARE(picture(), "...a.......");
    }

    void aGraphsFirstOneShotStartsAtItsEndAndSpansWork()
    {
        Span late;
        late.setProgress({0.5, 1});
        Animator *graph = engine->createAnimator(player, node);
        node->setAnimator(graph);
        graph->add("out", {.loop = Loop::Once}).add("default", {.spans = {&late}}).start();
        QVERIFY(player->isFinished());
        graph->set("default");
        engine->step(0.6s);
        QVERIFY(late.isActive());
        graph->set("out");
        QVERIFY(!late.isActive() && !player->isFinished());
    }

    void coloursAndSlotsAreReplaced()
    {
        player->setColors({{QColor(colorOf('a')).name(), QColor(colorOf('q'))}});
        QCOMPARE(picture(), "q..........");

        const QString slotted = "{'ty': 'fl', 'c': {'sid': 'paint'}}";
        player->setFile(lottie({11, 1}, {shapes({box(0, 0, 2, 1), slotted})},
                               "'slots': {'paint': {'p': {'k': " + colorOfLetter('b') + "}}}"));
        QCOMPARE(picture(), "bb.........");
        player->setSlotValues({{"paint", QColor(colorOf('c'))}});
        QCOMPARE(picture(), "cc.........");
        expectWarning("slot \"piant\".*paint");
        player->setSlotValues({{"piant", QColor(colorOf('c'))}});
    }

    void equalPlayersShareTheirPicturesAndHiddenOnesDrawNothing()
    {
        for (int i = 0; i < 9; ++i)
            showLottie(*engine->createNode(), file);
        const auto framesDrawnIn = [this](int ticks) {
            const qint64 before = detail::lottie::SharedPictures::drawnCount();
            for (int tick = 0; tick < ticks; ++tick) {
                engine->step(0.1s);
                picture();
            }
            return detail::lottie::SharedPictures::drawnCount() - before;
        };
        QVERIFY(framesDrawnIn(10) <= 12);
        QVERIFY(framesDrawnIn(10) <= 1);
        for (Node2D *each : engine->world().nodesIn({0, 0, 11, 1})) {
            showLottie(*each, lottie({11, 1}, {runner()}));
            each->setVisible(false);
        }
        QCOMPARE(framesDrawnIn(10), 0);
    }

    void aHandlerMayRemoveTheNode()
    {
        node->on("ping", [this] { delete node; });
        engine->step(5s);
        QCOMPARE(pings, 1);
        QCOMPARE(picture(), "...........");
    }
};

WAGGLE_SUITE(LottiePlayerTest)
#include "tst_lottie_player.moc"
