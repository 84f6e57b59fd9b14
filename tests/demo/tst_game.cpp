#include "stage.h"

using namespace waggle;
using namespace std::chrono_literals;

class GameTest : public Suite
{
    Q_OBJECT

    enum Phase { Title, Playing, Paused, Won, Lost };

    void setUp() override
    {
        stage.emplace("demo/game/Game.qml");
        QCOMPARE(phase(), Title);
        player().press(Qt::Key_Return);
        QCOMPARE(phase(), Playing);
        player().clock.advance(500ms);
    }

    GamePlayer &player() { return stage->player; }
    int phase() { return stage->root().property("phase").toInt(); }
    Node2D &bee() { return *player().node("bee"); }
    int number(const QString &node, const char *name) { return player().node(node)->property(name).toInt(); }

    std::optional<Stage<GamePlayer>> stage;

private Q_SLOTS:
    void cleanup() { stage.reset(); }

    void gatheringAndFightingWins()
    {
        for (int move = 0; move < 600 && phase() == Playing; ++move) {
            player().makeAMove();
            player().clock.advance(200ms);
        }
        QCOMPARE(phase(), Won);
        QCOMPARE(number("hive", "stored"), 8);
        QCOMPARE(bee().animator()->current(), "cheer");
    }

    void notFightingLosesAndPlayingAgainStartsAfresh()
    {
        const int nodes = stage->engine().world().size();
        const QPointF start = GamePlayer::centreOf(&bee());
        for (int move = 0; move < 300 && phase() == Playing; ++move) {
            player().clickToward(player().node("flower5"));
            player().clock.advance(200ms);
            if (number("bee", "health") < 3)
                player().playUntil([this] { return phase() != Playing; }, 30s);
        }
        QCOMPARE(phase(), Lost);
        QCOMPARE(bee().animator()->current(), "faint");

        player().press(Qt::Key_Return);
        player().clock.advance(500ms);
        QCOMPARE(phase(), Playing);
        QCOMPARE(number("bee", "health"), 3);
        QCOMPARE(GamePlayer::centreOf(&bee()), start);
        QCOMPARE(stage->engine().world().size(), nodes);
        QVERIFY(stage->engine().camera()->viewBounds().contains(start));
        player().press(Qt::Key_Space);
        player().clock.advance(50ms);
        QCOMPARE(bee().animator()->current(), "attack");
    }

    void theKeysFlyTheBeeAndTheCameraStaysInTheMeadow()
    {
        const double start = bee().x();
        QTest::keyPress(&stage->window, Qt::Key_Left);
        player().clock.advance(5s);
        QVERIFY(bee().x() < start - 300);
        QVERIFY(bee().sprite()->flipX());
        QCOMPARE(bee().animator()->current(), "run");
        QCOMPARE(stage->engine().camera()->viewBounds().left(), 0);
        QTest::keyRelease(&stage->window, Qt::Key_Left);
        player().clock.advance(1s);
        QCOMPARE(bee().animator()->current(), "idle");
    }

    void runningWaitsForTheAttackButAHurtBreaksIt()
    {
        player().press(Qt::Key_Space);
        QTest::keyPress(&stage->window, Qt::Key_Right);
        QVERIFY(player().playUntil([this] { return bee().property("stinging").toBool(); }, 1s));
        player().clock.advance(100ms);
        QCOMPARE(bee().animator()->current(), "attack");
        bee().send("hurt");
        player().clock.advance(20ms);
        QCOMPARE(bee().animator()->current(), "hurt");
        QVERIFY(!bee().property("stinging").toBool());
    }

    void pollenGoesInOnlyThroughTheOpenDoor()
    {
        bee().setProperty("pollen", 2);
        player().clickToward(player().node("hive"));
        QVERIFY(player().playUntil([this] { return number("bee", "pollen") == 0; }, 3s));
        QVERIFY(player().node("door")->scaleX() < 0.5);
        player().clock.advance(2s);
        QCOMPARE(number("hive", "stored"), 2);
        QCOMPARE(player().node("door")->scaleX(), 1);
    }

    void theBeetlesEntranceHoldsTheGameUntilItIsSkipped()
    {
        Node2D &beetle = *player().node("beetle");
        QVERIFY(!beetle.isVisible());
        player().node("hive")->setProperty("stored", 4);
        player().clock.advance(500ms);
        QVERIFY(beetle.isVisible() && !player().item("meadow")->property("playing").toBool());
        QVERIFY(player().node("shell")->worldY() < beetle.y());

        player().press(Qt::Key_Space);
        QVERIFY(player().item("meadow")->property("playing").toBool());
        QVERIFY(player().node("shell")->worldY() > beetle.y());
        QCOMPARE(number("sparks", "count"), 0);
        player().clock.advance(4s);
        QCOMPARE(beetle.alpha(), 1);
    }

    void theBeetleStrikesWhileItWalks()
    {
        player().node("hive")->setProperty("stored", 4);
        const QList<MixLayer *> layers = player().node("beetle")->findChild<Mixer *>()->layers();
        QVERIFY(player().playUntil([&] { return layers[1]->shares().value("strike") == 1; }, 10s));
        QVERIFY(layers[0]->shares().value("walk").toDouble() > 0.5);
        QVERIFY(player().playUntil([this] { return number("bee", "health") == 2; }, 1s));
        QVERIFY(number("sparks", "count") > 0);
        QCOMPARE(player().node("number")->property("text"), "−1");
    }

    void aLadybirdFacesFourWays()
    {
        QStringList facings;
        for (int step = 0; step < 14; ++step) {
            facings << player().node("ladybird")->sprite()->clip();
            player().clock.advance(1s, 10);
        }
        facings.removeDuplicates();
        QCOMPARE(facings, QStringList({"down", "left", "up", "right"}));
    }

    void aPauseStopsTheWaspsButNotTheHearts()
    {
        player().press(Qt::Key_Escape);
        QCOMPARE(phase(), Paused);
        const double wasp = player().node("wasp1")->x();
        const double heart = player().item("heart")->scale();
        player().clock.advance(200ms);
        QCOMPARE(player().node("wasp1")->x(), wasp);
        QVERIFY(player().item("heart")->scale() != heart);

        player().press(Qt::Key_Up); // Round to the last choice.
        player().press(Qt::Key_Return);
        QCOMPARE(phase(), Title);
        QVERIFY(!stage->engine().isPaused());
    }
};

WAGGLE_SUITE(GameTest)
#include "tst_game.moc"
