#pragma once

#include "program_suite.h"

#include "editor/dope_sheet.h"
#include "editor/editor_window.h"
#include "editor/pose_stage.h"

#include <waggle/import/load_clips.h>

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>

/// Drives an editor window with the mouse and keys.
class EditorSuite : public ProgramSuite
{
protected:
    using Handle = waggle::app::PoseStage::Handle;

    /// A red body of 40 by 20, with a blue arm of 30 by 6 that turns about its left end at (40, 10).
    static constexpr const char *nodeRig = R"(import QtQuick; import Waggle
        Node2D {
            Rect2D {
                objectName: "body"; width: 40; height: 20; color: "red"
                Rect2D { id: arm; x: 40; y: 7; width: 30; height: 6; color: "blue"; origin: Qt.point(0, 0.5) }
            }
            Mixer { source: "rig.json" }
        })";
    /// `wave` has keys of the arm's angle at 0, 200 and 400 of 1,000 ms.
    static constexpr const char *waveClips =
        "{'waggle': 2, 'clips': {'wave': {'duration': 1000, 'tracks': [{'target': 'arm', 'prop': 'rotation', "
        "'keys':"
        " [{'time': 0, 'v': 0}, {'time': 200, 'v': 1}, {'time': '0.4s', 'v': 0}]}]},"
        " 'lift': {'duration': 500, 'tracks': [{'target': 'body', 'prop': 'y', 'keys': [{'t': 0, 'v': "
        "-10}]}]}}}";

    void setUp() override
    {
        window.reset();
        ProgramSuite::setUp();
    }

    void open(const QByteArray &scene = nodeRig, const QString &clips = waveClips)
    {
        if (!clips.isEmpty())
            writeJson("rig.json", clips);
        window = std::make_unique<waggle::app::EditorWindow>();
        const std::optional<waggle::Error> error = window->open(files->write("Rig.qml", scene));
        QVERIFY2(!error, qPrintable(error.value_or(waggle::Error()).message()));
        window->show();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    waggle::app::EditSession &session() const { return window->session(); }
    waggle::app::ClipDocument &document() const { return session().document(); }
    waggle::app::PoseStage &stage() const { return *window->findChild<waggle::app::PoseStage *>(); }
    waggle::app::DopeSheet &sheet() const { return *window->findChild<waggle::app::DopeSheet *>(); }
    template <class Widget = QWidget>
    Widget &field(const QString &name) const
    {
        return *window->findChild<Widget *>(name);
    }
    double partValue(const char *property) const
    {
        return session().partObject()->property(property).toDouble();
    }

    static void drag(QWidget &widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(&widget, Qt::LeftButton, modifiers, from.toPoint());
        for (const double share : {0.5, 1.0}) {
            const QPointF point = (from + (to - from) * share).toPoint();
            QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton,
                             Qt::LeftButton, modifiers);
            QApplication::sendEvent(&widget, &move);
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to.toPoint());
    }
    void clickScene(QPointF point) const
    {
        QTest::mouseClick(&stage(), Qt::LeftButton, {}, stage().fromScene(point).toPoint());
    }
    void clickSheet(int row, double time, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(sheet().viewport(), Qt::LeftButton, modifiers,
                          sheet().positionOf(row, time).toPoint());
    }
    void scrubTo(double time) const { clickSheet(waggle::app::DopeSheet::rulerRow, time); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }
    void type(const QString &name, const QString &text) const
    {
        field(name).setFocus();
        QTest::keyClick(&field(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field(name), text);
        QTest::keyClick(&field(name), Qt::Key_Return);
    }
    /// Answers the next question.
    void answer(QMessageBox::StandardButton button)
    {
        auto *poll = new QTimer(window.get());
        connect(poll, &QTimer::timeout, poll, [poll, button] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                poll->stop();
                box->button(button)->click();
            }
        });
        poll->start(1);
    }

    /// The tracks of the current clip: "arm angle: 0=0 200=1; body x: 0=5".
    QString keys() const
    {
        QStringList rows;
        for (const waggle::app::EditedTrack &track : session().clip()->tracks) {
            QString &row = rows.emplaceBack(track.target() + ' ' + track.property() + ':');
            for (const waggle::app::Mark &key : track.keys)
                row += QString(" %1=%2").arg(key.time).arg(
                    waggle::detail::SpecView(key.json.value(u"v")).toVariant().toString());
        }
        return rows.join("; ");
    }
    QByteArray onDisk(const QString &name = "rig.json") const
    {
        QFile file(files->path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    QColor colorAt(QPointF point) const
    {
        return stage().grab().toImage().pixelColor(stage().fromScene(point).toPoint());
    }

    std::unique_ptr<waggle::app::EditorWindow> window;
};
