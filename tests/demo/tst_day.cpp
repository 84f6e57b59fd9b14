#include "stage.h"
#include "support/heap.h"

using namespace std::chrono_literals;

class DayTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    /// Every hour somebody plays a round to its end. For the rest of it the meadow lives on behind the menu,
    /// at one frame a second.
    void aDayOfTheGameLeavesMemoryFlat()
    {
        Stage<GamePlayer> stage("demo/game/Game.qml");
        GamePlayer &player = stage.player;
        const auto isPlaying = [&] { return stage.root().property("phase") == 1; };
        std::optional<qint64> before;
        for (int hour = 1; hour <= 24; ++hour) {
            player.press(Qt::Key_Return);
            QVERIFY(isPlaying());
            for (int move = 0; move < 1500 && isPlaying(); ++move) {
                player.makeAMove();
                player.clock.advance(200ms, 30);
            }
            QVERIFY(!isPlaying());
            player.clock.advance(hour * 1h - stage.engine().time().unscaledElapsed, 1);
            stage.window.grabWindow();
            collectGarbage(stage.scene.qml());
            if (hour == 4)
                before = heapInUse();
        }
        VERIFY_HEAP_IS_FLAT(before, 128 << 10);
    }
};

WAGGLE_SUITE(DayTest)
#include "tst_day.moc"
