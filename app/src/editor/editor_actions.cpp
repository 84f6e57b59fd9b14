// The editor's menus, keys and tool bar.

#include "editor/dope_sheet.h"
#include "editor/editor_window.h"
#include "editor/key_edits.h"
#include "editor/pose_stage.h"

#include <QComboBox>
#include <QMenuBar>
#include <QToolBar>

namespace waggle::app {

using Settings = EditSession::Settings;

QAction *EditorWindow::addSetting(QMenu &menu, const QString &text, QKeyCombination key,
                                  bool Settings::*setting)
{
    QAction *action = menu.addAction(text, key, this, [this, setting](bool isOn) {
        m_session.changeSettings([&](Settings &settings) { settings.*setting = isOn; });
    });
    action->setCheckable(true);
    action->setChecked(m_session.settings().*setting);
    return action;
}

void EditorWindow::createFileActions()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] {
        m_stage->setFocus(); // A field gives up what is being typed.
        save();
    });
    menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &EditorWindow::saveAs);
    menu->addSeparator();
    menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
}

void EditorWindow::createEditActions()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(this);
    QAction *redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();

    const auto copy = [this] {
        if (m_session.clip() && selectedTimes(*m_session.clip()))
            m_copied = copySelection(*m_session.clip());
    };
    menu->addAction(tr("Cu&t"), QKeySequence::Cut, this, [this, copy] {
        copy();
        m_document.editClip(tr("Cut"), removeSelection);
    });
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, copy);
    menu->addAction(tr("&Paste at the Playhead"), QKeySequence::Paste, this, [this] {
        if (m_session.clip())
            m_document.edit(tr("Paste"),
                            [this](EditedClips &file) { paste(file, m_copied, m_session.time()); });
    });
    menu->addAction(tr("&Delete"), this, [this] { m_document.editClip(tr("Delete"), removeSelection); })
        ->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, [this] {
        m_document.select(
            [](EditedClip &clip) { selectWhere(clip, [](int, const Mark &) { return true; }); });
    });
    menu->addSeparator();
    m_toolBar->addActions({menu->addAction(tr("&Key"), Qt::Key_K, &m_session, &EditSession::keyPose),
                           menu->addAction(tr("&Event"), Qt::Key_E, &m_session, &EditSession::addEvent),
                           addSetting(*menu, tr("Auto-ke&y"), Qt::Key_A, &Settings::autoKey)});
}

void EditorWindow::createPlayActions()
{
    QMenu *menu = menuBar()->addMenu(tr("&Play"));
    QAction *play = menu->addAction(tr("&Play"), Qt::Key_Space, &m_session, &EditSession::setPlaying);
    play->setCheckable(true);
    connect(&m_session, &EditSession::changed, play,
            [this, play] { play->setChecked(m_session.isPlaying()); });
    QAction *first = m_toolBar->actions().first();
    m_toolBar->insertActions(first, {play, addSetting(*menu, tr("&Loop"), Qt::Key_L, &Settings::loops)});
    m_toolBar->insertSeparator(first);
    menu->addSeparator();
    menu->addAction(tr("Step &Back"), Qt::Key_Left, this, [this] { m_session.stepTime(-1); });
    menu->addAction(tr("Step &Forward"), Qt::Key_Right, this, [this] { m_session.stepTime(1); });
    menu->addAction(tr("P&revious Key"), Qt::SHIFT | Qt::Key_Left, this, [this] { m_session.goToMark(-1); });
    menu->addAction(tr("&Next Key"), Qt::SHIFT | Qt::Key_Right, this, [this] { m_session.goToMark(1); });
    menu->addAction(tr("&Start"), Qt::Key_Home, this, [this] { m_session.setTime(0); });
    menu->addAction(tr("&End"), Qt::Key_End, this, [this] { m_session.setTime(m_session.duration()); });
}

void EditorWindow::createViewActions()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    m_toolBar->addSeparator();
    m_toolBar->addAction(addSetting(*menu, tr("&Onion Skin"), Qt::Key_O, &Settings::onionSkin));
    menu->addSeparator();
    menu->addAction(tr("&Fit the Picture"), Qt::Key_F, m_stage, &PoseStage::fit);
    menu->addAction(tr("Zoom &In"), QKeySequence::ZoomIn, this, [this] { m_stage->zoomBy(1.5); });
    menu->addAction(tr("Zoom O&ut"), QKeySequence::ZoomOut, this, [this] { m_stage->zoomBy(1 / 1.5); });
    menu->addAction(tr("&Stretch the Time Line"), Qt::Key_Plus, this, [this] { m_sheet->zoomBy(1.5); });
    menu->addAction(tr("S&hrink the Time Line"), Qt::Key_Minus, this, [this] { m_sheet->zoomBy(1 / 1.5); });

    auto *snap = new QComboBox;
    snap->setObjectName("snap");
    snap->setFocusPolicy(Qt::TabFocus);
    for (const int step : {0, 10, 25, 50, 100})
        snap->addItem(step == 0 ? tr("No snap") : tr("Snap to %1 ms").arg(step), step);
    snap->setCurrentIndex(snap->findData(int(m_session.settings().snap)));
    connect(snap, &QComboBox::currentIndexChanged, this, [this, snap] {
        m_session.changeSettings(
            [snap](Settings &settings) { settings.snap = snap->currentData().toDouble(); });
    });
    m_toolBar->addWidget(snap);
}

} // namespace waggle::app
