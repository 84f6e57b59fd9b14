#include "support/suite.h"

#include <waggle/qml.h>
#include <waggle/waggle.h>

#include <QProcess>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

using namespace std::chrono_literals;

/// C++ programs that hold QML.
class QmlHostTest : public Suite
{
    Q_OBJECT

    static std::unique_ptr<QObject> create(QQmlEngine &qml, const QByteArray &text,
                                           const QVariantMap &properties = {})
    {
        QQmlComponent component(&qml);
        component.setData("import QtQuick; import Waggle\n" + text, QUrl("file:///Host.qml"));
        std::unique_ptr<QObject> object(component.createWithInitialProperties(properties));
        if (!object)
            qFatal("%s", qPrintable(component.errorString()));
        return object;
    }

    static void collect(QQmlEngine &qml)
    {
        qml.collectGarbage();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private Q_SLOTS:
    void anEngineMadeInCppIsGivenToAViewAndScripted()
    {
        waggle::Engine engine(waggle::Engine::Driver::Manual);
        waggle::Node2D *node = engine.createNode({.width = 10, .height = 10});
        QQmlEngine qml;
        const auto view = create(qml, R"(WorldView {
            Node2D { x: 50 }
            Component.onCompleted: engine.to(engine.world.nodeAt(5, 5), { y: 100 }, { duration: 1, ease: "linear" })
        })",
                                 {{"engine", QVariant::fromValue(&engine)}});
        collect(qml);
        engine.step(500ms);
        QCOMPARE(node->y(), 50);
        QCOMPARE(engine.world().size(), 2);
        QCOMPARE(waggle::engineOf(view.get()), &engine);
        QCOMPARE(view->property("engine").value<QObject *>(), waggle::scriptEngine(engine, qml));
    }

    void eitherEngineMayGoFirst()
    {
        for (const bool scriptsGoFirst : {true, false}) {
            auto engine = std::make_unique<waggle::Engine>(waggle::Engine::Driver::Manual);
            auto qml = std::make_unique<QQmlEngine>();
            auto view = create(*qml, R"(WorldView { Component.onCompleted: {
                const sprite = engine.createAnimatedSprite(null, { animations: { a: { frames: [0, 1] } } });
                const node = engine.createNode({ animator: engine.createAnimator(sprite).add("a", { onExit() {} }).start() });
                engine.to({ x: 0 }, { x: 1 }, { repeat: -1, onFinished() {} });
                engine.every(0.1, () => node.x++);
            } })",
                               {{"engine", QVariant::fromValue(engine.get())}});
            engine->step(1s);
            QCOMPARE(engine->tweens().size() + engine->world().size(), 2);
            if (!scriptsGoFirst)
                engine.reset();
            view.reset();
            qml.reset();
            if (scriptsGoFirst) {
                engine->step(1s);
                QCOMPARE(engine->tweens().size() + engine->world().size(), 0);
            }
        }
    }

    void aHandleInACycleWithItsCallbackAndTargetIsFreed()
    {
        QQmlEngine qml;
        const auto root = create(qml, R"(QtObject { function start() {
            const target = { x: 0 };
            return target.tween = Waggle.to(target, { x: 1 }, { onComplete: () => target.tween.progress });
        } })");
        waggle::Engine &engine = waggle::defaultEngine(qml);
        engine.setDriver(waggle::Engine::Driver::Manual);
        QList<QPointer<QObject>> handles;
        for (int i = 0; i < 100; ++i) {
            QVariant handle;
            QMetaObject::invokeMethod(root.get(), "start", Q_RETURN_ARG(QVariant, handle));
            handles.append(handle.value<QObject *>());
        }
        collect(qml);
        QCOMPARE(handles.count(nullptr), 0);
        QVERIFY(engine.settle());
        collect(qml);
        QVERIFY(handles.count(nullptr) >= 99); // The last may linger in a register of the script engine.
    }

    void aTestClockStepsQmlTimersAndAnimations()
    {
        QQmlEngine qml;
        waggle::TestClock clock(waggle::defaultEngine(qml));
        const auto root = create(qml, R"(Item {
            id: root
            Timer { interval: 3000; running: true; onTriggered: slide.start() }
            NumberAnimation { id: slide; target: root; property: "x"; to: 100; duration: 1000 }
        })");
        clock.advance(2900ms, 10);
        QCOMPARE(root->property("x"), 0.0);
        clock.advance(600ms, 10);
        QCOMPARE(root->property("x"), 50.0);
    }

    void aClickFindsTheSamePlaceAtEveryPixelRatio_data()
    {
        QTest::addColumn<QString>("ratio");
        for (const char *ratio : {"1", "1.5", "2"})
            QTest::newRow(ratio) << ratio;
    }
    /// The ratio is fixed when a program starts, so each has a process of its own.
    void aClickFindsTheSamePlaceAtEveryPixelRatio()
    {
        QFETCH(QString, ratio);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", ratio);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"qml_host", "aClickFindsItsPlaceInTheWorld"});
        QVERIFY(process.waitForFinished(-1));
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, process.readAll());
    }

    void aClickFindsItsPlaceInTheWorld()
    {
        QQmlEngine qml;
        waggle::TestClock clock(waggle::defaultEngine(qml));
        const auto root = create(qml, R"(Window {
            id: window
            property point clicked
            width: 400; height: 300; visible: true
            WorldView {
                anchors.fill: parent
                Camera2D { id: cam; zoom: 2; target: ({ x: 1000, y: 500 }) }
                TapHandler { onTapped: p => window.clicked = cam.screenToWorld(p.position.x, p.position.y) }
            }
        })");
        auto *window = qobject_cast<QQuickWindow *>(root.get());
        QVERIFY(QTest::qWaitForWindowExposed(window));
        QCOMPARE(window->devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        clock.step(10ms);
        QTest::mouseClick(window, Qt::LeftButton, {}, {300, 76});
        QCOMPARE(root->property("clicked"), QPointF(1050, 463));
    }
};

WAGGLE_SUITE(QmlHostTest)
#include "tst_qml_host.moc"
