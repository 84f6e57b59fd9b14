#include "dashboard.h"
#include "demo/player.h"
#include "editor/editor_window.h"
#include "pictures.h"
#include "viewer/inspector_dock.h"
#include "viewer/main_window.h"
#include "viewer/page.h"
#include "viewer/theme.h"

#include <QQuickWidget>

using namespace std::chrono_literals;
using namespace waggle::app;

namespace {

void present(QWidget &window)
{
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("a window did not open");
}

void recordDashboard()
{
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    Dashboard dashboard(engine);
    present(dashboard);
    saveLoop("widgets", 50, [&](int) {
        engine.advance(loopStep);
        return dashboard.grab().toImage();
    });
}

void recordGame()
{
    MainWindow window;
    window.showDemo(0);
    present(window);

    auto *page = window.findChild<Page *>();
    GamePlayer player(page->scene()->root(), *page->scene()->engines().first());
    const auto playUntil = [&](const char *node, const char *property, const QVariant &value) {
        const auto done = [&] { return player.node(node)->property(property) == value; };
        for (int move = 0; move < 300 && !done(); ++move) {
            player.makeAMove();
            player.playUntil(done, 200ms);
        }
        if (!done())
            qFatal("the game never came to %s of %s", property, node);
    };
    const auto provoke = [&](const char *wasp) {
        for (int move = 0; move < 300 && !player.node(wasp)->property("angry").toBool(); ++move) {
            player.clickToward(player.node(wasp));
            player.clock.advance(100ms);
        }
    };

    auto *dock = window.findChild<InspectorDock *>();
    player.press(Qt::Key_Return);
    playUntil("beetle", "visible", true);

    const QSize fullSize = window.size();
    dock->toggle()->setChecked(false);
    QTest::qWait(100);
    window.resize(window.size() - page->size() + QSize(600, 340));
    saveLoop("game", 60, [&](int) {
        player.clock.advance(loopStep);
        QTest::qWait(1);
        return page->grab().toImage();
    });
    window.resize(fullSize);
    dock->toggle()->setChecked(true);
    dock->findChild<QQuickWidget *>()->rootObject()->setProperty("view", "states");
    QTest::qWait(100);

    playUntil("bee", "pollen", 1);
    provoke("wasp4");
    playUntil("bee", "stinging", true);
    player.clock.advance(50ms);
    QTest::qWait(500); // The inspector publishes on the wall clock.
    saveStill("game", window.grab().toImage());
}

void recordReasons()
{
    MainWindow window;
    window.resize(900, 460);
    window.open(WAGGLE_SOURCE_DIR "/tests/pictures/Reasons.qml");
    present(window);
    waggle::TestClock clock(*window.findChild<Page *>()->scene()->engines().first());
    saveLoop("reasons", 80, [&](int) {
        clock.advance(loopStep);
        QTest::qWait(110);
        return window.grab().toImage();
    });
}

void recordViewer()
{
    MainWindow window;
    window.resize(760, 440);
    window.open(WAGGLE_SOURCE_DIR "/resources/bee.aseprite");
    present(window);
    saveStill("viewer", window.grab().toImage());
}

void recordEditor()
{
    EditorWindow window;
    if (const auto error = window.open(WAGGLE_SOURCE_DIR "/app/demo/game/BeetleRig.qml"))
        qFatal("%s", qPrintable(error->message()));
    present(window);
    window.session().document().setCurrent(3);
    window.session().selectPart(6);
    window.session().setTime(300);
    QTest::qWait(100);
    saveStill("editor", window.grab().toImage());
}

} // namespace

void recordPrograms()
{
    recordDashboard();
    theme::apply();
    recordReasons();
    recordViewer();
    recordEditor();
    recordGame();
}
