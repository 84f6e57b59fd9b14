#include "core/diagnostics.h"

#include "core/warn_once.h"
#include "core/warning_listener.h"
#include "core/warning_mute.h"

#include <QLoggingCategory>
#include <QMutex>

#include <utility>

namespace waggle::detail {
namespace {

thread_local Location (*scriptLocator)() = nullptr;

const QLoggingCategory &categoryOf(Topic topic)
{
    static const QLoggingCategory categories[] = {
        QLoggingCategory("waggle.engine"),   QLoggingCategory("waggle.tween"),
        QLoggingCategory("waggle.clip"),     QLoggingCategory("waggle.sprite"),
        QLoggingCategory("waggle.animator"), QLoggingCategory("waggle.world"),
        QLoggingCategory("waggle.script")};
    return categories[int(topic)];
}

QString placed(Location where, const QString &message)
{
    return where.file ? toString(where) + ": " + message : message;
}

} // namespace

QString toString(Location where)
{
    return where.file ? QString::fromUtf8(where.file) + ':' + QString::number(where.line) : QString();
}

void setScriptLocator(Location (*locator)())
{
    scriptLocator = locator;
}

void warn(Topic topic, Location where, const QString &message)
{
    if (!where.file && scriptLocator)
        where = scriptLocator();
    if (WarningMute::isActive() || !WarnOnce::admits(toString(where) + message))
        return;
    WarningListener::tellAll(where, message);
    const QLoggingCategory &category = categoryOf(topic);
    if (!category.isWarningEnabled())
        return;
    QMessageLogger(where.file, where.line, nullptr, category.categoryName()).warning().noquote()
        << placed(where, message);
}

void hint(Topic topic, Location where, const QString &subject, const QString &message)
{
    if (!where.file && scriptLocator)
        where = scriptLocator();
    {
        static QMutex mutex;
        static QSet<QString> given;
        const QMutexLocker lock(&mutex);
        const QString key = toString(where) + subject;
        if (given.contains(key))
            return;
        given.insert(key);
    }
    if (const QLoggingCategory &category = categoryOf(topic); category.isInfoEnabled())
        QMessageLogger(where.file, where.line, nullptr, category.categoryName()).info().noquote()
            << placed(where, message);
}

void warnTooManyEvents(Topic topic, Location where)
{
    warn(topic, where, QString("more than %1 events in one frame; the rest are dropped").arg(maxEvents));
}

void warnOfCaughtException(Location where)
{
    try {
        throw;
    } catch (const std::exception &error) {
        warn(Topic::Engine, where, "a callback threw: " + QString::fromUtf8(error.what()));
    } catch (...) {
        warn(Topic::Engine, where, "a callback threw an exception");
    }
}

Q_NEVER_INLINE static void warnOfNesting(Location where)
{
    warn(Topic::Engine, where,
         QString("callbacks are nested more than %1 deep; the rest are dropped").arg(maxNestedCallbacks));
}

CallDepth::Nesting &CallDepth::nestingOfThread()
{
    thread_local Nesting nesting;
    return nesting;
}

CallDepth::CallDepth(Location where) : m_nesting(nestingOfThread())
{
    if (++m_nesting.depth > maxNestedCallbacks && !std::exchange(m_nesting.hasOverflowed, true))
        warnOfNesting(where);
}

} // namespace waggle::detail
