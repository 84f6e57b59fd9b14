#include "viewer/main_window.h"

#include "editor/editor_window.h"
#include "viewer/demos.h"
#include "viewer/inspector_dock.h"
#include "viewer/page.h"
#include "wording.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QTextDocument>
#include <QToolBar>

namespace waggle::app {
namespace {

/// What it shows comes from users' files, so it must never be taken for markup.
QLabel *createPlainLabel(const char *name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setIndent(6);
    return label;
}

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : m_column(new QVBoxLayout), m_banner(createPlainLabel("error")), m_status(createPlainLabel("status")),
      m_summary(createPlainLabel("summary")), m_viewMenu(new QMenu(tr("&View"), this)),
      m_toolBar(addToolBar(tr("View"))), m_demos(new QActionGroup(this)), m_inspector(new InspectorDock(this))
{
    createDemoActions();
    createMenus();
    addDockWidget(Qt::RightDockWidgetArea, m_inspector);
    resizeDocks({m_inspector}, {440}, Qt::Horizontal);
    m_inspector->refresh();

    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->toggleViewAction()->setVisible(false);
    m_toolBar->setStyleSheet("QToolBar { border: none; padding: 3px; spacing: 2px }"
                             " QToolButton { min-width: 28px; padding: 3px 6px }");

    m_banner->setWordWrap(true);
    m_banner->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_banner->setStyleSheet("background: #7d2a2a; color: white; padding: 8px 4px");
    m_banner->hide();
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_banner);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_column);

    m_status->setSizePolicy(QSizePolicy::Ignored,
                            QSizePolicy::Preferred); // A long name must not widen the window.
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_summary);

    connect(&m_watcher, &FileWatcher::saved, this, &MainWindow::reload);
    setAcceptDrops(true);
    setWindowTitle("Waggle");
    resize(1280, 760);
}

void MainWindow::createDemoActions()
{
    for (const Demo &demo : demos()) {
        const auto index = int(m_demos->actions().size());
        QAction *action = m_demos->addAction(demo.title);
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        connect(action, &QAction::triggered, this, [this, index] { showDemo(index); });
    }
}

void MainWindow::createMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    file->addAction(tr("&Reload"), QKeySequence::Refresh, this, &MainWindow::reload);
    m_edit = file->addAction(tr("&Edit Clips"), Qt::CTRL | Qt::Key_E, this, &MainWindow::editClips);
    m_edit->setEnabled(false);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    menuBar()->addMenu(m_viewMenu);
    m_viewMenu->addAction(m_inspector->toggle());
    m_viewMenu->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_viewMenu->addSeparator();

    menuBar()->addMenu(tr("&Demo"))->addActions(m_demos->actions());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Waggle"), this, &MainWindow::showAbout);
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Waggle"),
        tr("Waggle %1, on Qt %2\n\nA 2D animation runtime for Qt. Drop a QML scene, a sprite sheet, a "
           "Tiled map or a clip file on the window to see it.")
            .arg(WAGGLE_VERSION, qVersion()));
}

void MainWindow::restoreLayout(const QSettings &settings)
{
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("docks").toByteArray());
    m_inspector->toggle()->setChecked(settings.value("inspector", true).toBool());
    m_inspector->refresh();
}

void MainWindow::saveLayout(QSettings &settings) const
{
    settings.setValue("geometry", saveGeometry());
    settings.setValue("docks", saveState());
    settings.setValue("inspector", m_inspector->toggle()->isChecked());
}

void MainWindow::showDemo(int index)
{
    const Demo demo = demos().at(index);
    const Result<Document> document = openDocument(demo.path).document;
    setError(document ? QString() : document.error().message());
    if (!document) {
        // The Panel needs the plugin for transitions. The page on show stays, and so does its mark.
        for (QAction *action : m_demos->actions())
            action->setChecked(action == m_shownDemo);
        return;
    }
    m_path.clear();
    m_watcher.watch({});
    m_showing = true;
    m_shownDemo = m_demos->actions().at(index);
    m_shownDemo->setChecked(true);
    setPage(createPage(*document));
    setWindowTitle("Waggle");
    m_status->setText(demo.help);
    m_summary->clear();
    m_summary->setToolTip({});
}

void MainWindow::open(const QString &path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const Opening opening = openDocument(absolute);
    setError(opening.document ? QString() : opening.document.error().message());
    const bool another = absolute != m_path;
    if (!opening.document && another && m_showing)
        return;

    m_path = absolute;
    m_watcher.watch(opening.files);
    setWindowTitle(tr("%1 — Waggle").arg(QFileInfo(absolute).fileName()));
    if (!opening.document)
        return;
    if (QAction *demo = std::exchange(m_shownDemo, nullptr))
        demo->setChecked(false);
    if (another || !m_page || !m_page->present(*opening.document))
        setPage(createPage(*opening.document));
    const QStringList &warnings = opening.warnings;
    m_summary->setText(summaryOf(*opening.document)
                       + (warnings.isEmpty() ? "" : ", " + counted(warnings.size(), "warning")));
    m_summary->setToolTip(warnings.isEmpty() ? "" : Qt::convertFromPlainText(warnings.join('\n')));
    m_showing = true;
}

/// The editor is a window of its own, and this one shows each version that it saves.
void MainWindow::editClips()
{
    auto editor = std::make_unique<EditorWindow>();
    if (const std::optional<Error> error = editor->open(m_path))
        return setError(error->message());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    editor.release()->show();
}

void MainWindow::reload()
{
    if (!m_path.isEmpty())
        open(m_path);
    else if (QAction *demo = m_demos->checkedAction())
        demo->trigger();
}

void MainWindow::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open"), QFileInfo(m_path).path(),
        tr("Scenes, sheets, maps, clips and Lottie files (*.qml *.aseprite *.ase *.json *.xml "
           "*.tmx *.tmj *.png *.lottie *.tgs);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void MainWindow::setPage(Page *page)
{
    delete std::exchange(m_page, page);
    m_column->addWidget(page, 1);
    m_viewMenu->addActions(page->actions());
    m_toolBar->clear();
    m_toolBar->addActions(m_demos->checkedAction() ? m_demos->actions() : page->actions());
    if (page->scene()) {
        m_toolBar->addSeparator();
        m_toolBar->addAction(m_inspector->toggle());
    }
    m_edit->setEnabled(page->scene() && !m_path.isEmpty());
    if (m_edit->isEnabled())
        m_toolBar->addAction(m_edit);
    m_inspector->setScene(page->scene());
    m_status->setText(page->status());
    connect(page, &Page::statusChanged, m_status, &QLabel::setText);
    page->setFocus();
}

void MainWindow::setError(const QString &message)
{
    m_banner->setText(message);
    m_banner->setVisible(!message.isEmpty());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Accepting a move would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event));
}

} // namespace waggle::app
