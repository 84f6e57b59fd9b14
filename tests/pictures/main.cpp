// Plays the game in the program's window, and saves the pictures that `./dev pictures` puts in the README.

#include "demo/player.h"
#include "viewer/inspector_dock.h"
#include "viewer/main_window.h"
#include "viewer/page.h"
#include "viewer/theme.h"

#include <QApplication>
#include <QDir>
#include <QQuickWidget>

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
    const auto provoke = [&](const char *wasp) {
        for (int move = 0; move < 300 && !player.node(wasp)->property("angry").toBool(); ++move) {
            player.clickToward(player.node(wasp));
            player.clock.advance(100ms);
        }
    };

    auto *dock = window.findChild<InspectorDock *>();
    dock->findChild<QQuickWidget *>()->rootObject()->setProperty("view", "states");
    player.press(Qt::Key_Return);
    if (!playUntil("hive", "stored", 4) || !playUntil("bee", "pollen", 1))
        return 1;
    provoke("wasp4");
    if (!playUntil("bee", "stinging", true))
        return 1;
    player.clock.advance(50ms);
    QTest::qWait(500); // The inspector publishes on the wall clock.
    bool saved = window.grab().save(folder.filePath("window.png"));
    if (!playUntil("wasp4", "alive", false))
        return 1;

    dock->toggle()->setChecked(false);
    QTest::qWait(100);
    window.resize(window.size() - page->size() + QSize(600, 340));
    QTest::qWait(100);
    provoke("wasp3");
    for (int frame = 0; frame < 42; ++frame) {
        saved = saved && page->grab().save(folder.filePath(QString::asprintf("frame%03d.png", frame)));
        player.makeAMove();
        player.clock.advance(70ms);
    }
    return saved ? 0 : 1;
}
