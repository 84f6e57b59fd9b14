#include "cli/commands.h"
#include "editor/editor_window.h"
#include "scene/scene.h"
#include "viewer/main_window.h"
#include "viewer/scene_graph.h"
#include "viewer/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QQuickWindow>
#include <QSettings>

using namespace waggle::app;

namespace {

/// One that needs no display.
std::unique_ptr<QCoreApplication> createApplicationFor(const Request &request, int &argc, char **argv)
{
    // A Lottie file may have text in the system's fonts, which Qt gives only to a QGuiApplication.
    const bool mayNeedFonts = request.command == Request::Command::Render
                              && QStringList{"json", "lottie", "tgs"}.contains(
                                  QFileInfo(request.file).suffix(), Qt::CaseInsensitive);
    if (!Scene::isSceneFile(request.file) && !mayNeedFonts)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    return std::make_unique<QGuiApplication>(argc, argv);
}

int showWindow(const Request &request)
{
    chooseSceneGraph();
    theme::apply();
    QSettings settings("Waggle", "waggle");
    MainWindow window;
    window.restoreLayout(settings);
    if (request.file.isEmpty())
        window.showDemo(0);
    else
        window.open(request.file);
    window.show();
    const int code = QApplication::exec();
    window.saveLayout(settings);
    return code;
}

int showEditor(const Request &request)
{
    chooseSceneGraph();
    theme::apply();
    EditorWindow window;
    if (const std::optional<waggle::Error> error = window.open(request.file)) {
        QTextStream err(stderr);
        return int(reportBadFile(*error, err));
    }
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    QImageReader::setAllocationLimit(512); // Megabytes: the largest image that the readers take, at 16 bits.
    const Request request = parseCommandLine(QStringList(argv, argv + argc));
    if (request.command == Request::Command::View || request.command == Request::Command::Edit) {
        const QApplication application(argc, argv);
        return request.command == Request::Command::View ? showWindow(request) : showEditor(request);
    }
    const auto application = createApplicationFor(request, argc, argv);
    QTextStream out(stdout);
    QTextStream err(stderr);
    return int(runCommand(request, out, err));
}
