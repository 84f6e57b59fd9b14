#include "cli/commands.h"

#include <QApplication>

using namespace waggle::app;

int main(int argc, char **argv)
{
    QTextStream out(stdout);
    QTextStream err(stderr);
    const Request request = parseCommandLine(QStringList(argv, argv + argc));
    const QCoreApplication application(argc, argv);
    return int(runCommand(request, out, err));
}
