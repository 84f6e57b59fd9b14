#include "inspector/inspector_suite.h"
#include "transitions/transition_scene.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace std::chrono_literals;

class InspectionTest : public InspectorSuite
{
    Q_OBJECT

    static constexpr auto tween = "Behavior on x { WaggleAnimation { engine: clock; duration: 100 } }";
    static constexpr auto group = R"(
        states: State { name: "on"; PropertyChanges { target: item; x: 100; y: 100; z: 100 } }
        transitions: Transition { to: "on"; reversible: true; SequentialAnimation {
            NumberAnimation { property: "z"; duration: 100 }
            WaggleAnimation { engine: clock; property: "x"; duration: 100 }
            WaggleSpring { engine: clock; property: "y" } } })";

    void edit(const QString &setting, const QString &text) const
    {
        call("tweens.sheet", "edit", setting, text);
    }

private Q_SLOTS:
    void listsEachWithItsLine()
    {
        const TransitionScene scene(*engine, group);
        scene->setState("on");
        engine->step(150ms);
        QCOMPARE(column("tweens.rows", "kind"), QStringList({"tween", "spring"}));
        QCOMPARE(column("tweens.rows", "place"), QStringList({"Scene.qml:6", "Scene.qml:7"}));
        QCOMPARE(column("tweens.rows", "keys"), QStringList({"x", "y"}));
        QCOMPARE(column("tweens.rows", "status"), QStringList({"running", "waiting"}));
        QCOMPARE(column("tweens.rows", "phase"), QStringList({"0.5", "0"}));
        QVERIFY(column("tweens.rows", "target")[0].endsWith("\"item\""));
    }

    void tunesThisRunAndTheNext()
    {
        const TransitionScene scene(*engine, tween);
        scene.set("x", 100);
        engine->step(50ms);
        select("tweens", 0);
        edit("duration", "1");
        edit("ease", "quadIn");
        QCOMPARE(column("tweens.sheet.settings", "value"), QStringList({"1", "quadIn"}));
        COMPARE_NEAR(scene->x(), 25, 1e-6);
        engine->step(300ms);
        COMPARE_NEAR(scene->x(), 64, 1e-6);
        QVERIFY(engine->settle());
        scene.set("x", 200);
        engine->step(100ms);
        COMPARE_NEAR(scene->x(), 101, 1e-6);
    }

    void tunesASpringAfterItsRun()
    {
        const TransitionScene scene(*engine, "Behavior on x { WaggleSpring { engine: clock } }");
        scene.set("x", 100);
        select("tweens", 0);
        QVERIFY(engine->settle());
        edit("bounce", "0.6");
        edit("response", "-1");
        QCOMPARE(column("tweens.sheet.settings", "value"), QStringList({"0.4", "0.6"}));
        scene.set("x", 0);
        engine->advance(0.2s);
        QVERIFY(scene->x() < -10);
    }

    void holdsAndScrubsTheWholeGroup()
    {
        const TransitionScene scene(*engine, group);
        scene->setState("on");
        select("tweens", 1);
        call("tweens.sheet", "togglePaused");
        QVERIFY(engine->settle(0s));
        engine->step(1s);
        QCOMPARE(scene->z(), 0.0);
        select("tweens", 0);
        call("tweens.sheet", "scrub", 0.255);
        COMPARE_NEAR(scene->x(), 25.5, 1e-6);
        QCOMPARE(scene->z(), 100.0);
        call("tweens.sheet", "togglePaused");
        engine->step(10ms);
        COMPARE_NEAR(scene->x(), 35.5, 1e-6);

        QVERIFY(engine->settle());
        scene->setState("");
        select("tweens", 0);
        call("tweens.sheet", "scrub", 0.25);
        COMPARE_NEAR(scene->x(), 75, 1e-6);
        QCOMPARE(scene->y(), 0.0);
    }

    void endsTheWholeGroup_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::newRow("complete") << QByteArray("complete");
        QTest::newRow("kill") << QByteArray("kill");
    }

    void endsTheWholeGroup()
    {
        QFETCH(QByteArray, button);
        const TransitionScene scene(*engine, group);
        scene->setState("on");
        select("tweens", 1);
        call("tweens.sheet", button);
        QCOMPARE(QList({scene->x(), scene->y(), scene->z()}), QList({100.0, 100.0, 100.0}));
        QCOMPARE(engine->tweens().size(), 0);
    }

    void replaysDuringAndAfterTheRun()
    {
        TransitionScene scene(*engine, tween);
        scene.set("x", 100);
        select("tweens", 0);
        for (int round = 0; round < 2; ++round) {
            engine->step(30ms);
            call("tweens.sheet", "replay");
            engine->step(40ms);
            COMPARE_NEAR(scene->x(), 40, 1e-6);
            QVERIFY(engine->settle());
            QCOMPARE(scene->x(), 100.0);
        }
        scene.destroy();
        edit("duration", "0.2");
        call("tweens.sheet", "replay");
        QVERIFY(engine->settle());
    }

    void copiesItsDeclaration()
    {
        const TransitionScene scene(*engine, group);
        scene->setState("on");
        select("tweens", 0);
        edit("ease", "backOut");
        call("tweens.sheet", "copyAsQml");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 R"(WaggleAnimation { duration: 100; ease: "backOut" })");
        select("tweens", 1);
        call("tweens.sheet", "copyAsQml");
        QCOMPARE(QGuiApplication::clipboard()->text(), "WaggleSpring { response: 0.4; bounce: 0 }");
        call("tweens.sheet", "copyAsCpp");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 R"(engine.spring(item, {{"y", 100}}, {.response = 0.4s, .bounce = 0});)");
    }

    void namesItAsTheWriterOfANodesProperty()
    {
        const TransitionScene scene(*engine, R"(Node2D { engine: clock; WaggleAnimation on y { to: 9 } })");
        select("objects", 0);
        QVERIFY(column("objects.sheet.rows", "writer").contains("tween at Scene.qml:2"));
    }
};

WAGGLE_SUITE(InspectionTest)
#include "tst_inspection.moc"
