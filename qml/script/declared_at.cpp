#include "script/bridge.h"

#include <QLoggingCategory>
#include <QMutex>
#include <QQmlContext>
#include <QQmlInfo>

namespace waggle::qml {
namespace {

thread_local Location *wanted = nullptr;
std::atomic<QtMessageHandler> usualHandler = nullptr;

void catchLocation(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (wanted)
        wanted->line = context.line;
    else if (const QtMessageHandler handler = usualHandler)
        handler(type, context, message);
}

} // namespace

// Qt's public API reveals where an object was declared only in a log message about it. So this sends one, and
// intercepts it before any other handler gets it.
Location declaredAt(const QObject *object)
{
    const QQmlContext *context = qmlContext(object);
    if (!context || !context->engine())
        return {};
    QQmlEngine &engine = *context->engine();
    Location where = locationOf(context->baseUrl().toString(), 0);

    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    const QSignalBlocker silence(engine);
    const bool prints = engine.outputWarningsToStandardError();
    engine.setOutputWarningsToStandardError(true);
    QLoggingCategory &category = *QLoggingCategory::defaultCategory();
    const bool showsInfo = category.isInfoEnabled();
    category.setEnabled(QtInfoMsg, true);
    wanted = &where;
    usualHandler = qInstallMessageHandler(catchLocation);
    qmlInfo(object) << "is here"; // An empty message would not be sent.
    qInstallMessageHandler(usualHandler);
    wanted = nullptr;
    category.setEnabled(QtInfoMsg, showsInfo);
    engine.setOutputWarningsToStandardError(prints);
    return where;
}

} // namespace waggle::qml
