#include "editor/editor_window.h"

#include "document.h"
#include "editor/dope_sheet.h"
#include "editor/panels.h"
#include "editor/pose_stage.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>

namespace waggle::app {
namespace {

/// Names come from users' files, so they must never be taken for markup.
QLabel *createEditorLabel(const QString &name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// Panels below one another, each under its heading.
QWidget *createColumn(const QList<std::pair<QString, QWidget *>> &panels, const QList<int> &stretches)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 2, 8, 6);
    for (qsizetype i = 0; i < panels.size(); ++i) {
        auto *heading = new QLabel(panels[i].first);
        heading->setStyleSheet("font-weight: bold; margin-top: 4px");
        layout->addWidget(heading);
        layout->addWidget(panels[i].second, stretches[i]);
        if (QLayout *inner = panels[i].second->layout())
            inner->setContentsMargins({});
    }
    return column;
}

QSplitter *createSplitter(Qt::Orientation orientation, const QWidgetList &panes, const QList<int> &sizes,
                          int growing)
{
    auto *splitter = new QSplitter(orientation);
    for (QWidget *pane : panes)
        splitter->addWidget(pane);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

int ask(QWidget *parent, const QString &question, QMessageBox::StandardButtons answers)
{
    QMessageBox box(QMessageBox::Question, "Waggle", question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

} // namespace

EditorWindow::EditorWindow()
    : m_toolBar(new QToolBar), m_stage(new PoseStage(m_session)), m_sheet(new DopeSheet(m_session)),
      m_rigChoice(createChoice("clipFile")), m_notice(new QWidget), m_noticeText(createEditorLabel("notice")),
      m_status(createEditorLabel("status"))
{
    createPanes();
    createFileActions();
    createEditActions();
    createPlayActions();
    createViewActions();
    m_status->setIndent(6);
    statusBar()->addWidget(m_status, 1);
    resize(1280, 800);

    connect(&m_session, &EditSession::changed, this, &EditorWindow::refresh);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &EditorWindow::refresh);
    connect(&m_document, &ClipDocument::refused, this,
            [this](const QString &why) { statusBar()->showMessage(why, 8000); });
    connect(&m_document, &ClipDocument::changedOnDisk, this, &EditorWindow::noticeDiskVersion);
    connect(m_rigChoice, &QComboBox::activated, this, &EditorWindow::chooseRig);
    connect(&m_sceneWatcher, &FileWatcher::saved, this, [this] {
        if (const std::optional<Error> error = loadScene(m_rigs[m_rig].clipFile))
            showNotice(error->message());
    });
}

/// The views use the session, so they go first.
EditorWindow::~EditorWindow()
{
    m_session.disconnect();
    m_document.disconnect();
    delete centralWidget();
}

void EditorWindow::createPanes()
{
    m_noticeText->setWordWrap(true);
    m_noticeText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *reload = new QPushButton(tr("Load It"));
    auto *dismiss = new QPushButton(tr("Dismiss"));
    connect(reload, &QPushButton::clicked, this, &EditorWindow::takeDiskVersion);
    connect(dismiss, &QPushButton::clicked, m_notice, &QWidget::hide);
    m_reload = reload;
    auto *notice = new QHBoxLayout(m_notice);
    notice->addWidget(m_noticeText, 1);
    notice->addWidget(reload);
    notice->addWidget(dismiss);
    m_notice->setAutoFillBackground(true);
    m_notice->setBackgroundRole(QPalette::Highlight);
    m_notice->hide();

    const auto stacked = [](QWidget *above, QWidget *below) {
        auto *both = new QWidget;
        auto *layout = new QVBoxLayout(both);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(above);
        layout->addWidget(below, 1);
        return both;
    };
    QWidget *left = createColumn({{tr("Clips"), stacked(m_rigChoice, createClipPanel(m_session))},
                                  {tr("Parts"), createPartTree(m_session)}},
                                 {2, 3});
    QWidget *right = createColumn({{tr("Pose"), createPosePanel(m_session)},
                                   {tr("Selected keys"), createKeyPanel(m_session)},
                                   {tr("Try a blend"), createBlendPanel(m_session)}},
                                  {0, 1, 0});
    QSplitter *middle = createSplitter(
        Qt::Vertical, {stacked(m_notice, m_stage), stacked(m_toolBar, m_sheet)}, {440, 320}, 0);
    setCentralWidget(createSplitter(Qt::Horizontal, {left, middle, right}, {200, 820, 260}, 1));
}

// The scene

std::optional<Error> EditorWindow::open(const QString &scenePath)
{
    if (!Scene::isSceneFile(scenePath))
        return Error{.file = scenePath,
                     .cause = "the editor opens a QML scene, and finds the clip file in that"};
    m_scenePath = QFileInfo(scenePath).absoluteFilePath();
    std::optional<Error> error = loadScene({});
    m_stage->setFocus();
    return error;
}

/// Shows the rig of this clip file, or else the scene's first. After an error all stays as it was.
std::optional<Error> EditorWindow::loadScene(const QString &clipFile)
{
    const Opening opening = openDocument(m_scenePath, Scene::Clocks::Held);
    if (!opening.document)
        return opening.document.error();
    const Scene scene = std::get<Scene>(*opening.document);
    const QList<Rig> rigs = rigsIn(scene, m_scenePath);
    const auto index = int((std::ranges::find(rigs, clipFile, &Rig::clipFile) - rigs.begin()) % rigs.size());
    const Rig &rig = rigs[index];
    const bool isAnotherFile = rig.clipFile != m_rigs.value(m_rig).clipFile;
    if (isAnotherFile && !settleChanges())
        return std::nullopt;
    if (std::optional<Error> error = isAnotherFile ? m_document.open(rig.clipFile) : std::nullopt)
        return error;

    m_rigs = rigs;
    m_rig = index;
    m_rigChoice->clear();
    QStringList files = opening.files;
    for (const Rig &each : rigs) {
        m_rigChoice->addItem(QFileInfo(each.clipFile).fileName());
        files.removeIf(
            [&](const QString &file) { return QDir::cleanPath(file) == QDir::cleanPath(each.clipFile); });
    }
    m_rigChoice->setCurrentIndex(index);
    m_rigChoice->setVisible(rigs.size() > 1);
    m_sceneWatcher.watch(files);
    m_session.setRig(scene, *rig.target);
    if (isAnotherFile)
        m_stage->fit();
    if (!m_document.hasChangedOnDisk())
        showNotice(rig.advice);
    return std::nullopt;
}

void EditorWindow::chooseRig(int index)
{
    m_rigChoice->setCurrentIndex(m_rig);
    if (const std::optional<Error> error = loadScene(m_rigs[index].clipFile))
        showNotice(error->message());
}

// The clip file

void EditorWindow::noticeDiskVersion()
{
    if (m_document.isModified())
        showNotice(tr("%1 has changed on the disk, and you have changes of your own.")
                       .arg(QFileInfo(m_document.path()).fileName()),
                   true);
    else
        takeDiskVersion();
}

void EditorWindow::takeDiskVersion()
{
    const std::optional<Error> error = m_document.reload();
    showNotice(error ? error->message() : QString());
}

bool EditorWindow::save()
{
    if (m_document.path().startsWith(':'))
        return saveAs();
    const QString question =
        tr("%1 has changed on the disk. Replace it with your version?").arg(m_document.path());
    if (m_document.hasChangedOnDisk()
        && ask(this, question, QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return write(m_document.path());
}

bool EditorWindow::saveAs()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save As"), m_document.path(), tr("Clip files (*.json)"));
    return !path.isEmpty() && write(path);
}

bool EditorWindow::write(const QString &path)
{
    const std::optional<Error> error =
        Scene::isSceneFile(path) ? Error{.file = path, .cause = "a clip file cannot replace a scene"}
                                 : m_document.save(path);
    showNotice(error ? error->message() : m_rigs[m_rig].advice);
    refresh();
    return !error;
}

bool EditorWindow::settleChanges()
{
    if (QWidget *field = focusWidget())
        field->clearFocus(); // What is being typed counts as a change.
    if (!m_document.isModified())
        return true;
    const int answer = ask(this, tr("Save the changes to %1?").arg(QFileInfo(m_document.path()).fileName()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

/// Return in a field hands the keys back, so that Space plays and K keys again.
void EditorWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_stage->setFocus();
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(settleChanges());
}

void EditorWindow::showNotice(const QString &text, bool offersReload)
{
    m_noticeText->setText(text);
    m_reload->setVisible(offersReload);
    m_notice->setVisible(!text.isEmpty());
}

void EditorWindow::refresh()
{
    setWindowTitle(tr("%1[*] — Waggle").arg(QFileInfo(m_document.path()).fileName()));
    setWindowModified(m_document.isModified());
    m_status->setText(m_session.settings().blend.isOn() ? tr("Set both blend sliders to 0 to pose again")
                      : m_session.hasUnkeyed()
                          ? tr("K: key these changes · Esc: drop them")
                          : tr("Drag a part to move it, its round handle to turn it, its square one "
                               "to scale it · Shift: in steps · Double-click a row: add a key"));
}

} // namespace waggle::app
