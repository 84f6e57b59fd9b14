#include "render/stage.h"
#include "support/letters.h"
#include "support/scratch.h"

#include <QElapsedTimer>

using namespace waggle;
using namespace std::chrono_literals;

namespace {

/// A window whose frames come when the test says so.
class HandFedWindow : public QWindow
{
public:
    void presentFrame()
    {
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(this, &request);
    }
};

/// Two drawings, green and blue.
Node2D *addBlinker(Engine &engine, double fps)
{
    QImage page(2, 1, QImage::Format_RGB32);
    page.setPixel(0, 0, 0xff00ff00);
    page.setPixel(1, 0, 0xff0000ff);
    Node2D *node = engine.createNode({.width = 8, .height = 8});
    node->setSprite(engine.createAnimatedSprite(
        *SpriteSheet::fromGrid(page, {1, 1}),
        {.animations = {{.name = "blink", .frames = {0, 1}, .fps = fps, .loop = true}}}, node));
    return node;
}

/// Lets the redraws that are already owed happen.
void drain(Stage &stage)
{
    for (int before = -1; std::exchange(before, stage.redraws) != stage.redraws;)
        QTest::qWait(100);
    stage.redraws = 0;
}

} // namespace

/// These run in real time, so they bound what may happen, and never ask that it happen quickly.
class DriversTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void vsyncCountsMeasuredTime()
    {
        Stage stage;
        Engine &engine = *stage.engine;
        engine.setMaxDelta(1h);
        Node2D *node = engine.createNode({.sheet = plainSheet(0xff00ff00)});
        const Tween tween = engine.to(node, {{"x", 100}}, {.duration = 300ms});
        QElapsedTimer clock;
        clock.start();
        engine.setDriver(Engine::Driver::VSync);
        QTRY_VERIFY(tween.finished());
        QVERIFY(clock.elapsed() >= 299);
        QCOMPARE(stage.grab().pixel(QPoint(104, 4) * stage.window.devicePixelRatio()), 0xff00ff00);
    }

    void vsyncStepsWithAFrameOfTheWindowButNotWithABurstOfThem()
    {
        HandFedWindow window;
        Engine engine(Engine::Driver::VSync);
        engine.setWindow(&window);
        engine.setMaxFps(5);
        engine.to(engine.createNode(), {{"x", 1}}, {.duration = 1h});
        // No event loop runs, so the timer cannot be what steps it.
        QTest::qSleep(210);
        window.presentFrame();
        QCOMPARE(engine.time().frame, 1);
        QVERIFY(engine.time().elapsed >= 200ms);

        QElapsedTimer clock;
        clock.start();
        for (int i = 0; i < 100; ++i)
            window.presentFrame();
        QVERIFY(engine.time().frame <= 1 + clock.elapsed() / 100);
    }

    void vsyncFallsBackToTheTimer_data()
    {
        QTest::addColumn<bool>("deleted");
        QTest::newRow("no frames come") << false;
        QTest::newRow("the window is gone") << true;
    }

    void vsyncFallsBackToTheTimer()
    {
        QFETCH(bool, deleted);
        auto window = std::make_unique<HandFedWindow>();
        Engine engine(Engine::Driver::VSync);
        engine.setWindow(window.get());
        const Tween tween = engine.to(engine.createNode(), {{"x", 1}}, {.duration = 150ms});
        if (deleted)
            window.reset();
        QTRY_VERIFY(tween.finished());
    }

    void maxFpsIsACeiling_data() { addDrivers(); }
    void maxFpsIsACeiling()
    {
        QFETCH(bool, vsync);
        const Stage stage;
        Engine &engine = *stage.engine;
        engine.setMaxFps(20);
        const Tween tween = engine.to(engine.createNode(), {{"x", 1}}, {.duration = 1s});
        engine.setDriver(vsync ? Engine::Driver::VSync : Engine::Driver::Timer);
        QTRY_VERIFY(tween.finished());
        QVERIFY2(engine.time().frame <= 21, QByteArray::number(engine.time().frame));
    }

    void maxFpsAlsoLimitsTheFramesOfTheWindow()
    {
        Stage stage;
        Engine &engine = *stage.engine;
        engine.setMaxFps(4);
        engine.to(engine.createNode({.sheet = plainSheet(0xff00ff00)}), {{"x", 1000}}, {.duration = 1min});
        drain(stage);
        engine.setDriver(Engine::Driver::VSync);
        QTRY_VERIFY(engine.time().frame >= 4);
        // One frame of the window steps the engine, and the change may ask for another.
        QVERIFY2(stage.redraws <= 3 * engine.time().frame, QByteArray::number(stage.redraws));
    }

    void aHiddenItemThatAnEffectShowsIsKeptUpToDate_data()
    {
        QTest::addColumn<QByteArray>("source");
        const QByteArray sprite =
            R"(source: "strip.png"; frameWidth: 1; width: 8; height: 8; frame: view.frame)";
        const QByteArray world =
            "width: 8; height: 8; engine: Engine { driver: Engine.Manual } Sprite2D {" + sprite + "}";
        QTest::newRow("view") << "WorldView { id: hidden; visible: false;" + world + "}";
        QTest::newRow("batched view")
            << "WorldView { id: hidden; visible: false; renderer: WorldView.Batched;" + world + "}";
        QTest::newRow("item around a view")
            << "Item { id: hidden; visible: false; width: 8; height: 8; WorldView {" + world + "} }";
        QTest::newRow("sprite") << "SpriteItem { id: hidden; visible: false;" + sprite + "}";
    }

    void aHiddenItemThatAnEffectShowsIsKeptUpToDate()
    {
        QFETCH(QByteArray, source);
        const Scratch scratch;
        QVERIFY(pictureOf("abcd").save(scratch.path("strip.png")));
        source.replace("strip.png", QUrl::fromLocalFile(scratch.path("strip.png")).toEncoded());
        Stage stage(
            "id: view; property int frame; property bool shows\n" + source
            + "ShaderEffectSource { x: 20; width: 8; height: 8; sourceItem: view.shows ? hidden : null }");
        drain(stage);
        stage.view->setProperty("frame", 1);
        drain(stage);
        stage.view->setProperty("frame", 2);
        QTest::qWait(100);
        QCOMPARE(stage.redraws.load(), 0);

        stage.view->setProperty("shows", true);
        for (const int frame : {2, 3, 0}) {
            stage.view->setProperty("frame", frame);
            QTRY_COMPARE(stage.grab().pixel(24, 4), colorOf(char('a' + frame)));
        }
    }

    void itWakesOnlyWhenSomethingIsDue_data() { addDrivers(); }
    void itWakesOnlyWhenSomethingIsDue()
    {
        QFETCH(bool, vsync);
        const Stage stage;
        Engine &engine = *stage.engine;
        int drawings = 0;
        int alarms = 0;
        Node2D *node = addBlinker(engine, 5);
        connect(node->sprite(), &AnimatedSprite::frameChanged, node, [&drawings] { ++drawings; });
        engine.after(300ms, [&alarms] { ++alarms; });
        const Tween jump = engine.to(node, {{"x", 1}}, {.duration = 0s, .delay = 500ms});
        engine.setDriver(vsync ? Engine::Driver::VSync : Engine::Driver::Timer);
        QTRY_VERIFY(drawings >= 3 && alarms == 1 && jump.finished());
        // A frame for each drawing, the alarm and the jump, and the one in which it learnt what to wait for.
        QVERIFY2(engine.time().frame <= drawings + 3, QByteArray::number(engine.time().frame));

        node->remove();
        QTest::qWait(100);
        const qint64 frames = engine.time().frame;
        QTest::qWait(250);
        QCOMPARE(engine.time().frame, frames);
    }

    void whatIsOutOfSightIsNotRedrawnUntilItIsBack_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"node hidden", "view hidden", "window hidden", "window minimised"})
            QTest::newRow(how) << how;
    }

    void whatIsOutOfSightIsNotRedrawnUntilItIsBack()
    {
        QFETCH(QString, how);
        Stage stage;
        Node2D *node = addBlinker(*stage.engine, 1);
        const auto setShown = [&](bool shown) {
            if (how == "node hidden")
                node->setVisible(shown);
            else if (how == "view hidden")
                stage.view->setVisible(shown);
            else if (how == "window hidden")
                stage.window.setVisible(shown);
            else
                stage.window.setWindowStates(shown ? Qt::WindowNoState : Qt::WindowMinimized);
        };
        drain(stage);
        setShown(false);
        drain(stage);
        const std::vector<detail::DrawItem> before = stage.worldView().shown().items();
        stage.engine->step(1s);
        QTest::qWait(100);
        QCOMPARE(node->sprite()->frame(), 1);
        QCOMPARE(stage.redraws.load(), 0);
        QVERIFY(stage.worldView().shown().items() == before);

        setShown(true);
        QTRY_VERIFY(stage.redraws > 0 && stage.worldView().shown().items() != before);
        QCOMPARE(stage.grab().pixel(4, 4), 0xff0000ff);
    }

private:
    static void addDrivers()
    {
        QTest::addColumn<bool>("vsync");
        QTest::newRow("timer") << false;
        QTest::newRow("vsync") << true;
    }
};

WAGGLE_SUITE(DriversTest)
#include "tst_drivers.moc"
