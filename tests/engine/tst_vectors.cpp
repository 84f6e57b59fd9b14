#include "engine_suite.h"
#include "support/scratch.h"

#include <QQuaternion>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

class Solid : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QVector2D flat MEMBER flat)
    Q_PROPERTY(QVector3D position MEMBER position)
    Q_PROPERTY(QVector4D weights MEMBER weights)
    Q_PROPERTY(QQuaternion attitude MEMBER attitude)

public:
    QVector2D flat;
    QVector3D position;
    QVector4D weights;
    QQuaternion attitude;
};

class VectorsTest : public EngineSuite
{
    Q_OBJECT

    static QQuaternion aboutX(double degrees)
    {
        return QQuaternion::fromAxisAndAngle(1, 0, 0, float(degrees));
    }
    static QQuaternion aboutZ(double degrees)
    {
        return QQuaternion::fromAxisAndAngle(0, 0, 1, float(degrees));
    }
    /// About 0 if the two are the same rotation, and of the same length.
    static double gap(const QQuaternion &a, const QQuaternion &b)
    {
        return std::min((a - b).length(), (a + b).length());
    }
    /// Steps a millisecond, and measures how fast the solid has turned, in degrees a second.
    QVector3D spinOf(const Solid &solid)
    {
        const QQuaternion before = solid.attitude;
        step(0.001);
        const QQuaternion turn = solid.attitude * before.conjugated();
        return turn.vector() * std::copysign(qRadiansToDegrees(2000.0F), turn.scalar());
    }

private Q_SLOTS:
    void vectorsMovePartByPart()
    {
        Solid solid;
        engine->to(&solid,
                   {{"flat", QVector2D(2, 4)},
                    {&Solid::position, QVector3D(2, 4, 6)},
                    {"weights", {QVector4D(), QVector4D(1, 2, 3, 4), QVector4D()}}},
                   linear());
        step(0.5);
        QCOMPARE(solid.flat, QVector2D(1, 2));
        QCOMPARE(solid.position, QVector3D(1, 2, 3));
        QCOMPARE(solid.weights, QVector4D(1, 2, 3, 4));
        QVERIFY(engine->settle());
        engine->to(&solid, {{"position.z", 0}, {"weights.w", 9}});
        engine->spring(&solid, {{"flat", QVector2D(0.1F, 0.7F)}});
        QVERIFY(engine->settle());
        QCOMPARE(solid.flat, QVector2D(0.1F, 0.7F));
        QCOMPARE(solid.position, QVector3D(2, 4, 0));
        QCOMPARE(solid.weights, QVector4D(0, 0, 0, 9));
    }

    void aValueOfAnotherKindWarns()
    {
        Solid solid;
        expectWarning(R"("position" takes a 3D vector, not a point)");
        expectWarning(R"("attitude" takes a quaternion, not a 4D vector)");
        engine->to(&solid, {{"position", QPointF(1, 2)}, {"attitude", QVector4D()}});
        QVERIFY(engine->settle());
        QCOMPARE(solid.position, QVector3D());
    }

    void aQuaternionMovesBySlerpAndEndsExactly()
    {
        Solid solid;
        const QQuaternion from = QQuaternion::fromEulerAngles(10, 50, -30);
        const QQuaternion to = QQuaternion::fromEulerAngles(-70, 140, 20);
        engine->fromTo(&solid, {{"attitude", from}}, {{"attitude", to}}, linear());
        for (const float share : {0.25F, 0.5F, 0.75F}) {
            step(0.25);
            COMPARE_NEAR(gap(solid.attitude, QQuaternion::slerp(from, to, share)), 0, 1e-6);
        }
        step(0.25);
        QVERIFY(solid.attitude == to);
    }

    void aQuaternionTurnsFromAnyStart_data()
    {
        QTest::addColumn<QQuaternion>("from");
        QTest::addColumn<QQuaternion>("to");
        QTest::addColumn<double>("share");
        QTest::addColumn<QQuaternion>("expected");
        QTest::newRow("the short way") << aboutZ(350) << aboutZ(30) << 0.5 << aboutZ(10);
        QTest::newRow("past the end") << aboutZ(0) << aboutZ(100) << 1.2 << aboutZ(120);
        QTest::newRow("no way") << aboutZ(40) << aboutZ(40) << 0.5 << aboutZ(40);
        QTest::newRow("to its negative") << aboutZ(40) << -aboutZ(40) << 0.5 << aboutZ(40);
        QTest::newRow("not of length 1") << aboutZ(0) * 3 << aboutZ(90) / 2 << 0.5 << aboutZ(45);
        QTest::newRow("of length 0") << QQuaternion(0, 0, 0, 0) << aboutZ(90) << 0.5 << aboutZ(45);
    }

    void aQuaternionTurnsFromAnyStart()
    {
        QFETCH(QQuaternion, from);
        QFETCH(QQuaternion, to);
        QFETCH(double, share);
        QFETCH(QQuaternion, expected);
        QQuaternion value;
        engine->animate(from, to, [&](const QQuaternion &q) { value = q; },
                        {.ease = [share](double) { return share; }});
        step(0.1);
        COMPARE_NEAR(gap(value, expected), 0, 1e-6);
    }

    void aSpringTurnsAQuaternionAsItWouldAnAngle()
    {
        Solid solid;
        const Spring turn =
            engine->spring(&solid, {{"attitude", aboutX(150)}},
                           {.bounce = 0.6, .velocities = {{"attitude", QVector3D(-300, 0, 0)}}});
        const Spring angle = engine->spring(box.get(), {{"x", 150}}, {.bounce = 0.6, .velocity = -300});
        for (int i = 0; i < 10; ++i) {
            step(0.05);
            COMPARE_NEAR(gap(solid.attitude, aboutX(box->x)), 0, 1e-6);
            COMPARE_NEAR(turn.velocity(), angle.velocity(), 1e-2);
        }
        QVERIFY(engine->settle());
        QVERIFY(solid.attitude == aboutX(150));
    }

    void aSpringKeepsItsSpinWhenTheAxisChanges()
    {
        Solid solid;
        engine->to(&solid, {{"attitude", aboutX(170)}}, linear({}, 200ms));
        step(0.05);
        const QVector3D ofTween = spinOf(solid);
        const Spring spring = engine->spring(&solid, {{"attitude", aboutZ(120)}}, {.response = 2s});
        COMPARE_NEAR(ofTween.x(), 850, 1);
        COMPARE_NEAR((spinOf(solid) - ofTween).length(), 0, 10);
        step(0.1);
        const QVector3D ofSpring = spinOf(solid);
        spring.to(QQuaternion::fromEulerAngles(0, 100, 0));
        QVERIFY(ofSpring.length() > 200);
        COMPARE_NEAR((spinOf(solid) - ofSpring).length(), 0, 10);
    }

    void aClipFileHoldsVectorsAndQuaternions()
    {
        const Scratch folder;
        const auto load = [&](const QByteArray &position, const QByteArray &attitude) {
            return loadClips(
                folder.write("c.json", R"({"waggle": 1, "clips": {"tumble": {"duration": "1s", "tracks": [
                {"prop": "position", "keys": [{"t": 0, "v": {"vector": [0, 0, 0]}}, {"t": 1, "v": )"
                                           + position + R"(}]},
                {"prop": "attitude", "keys": [{"t": 0, "v": {"quaternion": [1, 0, 0, 0]}}, {"t": 1, "v": )"
                                           + attitude + "}]}]}}}"));
        };
        const auto clips = load(R"({"vector": [4, 8, 12]})", R"({"quaternion": [0.5, 0, 0, 0.8660254]})");
        QVERIFY2(clips, qPrintable(folder.errorOf(clips)));
        engine->clips().add(*clips);
        Solid solid;
        engine->createClipPlayer(&solid)->play("tumble");
        step(0.25);
        QCOMPARE(solid.position, QVector3D(1, 2, 3));
        COMPARE_NEAR(gap(solid.attitude, aboutZ(30)), 0, 1e-6);

        QCOMPARE(folder.errorOf(load(R"({"vector": [1]})", "0")),
                 "c.json: clips.tumble.tracks[0].keys[1].v.vector: expected 2 to 4 numbers, found 1");
        QVERIFY(folder.errorOf(load(R"({"vector": [1, 2, 3]})", R"({"quaternion": [1, 0, 0]})"))
                    .endsWith("expected 4 numbers, found 3"));
        QVERIFY(folder.errorOf(load(R"({"x": 1, "y": 2, "z": 3})", R"({"quaternion": [1, 0, 0, 0]})"))
                    .endsWith("it is a point, but the first key is a 3D vector"));
    }
};

WAGGLE_SUITE(VectorsTest)
#include "tst_vectors.moc"
