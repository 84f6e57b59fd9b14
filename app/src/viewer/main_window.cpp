#include "viewer/main_window.h"

#include "viewer/page.h"
#include "wording.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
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
      m_toolBar(addToolBar(tr("View")))
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    file->addAction(tr("&Reload"), QKeySequence::Refresh, this, &MainWindow::reload);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menuBar()->addMenu(m_viewMenu);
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
    setPage(createStartPage());
    resize(1100, 720);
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
    if (another || !m_page->present(*opening.document))
        setPage(createPage(*opening.document));
    m_summary->setText(summaryOf(*opening.document));
    m_showing = true;
}

void MainWindow::reload()
{
    if (!m_path.isEmpty())
        open(m_path);
}

void MainWindow::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open"), QFileInfo(m_path).path(),
        tr("Sheets, maps and clips (*.aseprite *.ase *.json *.xml *.tmx *.tmj *.png);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void MainWindow::setPage(Page *page)
{
    delete std::exchange(m_page, page);
    m_column->addWidget(page, 1);
    m_viewMenu->addActions(page->actions());
    m_viewMenu->menuAction()->setVisible(!page->actions().isEmpty());
    m_toolBar->addActions(page->actions());
    m_toolBar->setVisible(!page->actions().isEmpty());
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
