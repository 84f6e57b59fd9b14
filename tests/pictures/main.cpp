// Plays the game in the program's window, and saves the pictures that `./dev pictures` puts in the README.

#include "demo/player.h"
#include "viewer/main_window.h"
#include "viewer/page.h"
#include "viewer/theme.h"

#include <QApplication>
#include <QDir>

using namespace std::chrono_literals;
using namespace waggle::app;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        qCritical("usage: waggle-pictures FOLDER");
        return 2;
    }
    const QDir folder(QApplication::arguments().at(1));
    theme::apply();
    MainWindow window;
    window.showDemo(0);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        return 1;

    auto *page = window.findChild<Page *>();
    GamePlayer player(page->scene()->root(), *page->scene()->engines().first());
    const auto playUntil = [&](const char *node, const char *property, const QVariant &value) {
        const auto done = [&] { return player.node(node)->property(property) == value; };
        for (int move = 0; move < 300 && !done(); ++move) {
            player.makeAMove();
            player.playUntil(done, 200ms);
        }
        return done();
    };
    player.press(Qt::Key_Return);
    if (!playUntil("bee", "laden", true))
        return 1;
    player.clickToward(player.node("hive"));
    if (!playUntil("hive", "stored", 1))
        return 1;
    QTest::qWait(500); // The inspector publishes on the wall clock.
    bool saved = window.grab().save(folder.filePath("window.png"));

    if (!playUntil("wasp1", "angry", true))
        return 1;
    for (int frame = 0; frame < 50; ++frame) {
        player.makeAMove();
        player.clock.advance(70ms);
        saved = saved && page->grab().save(folder.filePath(QString::asprintf("frame%03d.png", frame)));
    }
    return saved ? 0 : 1;
}
