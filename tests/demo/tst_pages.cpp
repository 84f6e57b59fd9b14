#include "stage.h"

#include <waggle/qml.h>

using namespace waggle;
using namespace std::chrono_literals;

class PagesTest : public Suite
{
    Q_OBJECT

    static QQuickItem *playableCard(const Player &player)
    {
        QList<QQuickItem *> cards = player.items("card");
        cards.removeIf([](const QQuickItem *card) { return !card->property("playable").toBool(); });
        return cards.value(0);
    }

    static int tricksTaken(const QQuickItem &table)
    {
        int sum = 0;
        for (const QVariant &score : table.property("scores").toList())
            sum += score.toInt();
        return sum;
    }

private Q_SLOTS:
    void theGalleryShowsEveryEaseInMotion()
    {
        Stage<Player> stage("demo/eases/EaseGallery.qml");
        QStringList shown;
        for (const QVariant &synonyms : stage.player.item("eases")->property("model").toList())
            shown += synonyms.toStringList();
        for (const QString &name : Ease::names())
            QVERIFY2(shown.contains(name), qPrintable(name));
        for (const QString &name : shown)
            QVERIFY2(Ease(name).isValid(), qPrintable(name));
        stage.player.clock.advance(1120ms);
        COMPARE_NEAR(stage.root().property("time").toDouble(), 0.5, 1e-6);
    }

    void theSwarmFollowsItsSlider()
    {
        Stage<Player> stage("demo/swarm/Swarm.qml");
        const auto bees = [&] { return stage.engine().world().size() - 1; }; // One node is the map.
        stage.player.clock.advance(100ms);
        QCOMPARE(bees(), 500);
        for (int notch = 0; notch < 4; ++notch)
            stage.player.press(Qt::Key_Right);
        stage.player.clock.advance(100ms);
        QCOMPARE(bees(), 2500);
        QCOMPARE(stage.engine().tweens().size(), 2500);
        stage.root().setProperty("wanted", 0);
        stage.player.clock.advance(100ms);
        QCOMPARE(bees(), 0);
        QCOMPARE(stage.engine().tweens().size(), 0);
    }

    void theCardTablePlaysFiveTricksInTurn()
    {
        Stage<Player> stage("examples/cards/CardTable.qml");
        for (int trick = 0; trick < 5; ++trick) {
            QVERIFY(stage.player.playUntil([&] { return playableCard(stage.player); }, 5s));
            QCOMPARE(tricksTaken(stage.root()), trick);
            stage.player.click(playableCard(stage.player), {-30, 0});
            QVERIFY(!playableCard(stage.player));
        }
        QVERIFY(stage.player.clock.settle());
        QCOMPARE(tricksTaken(stage.root()), 5);
    }

    void dealingAgainBreaksOffATrick()
    {
        Stage<Player> stage("examples/cards/CardTable.qml");
        QVERIFY(stage.player.playUntil([&] { return playableCard(stage.player); }, 5s));
        for (const auto moment : {100ms, 700ms, 2100ms, 2800ms}) {
            stage.player.click(playableCard(stage.player), {-30, 0});
            stage.player.clock.advance(moment);
            stage.player.click(stage.player.item("deal"));
            stage.player.clock.advance(4s);
            QCOMPARE(tricksTaken(stage.root()), 0);
            const QList<QQuickItem *> cards = stage.player.items("card");
            for (const QQuickItem *card : cards) {
                QCOMPARE(card->opacity(), 1);
                QCOMPARE(card->property("playable"), card->property("faceUp"));
            }
            QVERIFY(playableCard(stage.player));
        }
    }

    void theWorldsOfTheControlsPagePauseIndependently()
    {
        Stage<Player> stage("examples/controls/ControlsPage.qml");
        const auto travel = [&](const QString &world) {
            auto *insect = stage.player.item(world)->findChild<Node2D *>("insect");
            const double before = insect->x();
            engineOf(insect)->advance(1s);
            return std::abs(insect->x() - before);
        };
        stage.player.click(stage.player.item("pond")->findChild<QQuickItem *>("pause"));
        QCOMPARE(travel("pond"), 0);
        QVERIFY(travel("orchard") > 1);

        stage.player.click(stage.player.item("join"));
        defaultEngine(stage.scene.qml()).advance(50ms);
        QCOMPARE(stage.player.item("mascot")->property("animation"), "cheer");
    }
};

WAGGLE_SUITE(PagesTest)
#include "tst_pages.moc"
