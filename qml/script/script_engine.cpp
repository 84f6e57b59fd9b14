#include "script/script_engine.h"

#include "runtime/engine_data.h"

#include <QMetaMethod>
#include <QQmlComponent>

namespace waggle::qml {

ScriptEngine::ScriptEngine(QObject *parent) : ScriptEngine(new Engine, true, parent) {}

ScriptEngine::ScriptEngine(Engine *engine, bool owned, QObject *parent)
    : QObject(parent), m_engine(engine), m_ownsEngine(owned), m_time(*engine, this)
{
    connect(engine, &Engine::pausedChanged, this, &ScriptEngine::pausedChanged);
    connect(engine, &Engine::timeScaleChanged, this, &ScriptEngine::timeScaleChanged);
    connect(engine, &Engine::settingsChanged, this, &ScriptEngine::settingsChanged);
    connect(engine, &Engine::cameraChanged, this, &ScriptEngine::cameraChanged);
    connect(engine, &Engine::windowChanged, this, &ScriptEngine::windowChanged);
}

ScriptEngine::~ScriptEngine()
{
    if (!m_ownsEngine)
        return;
    // Its page is being unloaded, so the ids that its scripts' last callbacks would use are gone.
    for (const Ref<detail::Motion> &motion : detail::dataOf(*m_engine)->clock().motions.snapshot()) {
        if (motion->retainer)
            static_cast<Vault *>(motion->retainer)->close();
    }
    delete m_engine;
}

ScriptEngine *ScriptEngine::frontOf(QObject *object, QQmlEngine &qml)
{
    auto *engine = qobject_cast<Engine *>(object);
    if (!engine)
        return qobject_cast<ScriptEngine *>(object);
    for (ScriptEngine *known : engine->findChildren<ScriptEngine *>(Qt::FindDirectChildrenOnly)) {
        if (known->m_bridge->js() == &qml)
            return known;
    }
    auto *front = new ScriptEngine(engine, false, engine);
    front->m_bridge = Bridge::of(qml);
    connect(&qml, &QObject::destroyed, front, [front] { delete front; });
    return front;
}

ScriptEngine &ScriptEngine::singleton(QQmlEngine &qml)
{
    static const int type = [&qml] {
        // C++ may ask before any QML has imported the module, which is what registers its types.
        if (qmlTypeId("Waggle", 1, 0, "Waggle") < 0)
            QQmlComponent(&qml).setData("import Waggle; Engine {}", {});
        return qmlTypeId("Waggle", 1, 0, "Waggle");
    }();
    ScriptEngine &engine = *qml.singletonInstance<DefaultEngine *>(type);
    if (!engine.m_bridge)
        engine.m_bridge = Bridge::of(qml);
    return engine;
}

Bridge &ScriptEngine::bridge()
{
    if (!m_bridge)
        m_bridge = Bridge::of(this);
    return *m_bridge;
}

void ScriptEngine::setWindow(QWindow *window)
{
    detail::dataOf(*m_engine)->driver.setWindow(window, detail::WindowSource::Property);
}

void ScriptEngine::setTimeScale(double scale)
{
    // A tween may write this on every frame, so the caller is looked up only for a warning.
    m_engine->setTimeScale(scale, std::isfinite(scale) && scale >= 0 ? Location() : bridge().caller());
}

ScriptWorld *ScriptEngine::world()
{
    if (!m_world)
        m_world = new ScriptWorld(m_engine->world(), &bridge(), this);
    return m_world;
}

ScriptClips *ScriptEngine::clips()
{
    if (!m_clips)
        m_clips = new ScriptClips(detail::dataOf(*m_engine)->world->clips, &bridge(), this);
    return m_clips;
}

void ScriptEngine::step(const QJSValue &seconds)
{
    m_engine->step(toSeconds(seconds), bridge().caller());
}

void ScriptEngine::advance(const QJSValue &seconds, double fps)
{
    m_engine->advance(toSeconds(seconds), fps, bridge().caller());
}

bool ScriptEngine::settle(const QJSValue &limit)
{
    return m_engine->settle(isMissing(limit) ? Seconds(60) : toSeconds(limit), bridge().caller());
}

void ScriptEngine::hitStop(const QJSValue &seconds)
{
    m_engine->hitStop(seconds.isNumber() ? toLength(seconds, {}) : toSecondsOrWarn(seconds));
}

QVariantList ScriptEngine::stillRunning() const
{
    QVariantList all;
    for (const Activity &activity : m_engine->stillRunning())
        all.append(QVariantMap{{"what", activity.what},
                               {"file", QString::fromUtf8(activity.where.file)},
                               {"line", activity.where.line}});
    return all;
}

// The engine stays awake while `updated` is connected, so the relay exists only while somebody listens here.

void ScriptEngine::connectNotify(const QMetaMethod &signal)
{
    if (!m_updates && signal == QMetaMethod::fromSignal(&ScriptEngine::updated))
        m_updates = connect(m_engine, &Engine::updated, this, &ScriptEngine::relayUpdate);
}

void ScriptEngine::relayUpdate(double dt)
{
    if (receivers(SIGNAL(updated(double))) > 0)
        Q_EMIT updated(dt);
    else
        disconnect(std::exchange(m_updates, {}));
}

} // namespace waggle::qml
