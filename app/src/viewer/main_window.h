#pragma once

#include "viewer/file_watcher.h"

#include <QMainWindow>

class QBoxLayout;
class QLabel;

namespace waggle::app {

class Page;

/// Shows one file at a time, and reloads it whenever it, or a file that it uses, is saved.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// A file that cannot be read shows its error, above whatever was shown before.
    void open(const QString &path);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void chooseFile();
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
};

} // namespace waggle::app
