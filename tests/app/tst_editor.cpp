#include "editor_suite.h"

#include "editor/ease_curve.h"
#include "viewer/main_window.h"
#include "viewer/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>

using namespace waggle;
using namespace waggle::app;
using namespace std::chrono_literals;

class EditorTest : public EditorSuite
{
    Q_OBJECT

    static constexpr const char *wave = "arm rotation: 0=0 200=1 400=0";

private Q_SLOTS:
    void handlesMoveTurnAndScaleWithAutoKey()
    {
        open();
        scrubTo(610);
        clickScene({60, 11});
        QCOMPARE(session().parts()[session().part()].path, "body/arm");
        drag(stage(), stage().positionOf(Handle::Turn), stage().fromScene({41, 40}), Qt::ShiftModifier);
        QCOMPARE(keys(), QString(wave) + " 600=1.5708");
        QCOMPARE(colorAt({41.5, 33}), QColor("blue"));

        clickScene({5, 5});
        drag(stage(), stage().fromScene({5, 5}), stage().fromScene({15, 5}));
        drag(stage(), stage().positionOf(Handle::Scale), stage().fromScene({70, 20}));
        QCOMPARE(keys(),
                 QString(wave)
                     + " 600=1.5708; body x: 0=0 600=10; body scaleX: 0=1 600=2; body scaleY: 0=1 600=1");
        QCOMPARE(document().undoStack().count(), 3);
        scrubTo(300);
        QCOMPARE(partValue("x"), 5);
    }

    void itemsWorkAsNodesDo()
    {
        open(R"(import QtQuick; import Waggle
                Rectangle {
                    width: 200; height: 100
                    Rectangle { id: card; x: 20; y: 40; width: 60; height: 20; color: "blue" }
                    ClipPlayer { source: "rig.json" }
                })",
             "{'waggle': 1, 'clips': {'flip': {'duration': 400, 'loop': true}}}");
        scrubTo(200);
        clickScene({30, 45});
        type("angle", "90");
        QCOMPARE(keys(), "card rotation: 0=0 200=90 400=0");
        QCOMPARE(colorAt({45, 75}), QColor("blue"));
        QCOMPARE(colorAt({25, 45}), QColor("white"));

        // The two ends of a loop stay equal.
        press(Qt::Key_Home);
        type("angle", "10");
        QCOMPARE(keys(), "card rotation: 0=10 200=90 400=10");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(onDisk().contains("\"waggle\": 2"));
    }

    void withoutAutoKeyAPoseWaitsForK()
    {
        open();
        press(Qt::Key_A);
        scrubTo(800);
        clickScene({5, 5});
        type("y", "7");
        QCOMPARE(partValue("y"), 7);
        QCOMPARE(keys(), wave);
        press(Qt::Key_Right);
        QCOMPARE(partValue("y"), 0);
        type("y", "8");
        press(Qt::Key_K);
        QCOMPARE(keys(), QString(wave) + "; body y: 0=0 850=8");
    }

    void keysAreSelectedMovedScaledCopiedAndDeleted()
    {
        open();
        QWidget &view = *sheet().viewport();
        drag(view, sheet().positionOf(0, 400), sheet().positionOf(0, 290));
        QCOMPARE(keys(), "arm rotation: 0=0 200=1 300=0");
        drag(view, sheet().positionOf(1, 500), sheet().positionOf(0, 100));
        drag(view, sheet().gripOf(true),
             sheet().gripOf(true) + sheet().positionOf(0, 200) - sheet().positionOf(0, 0));
        QCOMPARE(keys(), "arm rotation: 0=0 200=1 500=0");

        press(Qt::Key_C, Qt::ControlModifier);
        scrubTo(650);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(keys(), "arm rotation: 0=0 200=1 500=0 650=1 950=0");
        clickSheet(0, 0, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QCOMPARE(keys(), "arm rotation: 200=1 500=0");
        drag(view, sheet().positionOf(0, 200), sheet().positionOf(0, 500));
        QCOMPARE(keys(), "arm rotation: 500=1");

        for (int step = 0; step < 5; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(keys(), wave);
        QVERIFY(!window->isWindowModified());
    }

    void aKeysValueIsTypedInDegreesAndABadOneIsRefused()
    {
        open();
        clickSheet(0, 200);
        QCOMPARE(field("value").property("text"), "57.3°");
        type("value", "-90");
        QCOMPARE(partValue("angle"), -1.5708);
        type("value", "upward");
        QCOMPARE(field("value").property("text"), "-90°");
        QCOMPARE(document().undoStack().count(), 1);
    }

    void anEaseIsNamedOrDraggedAndLeavesTheWayOnAlone()
    {
        open();
        clickSheet(0, 200);
        type("ease", "quadIn");
        scrubTo(100);
        QCOMPARE(partValue("angle"), 0.25);
        scrubTo(300);
        COMPARE_NEAR(partValue("angle"), 0.5, 1e-9);

        EaseCurve &curve = *window->findChild<EaseCurve *>();
        drag(curve, curve.positionOf(0), {-50, -50});
        QCOMPARE(session().clip()->tracks[0].easeTo(1), "cubic-bezier(0, 1.5, 0.67, 0.33)");
        QCOMPARE(document().undoStack().count(), 2);
    }

    void eventsAndClipsAreAddedAndNamed()
    {
        open();
        QTest::mouseDClick(sheet().viewport(), Qt::LeftButton, {},
                           sheet().positionOf(EditedClip::eventRow, 250).toPoint());
        QVERIFY(field("eventName").hasFocus());
        type("eventName", "swish");
        type("value", "{\"loud\": true}");
        type("length", "2000");
        QTest::mouseClick(&field("Duplicate"), Qt::LeftButton);
        QTest::keyClicks(QApplication::focusWidget(), "greet");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(session().clip()->name, "greet");
        press(Qt::Key_S, Qt::ControlModifier);

        const Result<QList<Clip>> clips = loadClips(files->path("rig.json"));
        QVERIFY(clips && clips->size() == 3);
        const ClipSpec &spec = clips->at(1).spec();
        QCOMPARE(spec.duration.count(), 2);
        QCOMPARE(std::get<PropertyTrack>(spec.tracks[0]).keys[1].t, 0.2);
        QCOMPARE(QVariantList({spec.events[0].at, spec.events[0].name, spec.events[0].data}),
                 QVariantList({0.25, "swish", QVariantMap{{"loud", true}}}));
    }

    void playingLoopsOrStopsAtTheEnd()
    {
        open();
        press(Qt::Key_Space);
        session().play(1.25s);
        COMPARE_NEAR(session().time(), 250, 1e-6);
        press(Qt::Key_L);
        session().play(1s);
        QVERIFY(!session().isPlaying());
        QCOMPARE(session().time(), 1000);
    }

    void onionSkinShowsNearbyMomentsBehindThePose()
    {
        open();
        const QPointF tipLater =
            QPointF(40, 10) + QLineF::fromPolar(26, -qRadiansToDegrees(1000.0 / 6 / 200)).p2();
        QCOMPARE(colorAt(tipLater), theme::stage);
        press(Qt::Key_O);
        QVERIFY(colorAt(tipLater) != theme::stage);
        QCOMPARE(colorAt({66, 11.5}), QColor("blue"));
    }

    void slidersTryABlendWithoutChangingTheFile()
    {
        open();
        scrubTo(200);
        field<QComboBox>("blendTo").setCurrentText("lift");
        field<QSlider>("share").setValue(25);
        session().selectPart(1);
        QCOMPARE(partValue("y"), -2.5);
        session().selectPart(2);
        QCOMPARE(partValue("angle"), 0.75);
        QVERIFY(!field("angle").isEnabled());
        QVERIFY(!document().isModified());
    }

    void aSceneWithoutAPlayerStartsAFileAndIsNeverRewritten()
    {
        const QByteArray scene = QByteArray(nodeRig).replace("Mixer { source: \"rig.json\" }", "");
        open(scene, {});
        QVERIFY(field<QLabel>("notice").text().contains("Mixer { source: \"Rig.clips.json\" }"));
        clickScene({5, 5});
        press(Qt::Key_K);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadClips(files->path("Rig.clips.json"))->first().spec().tracks.size(), 3);
        QCOMPARE(onDisk("Rig.qml"), scene);
    }

    void aFileThatDoesNotLoadIsNotOpened()
    {
        writeJson("rig.json", "{'waggle': 2, 'clips': {'wave': {}}}");
        expectWarning("a clip needs a duration");
        const std::optional<Error> error = EditorWindow().open(files->write("Rig.qml", nodeRig));
        QVERIFY(error && error->cause.contains("a clip needs a duration"));
    }

    void itAsksBeforeLosingWork()
    {
        open();
        const QByteArray first = onDisk();
        type("x", "3");
        answer(QMessageBox::Cancel);
        QVERIFY(!window->close());
        QCOMPARE(onDisk(), first);
        answer(QMessageBox::Save);
        QVERIFY(window->close());
        QVERIFY(onDisk() != first);
    }

    void itNoticesAChangeOnDisk()
    {
        open();
        writeJson("rig.json", QString(waveClips).replace("'v': 1}", "'v': 2}"));
        QTRY_COMPARE(keys(), "arm rotation: 0=0 200=2 400=0");
        QVERIFY(!document().isModified());

        type("x", "3");
        writeJson("rig.json", waveClips);
        const QByteArray theirs = onDisk();
        QTRY_VERIFY(field("notice").isVisible());
        answer(QMessageBox::Cancel);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(onDisk(), theirs);
        QVERIFY(document().isModified());
    }

    void aSavedSceneIsShownAgainAndTheWorkStays()
    {
        open();
        clickScene({5, 5});
        type("x", "3");
        files->write("Rig.qml", QByteArray(nodeRig).replace("\"red\"", "\"lime\""));
        QTRY_COMPARE(colorAt({10, 4}), QColor("lime"));
        QCOMPARE(partValue("x"), 3);
        QVERIFY(document().isModified());
    }

    void theViewerOpensIt()
    {
        writeJson("rig.json", waveClips);
        MainWindow viewer;
        viewer.show();
        QVERIFY(QTest::qWaitForWindowActive(&viewer));
        viewer.open(files->write("Rig.qml", nodeRig));
        QTest::keyClick(viewer.windowHandle(), Qt::Key_E, Qt::ControlModifier);
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *editor = qobject_cast<EditorWindow *>(widget))
                window.reset(editor);
        }
        QVERIFY(window);
        QCOMPARE(keys(), wave);
    }
};

WAGGLE_SUITE(EditorTest)
#include "tst_editor.moc"
