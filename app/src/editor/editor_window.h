#pragma once

#include "editor/edit_session.h"

#include <QMainWindow>

class QComboBox;
class QLabel;

namespace waggle::app {

class DopeSheet;
class PoseStage;

/// The clip editor. It writes one clip file, and only reads the scene.
class EditorWindow : public QMainWindow
{
    Q_OBJECT

public:
    EditorWindow();
    ~EditorWindow() override;

    /// It must have succeeded once before the window is shown.
    std::optional<Error> open(const QString &scenePath);
    EditSession &session() { return m_session; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void createPanes();
    // See editor_actions.cpp for these five.
    void createFileActions();
    void createEditActions();
    void createPlayActions();
    void createViewActions();
    QAction *addSetting(QMenu &menu, const QString &text, QKeyCombination key,
                        bool EditSession::Settings::*setting);

    std::optional<Error> loadScene(const QString &clipFile);
    void chooseRig(int index);
    void takeDiskVersion();
    void noticeDiskVersion();
    bool save();
    bool saveAs();
    bool write(const QString &path);
    /// False if the user wants to go on editing.
    bool settleChanges();
    void showNotice(const QString &text, bool offersReload = false);
    void refresh();

    EditSession m_session;
    ClipDocument &m_document = m_session.document();
    QString m_scenePath;
    QList<Rig> m_rigs;
    int m_rig = 0;
    FileWatcher m_sceneWatcher;
    EditedClip m_copied;
    QToolBar *m_toolBar;
    PoseStage *m_stage;
    DopeSheet *m_sheet;
    QComboBox *m_rigChoice;
    QWidget *m_notice;
    QLabel *m_noticeText;
    QWidget *m_reload = nullptr;
    QLabel *m_status;
};

} // namespace waggle::app
