#pragma once

#include "viewer/file_watcher.h"

#include <QMainWindow>

class QActionGroup;
class QBoxLayout;
class QLabel;
class QSettings;

namespace waggle::app {

class InspectorDock;
class Page;

/// Shows one demo or one file at a time. A file is reloaded whenever it, or a file that it uses, is saved.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// A file that cannot be read shows its error, above whatever was shown before.
    void open(const QString &path);
    /// One of demos().
    void showDemo(int index);

    void restoreLayout(const QSettings &settings);
    void saveLayout(QSettings &settings) const;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createMenus();
    void createDemoActions();
    void showAbout();
    void chooseFile();
    void editClips();
    void reload();
    void setPage(Page *page);
    void setError(const QString &message);

    QString m_path;         ///< The file that is followed.
    bool m_showing = false; ///< Some version of it is on the page.
    FileWatcher m_watcher;
    Page *m_page = nullptr;
    QBoxLayout *m_column;
    QLabel *m_banner;
    QLabel *m_status;
    QLabel *m_summary;
    QMenu *m_viewMenu;
    QToolBar *m_toolBar;
    QActionGroup *m_demos;
    QAction *m_edit = nullptr;
    QAction *m_shownDemo = nullptr;
    InspectorDock *m_inspector;
};

} // namespace waggle::app
