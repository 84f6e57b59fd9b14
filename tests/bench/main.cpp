// Runs each group of measures in a process of its own: a scene graph can be chosen only once, and one group's
// heap must not shape the next one's.

#include "bench/bench.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>

namespace bench {
namespace {

struct Group {
    void (*run)();
    Graphics graphics;
};

QMap<QString, Group> &groups()
{
    static QMap<QString, Group> all;
    return all;
}

constexpr auto inProcessOption = "--in-process";

int runHere(const QString &name, int argc, char **argv)
{
    const Group group = groups().value(name);
    if (group.graphics == Graphics::Software) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
    qputenv("QSG_RENDER_LOOP", "basic");
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    const QApplication application(argc, argv);
    group.run();
    return 0;
}

bool runApart(const QString &name)
{
    reportHeading(name);
    QStringList command{QCoreApplication::applicationFilePath(), inProcessOption, name};
    if (groups().value(name).graphics == Graphics::OpenGL && qEnvironmentVariableIsEmpty("DISPLAY"))
        command = QStringList{"xvfb-run", "-a", "env", "QT_QPA_PLATFORM=xcb"} + command;
    const QString program = command.takeFirst();
    if (QProcess::execute(program, command) == 0)
        return true;
    qCritical("%s failed", qPrintable(name));
    return false;
}

} // namespace

bool enrol(const char *file, void (*run)(), Graphics graphics)
{
    groups().insert(QFileInfo(file).baseName(), {run, graphics});
    return true;
}

} // namespace bench

int main(int argc, char **argv)
{
    using namespace bench;
    if (argc == 3 && qstrcmp(argv[1], inProcessOption) == 0 && groups().contains(argv[2]))
        return runHere(argv[2], argc, argv);

    const QCoreApplication application(argc, argv);
    const QStringList names = argc > 1 ? QCoreApplication::arguments().mid(1) : groups().keys();
    if (!std::ranges::all_of(names, [](const QString &name) { return groups().contains(name); })) {
        qCritical("usage: %s [GROUP...]\ngroups: %s", argv[0], qPrintable(groups().keys().join(' ')));
        return 2;
    }
    return std::ranges::count_if(names, runApart) == names.size() ? 0 : 1;
}
