#include "cli/commands.h"
#include "viewer/main_window.h"
#include "viewer/theme.h"

#include <QApplication>
#include <QImageReader>

using namespace waggle::app;

int main(int argc, char **argv)
{
    QImageReader::setAllocationLimit(512); // Megabytes: the largest image that the readers take, at 16 bits.
    const Request request = parseCommandLine(QStringList(argv, argv + argc));
    if (request.command != Request::Command::View) {
        const QCoreApplication application(argc, argv);
        QTextStream out(stdout);
        QTextStream err(stderr);
        return int(runCommand(request, out, err));
    }

    const QApplication application(argc, argv);
    theme::apply();
    MainWindow window;
    if (!request.file.isEmpty())
        window.open(request.file);
    window.show();
    return QApplication::exec();
}
