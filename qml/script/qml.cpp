#include <waggle/qml.h>

#include "script/engine_user.h"
#include "script/script_engine.h"

namespace waggle {

QObject *scriptEngine(Engine &engine, QQmlEngine &qml)
{
    return qml::ScriptEngine::frontOf(&engine, qml);
}

Engine *engineOf(QObject *object)
{
    if (auto *user = dynamic_cast<qml::EngineUser *>(object))
        object = user->engine();
    const auto *front = qobject_cast<qml::ScriptEngine *>(object);
    return front ? &front->engine() : qobject_cast<Engine *>(object);
}

Engine &defaultEngine(QQmlEngine &qml)
{
    return qml::ScriptEngine::singleton(qml).engine();
}

} // namespace waggle
