#include "models/session.h"

#include "script/script_engine.h"

namespace waggle::inspector {

Session::Session(QObject *parent) : QObject(parent), EngineUser(this)
{
    connect(&m_overlays, &Overlays::picked, this, [this](Node2D *node) { m_objects.reveal(*node); });
    connect(m_objects.sheet(), &PropertySheet::objectChanged, this,
            [this] { m_states.selectGraphOf(m_objects.sheet()->object()); });
}

Session::~Session()
{
    stopListening();
}

void Session::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    attach();
    Q_EMIT activeChanged();
}

void Session::setView(const QString &view)
{
    if (!views().contains(view))
        return warn(qml::Topic::Engine, unknownName("view", view, views()));
    if (std::exchange(m_view, view) == view)
        return;
    publish();
    Q_EMIT viewChanged();
}

std::array<Pane *, 6> Session::panes()
{
    return {&m_transport, &m_tweens, &m_objects, &m_states, &m_events, &m_overlays};
}

void Session::attach()
{
    Engine *wanted = m_active && scriptEngine() ? &scriptEngine()->engine() : nullptr;
    if (wanted != m_scope.engine())
        watch(wanted);
}

void Session::stopListening()
{
    m_subscriptions.clear();
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_timer.stop();
}

void Session::watch(Engine *engine)
{
    stopListening();
    m_scope.setEngine(nullptr);
    for (Pane *pane : panes())
        pane->publish();
    if (!engine)
        return;

    m_scope.setEngine(engine);
    m_subscriptions = {observe(*engine, m_transport), observe(*engine, m_events),
                       observe(*engine, *m_objects.sheet())};
    m_connections << connect(engine, &QObject::destroyed, this, [this] { watch(nullptr); });
    for (const auto signal : {&Engine::pausedChanged, &Engine::timeScaleChanged, &Engine::settingsChanged})
        m_connections << connect(engine, signal, &m_transport, &Pane::changed);

    constexpr int millisecondsPerTick = 100;
    m_timer.start(millisecondsPerTick, this);
    Q_EMIT m_transport.changed();
    publish();
}

void Session::timerEvent(QTimerEvent *)
{
    constexpr int ticksPerSearch = 10;
    if (++m_ticks % ticksPerSearch == 0)
        m_scope.findViews();
    publish();
    m_events.endTick(); // This comes last, because pausing the engine runs user code.
}

void Session::publish()
{
    if (!m_scope.engine())
        return;
    m_scope.inspected().catchUp();
    Pane *showing = panes()[views().indexOf(m_view)];
    m_overlays.setSelection(showing == &m_objects ? m_objects.sheet()->object() : nullptr);
    if (showing != &m_overlays)
        showing->publish();
    m_overlays.publish();
}

} // namespace waggle::inspector
