#include "inspector/inspector_suite.h"
#include "transitions/transition_scene.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

using namespace std::chrono_literals;

class LayoutInspection : public InspectorSuite
{
    Q_OBJECT

private Q_SLOTS:
    void listsTunesAndReplaysALayoutMotion()
    {
        TransitionScene scene(*engine, "width: 10; height: 10; LayoutMotion { engine: clock }");
        const auto shownX = [&] { return scene->mapToScene({}).x(); };
        QSignalSpy frames(window.get(), &QQuickWindow::afterAnimating);
        scene->setParentItem(window->contentItem());
        QVERIFY(frames.wait());

        scene->setX(100);
        QCOMPARE(column("tweens.rows", "kind"), QStringList{"spring"});
        QCOMPARE(column("tweens.rows", "place"), QStringList{"Scene.qml:2"});
        select("tweens", 0);
        call("tweens.sheet", "edit", QString("bounce"), QString("0.6"));
        call("tweens.sheet", "copyAsQml");
        QCOMPARE(QGuiApplication::clipboard()->text(), "LayoutMotion { response: 0.4; bounce: 0.6 }");
        engine->advance(220ms);
        QVERIFY(shownX() > 120);
        call("tweens.sheet", "scrub", 0.0);
        QCOMPARE(shownX(), 0.0);
        call("tweens.sheet", "kill");
        QCOMPARE(shownX(), 100.0);

        call("tweens.sheet", "edit", QString("response"), QString("0.8"));
        call("tweens.sheet", "replay");
        QCOMPARE(shownX(), 0.0);
        QVERIFY(engine->settle());
        scene->setX(0);
        engine->advance(440ms);
        QVERIFY(shownX() < -20);

        scene.destroy();
        call("tweens.sheet", "edit", QString("bounce"), QString("0"));
        call("tweens.sheet", "replay");
        QCOMPARE(engine->tweens().size(), 0);
    }
};

WAGGLE_SUITE(LayoutInspection)
#include "tst_layout_inspection.moc"
