#include "script/transitions_loader.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>
#include <QQmlEngine>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#endif

extern "C" void waggleRegisterTransitions(const char *uri);

namespace waggle::qml {
namespace {

#ifdef WAGGLE_CONTAINS_TRANSITIONS

void registerAnimationTypes()
{
    waggleRegisterTransitions(transitionsUri);
}

#else

/// The plugin lies beside this library. Windows looks for it where it found the library.
QString transitionsPluginPath()
{
    const QString name = QStringLiteral(WAGGLE_TRANSITIONS_FILE).arg(QLatin1String(qVersion()));
#ifdef Q_OS_UNIX
    if (Dl_info library{}; dladdr(transitionsUri, &library) && library.dli_fname)
        return QFileInfo(QFile::decodeName(library.dli_fname)).absoluteDir().filePath(name);
#endif
    return name;
}

// Found when the library is loaded, since its path may be relative to a directory that the program leaves.
const QString transitionsPlugin = transitionsPluginPath();

void registerAnimationTypes()
{
    QLibrary plugin(transitionsPlugin);
    if (const QFunctionPointer entry = plugin.resolve("waggleRegisterTransitions")) {
        reinterpret_cast<void (*)(const char *)>(entry)(transitionsUri);
    } else {
        for (const char *type : {"WaggleAnimation", "WaggleSpring"})
            qmlRegisterTypeNotAvailable(
                transitionsUri, 1, 0, type,
                QString("%1 needs a plugin that is built with the private headers of Qt %2. %3")
                    .arg(type, qVersion(), plugin.errorString()));
    }
}

#endif

} // namespace

void registerTransitions()
{
    registerAnimationTypes();
    qmlRegisterModule(transitionsUri, 1, 0);
}

} // namespace waggle::qml
