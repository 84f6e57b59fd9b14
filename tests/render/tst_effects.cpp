#include "render/stage.h"

/// The two back ends on composite modes, particles, rectangles and texts. Runs under Xvfb.
class EffectsTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void bothAgreeOverAnOpaqueColour_data()
    {
        QTest::addColumn<QString>("nodes");
        const QString shapes = R"(
            Rect2D { x: 10; y: 10; width: 70; height: 50; radius: 12; color: "#c0e08020"; border { width: 3; color: "navy" } }
            Rect2D { x: 50; y: 30; width: 90; height: 61; color: "#40c0ff"; alpha: 0.6; flash: 0.2 })";
        const QString particles = R"(
            Emitter2D { x: 80; y: 60; rate: 40; speed: [20, 70]; softness: 1; sizes: [24, 4]; alphas: [1, 0]
                        colors: ["gold", "tomato"]; seed: 1 })";
        for (const char *mode : {"Normal", "Add", "Multiply", "Screen"}) {
            const QString group = QString("Node2D { composite: Node2D.%1; %2 }").arg(mode);
            QTest::addRow("rectangles, %s", mode) << group.arg(shapes);
            QTest::addRow("particles, %s", mode) << group.arg(particles);
        }
        QTest::newRow("text") << R"(
            Text2D { x: 9; y: 9; text: "Waggle\n120"; font.pixelSize: 24; color: "gold"; outline.width: 2; alpha: 0.8 })";
        QTest::newRow("zoomed") << shapes + "Text2D { x: 50; y: 50; text: 'Bee' } Camera2D { zoom: 2.3 }";
        QTest::newRow("in a faded view")
            << "opacity: 0.5; Node2D { composite: Node2D.Multiply; " + shapes + "}";
    }

    void bothAgreeOverAnOpaqueColour()
    {
        QFETCH(QString, nodes);
        Stage stage("Component.onCompleted: color = '#506070'\n" + nodes.toUtf8());
        stage.engine->step(waggle::Seconds(1));
        const QImage painted = stage.grab("Painted");
        QVERIFY(pixelsOf(painted, painted.pixel(0, 0)) < painted.width() * painted.height() - 500);
        QCOMPARE(differingPixels(stage.grab("Batched"), painted, 3), 0);
    }

    void aChangedTextReachesTheScreenAndShapesShareADrawCall()
    {
        Stage stage(R"(property int score
            Rect2D { width: 60; height: 30; radius: 8 }
            Text2D { text: score }
            Rect2D { y: 40; width: 60; height: 30; border.width: 2 })");
        const QImage before = stage.grab("Batched");
        stage.view->setProperty("score", 88);
        const QImage after = stage.grab();
        QCOMPARE(stage.worldView().drawCalls(), 1);
        QVERIFY(differingPixels(after, before) > 20);
        QCOMPARE(differingPixels(after, stage.grab("Painted"), 3), 0);
    }
};

WAGGLE_SUITE(EffectsTest)
#include "tst_effects.moc"
