#include "stage.h"
#include "support/heap.h"

using namespace std::chrono_literals;

#ifdef __SANITIZE_ADDRESS__
constexpr int hoursInADay = 3; // A whole one takes many minutes there.
#else
constexpr int hoursInADay = 24;
#endif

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
        for (int hour = 1; hour <= hoursInADay; ++hour) {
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
            if (hour == std::min(4, hoursInADay - 1))
                before = heapInUse();
        }
        VERIFY_HEAP_IS_FLAT(before, 128 << 10);
    }
};

WAGGLE_SUITE(DayTest)
#include "tst_day.moc"
