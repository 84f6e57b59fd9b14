#include "engine_suite.h"

/// How a camera's zoom, dead zone, look-ahead and snap() work together.
class CameraTest : public EngineSuite
{
    Q_OBJECT

    void setUp() override
    {
        EngineSuite::setUp();
        camera = engine->createCamera({400, 300});
        engine->setCamera(camera);
    }

    /// Moves the node in 20 frames, and lets the camera come to rest.
    void move(double dx, double dy)
    {
        for (int frame = 0; frame < 20; ++frame) {
            node->setX(node->x() + dx / 20);
            node->setY(node->y() + dy / 20);
            step(1.0 / 60);
        }
        QVERIFY(engine->settle());
    }

    /// From the node to the middle of the view, in whole world pixels.
    QPoint lead() const { return (camera->viewBounds().center() - QPointF(node->x(), node->y())).toPoint(); }

    QString pose() const { return QString("%1 %2 %3").arg(camera->x()).arg(camera->y()).arg(camera->zoom()); }

    Camera *camera = nullptr;

private Q_SLOTS:
    void aZoomedDeadZoneAndLeadLeaveTheTargetInView()
    {
        node->setWidth(16);
        node->setHeight(16);
        camera->follow(node).setDeadZone({160, 100});
        camera->setZoom(4);
        for (const double lookAhead : {0, 200}) {
            camera->setLookAhead(lookAhead);
            for (const QPointF way : {QPointF(300, 0), QPointF(0, -300), QPointF(-300, 300)}) {
                move(way.x(), way.y());
                QVERIFY(camera->viewBounds().contains(node->worldBounds()));
            }
        }
        QCOMPARE(camera->deadZone(), QSizeF(160, 100));
    }

    void aSnapCentresTheTargetInItsDeadZone()
    {
        camera->follow(node).setDeadZone({200, 100});
        move(500, 500);
        QCOMPARE(lead(), QPoint(-100, -50));
        camera->snap();
        step(0.01);
        QCOMPARE(lead(), QPoint(0, 0));
    }

    void aJumpKeepsTheLeadToTheSide()
    {
        camera->follow(node).setLookAhead(24);
        move(-40, 0);
        move(0, -40);
        QCOMPARE(lead(), QPoint(-24, -24));
        move(0, 40);
        QCOMPARE(lead().x(), -24);
        move(40, 0);
        QCOMPARE(lead(), QPoint(24, 0));
    }

    void aLongClimbGivesUpTheLeadToTheSide()
    {
        camera->follow(node).setLookAhead(24);
        move(40, 0);
        move(0, -400);
        QCOMPARE(lead(), QPoint(0, -24));
    }

    void aRespawnIsNoMove()
    {
        camera->follow(node).setLookAhead(60);
        move(100, 0);
        node->setX(-2000);
        move(0, 0);
        QCOMPARE(lead(), QPoint(60, 0));
        node->setX(-2050);
        camera->snap();
        move(0, 0);
        QCOMPARE(lead(), QPoint(0, 0));
    }

    void aTweenOfPanAndZoomPassesThroughItsValues()
    {
        Tween shot = engine->to(camera, {{"x", 300}, {"y", 200}, {"zoom", 2}}, linear());
        step(0.5);
        QCOMPARE(pose(), "150 100 1.5");
        shot.complete();
        QCOMPARE(pose(), "300 200 2");
    }

    void aSpringOfPanAndZoomEndsOnItsGoals()
    {
        engine->spring(camera, {{"x", 300}, {"y", 200}, {"zoom", 2}}).complete();
        QCOMPARE(pose(), "300 200 2");
    }

    void aClipOfPanAndZoomEndsOnItsKeys()
    {
        define("shot",
               {.duration = 1s, .tracks = {ramp("x", 0, 300), ramp("zoom", 1, 2), ramp("y", 0, 200)}});
        engine->createClipPlayer(camera)->play("shot");
        step(0.5);
        QCOMPARE(pose(), "150 100 1.5");
    }

    void aTimelineThatPansAndZoomsAtOnceLandsOnBoth()
    {
        engine->timeline()
            .to(camera, {{"x", 300}, {"y", 200}}, linear())
            .to(camera, {{"zoom", 2}}, linear(), "<")
            .start()
            .complete();
        QCOMPARE(pose(), "300 200 2");
    }

    void aZoomThatGoesOnAfterAPanKeepsTheCentre()
    {
        engine->timeline()
            .to(camera, {{"zoom", 4}}, linear({}, 3s))
            .to(camera, {{"x", 300}, {"y", 200}}, linear(), "<")
            .start()
            .complete();
        QCOMPARE(pose(), "350 237.5 4");
        engine->timeline()
            .to(camera, {{"x", 0}, {"y", 0}}, linear())
            .set(camera, {{"zoom", 2}})
            .start()
            .complete();
        QCOMPARE(pose(), "-50 -37.5 2");
    }
};

WAGGLE_SUITE(CameraTest)
#include "tst_camera.moc"
