#include "script/engine_user.h"

#include "script/script_engine.h"

#include <waggle/qml.h>

#include <QQmlContext>
#include <QQuickItem>

namespace waggle::qml {

EngineUser::~EngineUser() = default;

QObject *EngineUser::outer(const QObject *object)
{
    const auto *item = qobject_cast<const QQuickItem *>(object);
    return item && item->parentItem() ? item->parentItem() : object->parent();
}

ScriptEngine *EngineUser::scriptEngine() const
{
    return m_inUse;
}

ScriptEngine *EngineUser::resolve() const
{
    QQmlEngine *qml = m_origin.bridge ? m_origin.bridge->js() : qmlEngine(m_self);
    if (!qml) // A factory made it, or the script engine is being destroyed.
        return qobject_cast<ScriptEngine *>(m_given);
    if (ScriptEngine *own = ScriptEngine::frontOf(m_given, *qml))
        return own;
    const EngineUser *above = around<EngineUser>(m_self);
    return above ? above->resolve() : &ScriptEngine::singleton(*qml);
}

QObject *EngineUser::engine()
{
    return m_complete ? m_inUse.data() : resolve();
}

void EngineUser::setEngine(QObject *engine)
{
    if (engine && !engineOf(engine))
        return warn(Topic::Engine, "`engine` takes an Engine");
    if (auto *user = dynamic_cast<EngineUser *>(engine))
        engine = user->engine();
    if (std::exchange(m_given, engine) != engine && m_complete)
        refreshAll(m_self);
}

Location EngineUser::where() const
{
    if (!m_where)
        m_where = declaredAt(m_self);
    if (!m_where->file && !m_origin.file.isEmpty())
        m_where = locationOf(m_origin.file.toString(), 0);
    return *m_where;
}

void EngineUser::complete()
{
    if (const QQmlContext *context = qmlContext(m_self); context && context->engine())
        m_origin = {Bridge::of(*context->engine()), context->baseUrl()};
    m_complete = true;
    refresh();
    watchInstantiators();
}

void EngineUser::completeIn(ScriptEngine &engine)
{
    m_given = m_inUse = &engine;
    m_complete = true;
    attach();
}

void EngineUser::refresh()
{
    if (!m_complete)
        return;
    const QPointer<QObject> alive(m_self);
    ScriptEngine *found = resolve();
    const bool changed = std::exchange(m_inUse, found) != found;
    if (found)
        attach();
    if (alive && changed)
        announceEngine();
}

void EngineUser::refreshAll(QObject *root)
{
    QList<QPointer<QObject>> objects{root};
    QSet<QObject *> seen{root};
    for (qsizetype i = 0; i < objects.size(); ++i) {
        if (auto *user = dynamic_cast<EngineUser *>(objects[i].data()))
            user->refresh();
        if (!objects[i])
            continue;
        QObjectList inside = objects[i]->children();
        if (const auto *item = qobject_cast<QQuickItem *>(objects[i]))
            for (QQuickItem *child : item->childItems())
                inside.append(child);
        for (QObject *object : std::as_const(inside)) {
            if (!seen.contains(object)) {
                seen.insert(object);
                objects.append(object);
            }
        }
    }
}

/// Watches the Instantiators among its descendants, unless a nearer declared type does.
void EngineUser::watchInstantiators()
{
    for (QObjectList objects = m_self->children(); !objects.isEmpty();) {
        QObject *object = objects.takeLast();
        if (object->inherits("QQmlInstantiator")) {
            new InstantiatorWatch(object);
            refreshAll(object);
        } else if (!dynamic_cast<EngineUser *>(object)) {
            objects += object->children();
        }
    }
}

InstantiatorWatch::InstantiatorWatch(QObject *instantiator) : QObject(instantiator)
{
    // Its class is private, so its signal can be reached only by name.
    connect(instantiator, SIGNAL(objectAdded(int,QObject*)), this, SLOT(adopt(int,QObject*)));
}

} // namespace waggle::qml
