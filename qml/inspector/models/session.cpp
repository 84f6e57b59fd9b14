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
        return warn(detail::Topic::Engine, detail::unknownName("view", view, views()));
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
    if (wanted != (m_scope.engine() ? m_scope.engine()->q : nullptr))
        watch(wanted);
}

void Session::stopListening()
{
    if (const Ref<detail::Timebase> timebase = std::exchange(m_listedOn, {})) {
        for (detail::Journal *journal : journals())
            std::erase(timebase->journals, journal);
    }
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_warnings.reset();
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
    m_listedOn = m_scope.engine()->timebase;
    for (detail::Journal *journal : journals())
        m_listedOn->journals.push_back(journal);
    m_warnings.emplace([this](Location where, const QString &message) { m_events.warned(where, message); });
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
    m_events.settle(); // Last, because a pause runs user code.
}

void Session::publish()
{
    if (!m_scope.engine())
        return;
    m_scope.engine()->timebase->catchUp();
    Pane *showing = panes()[views().indexOf(m_view)];
    m_overlays.setSelection(showing == &m_objects ? m_objects.sheet()->object() : nullptr);
    if (showing != &m_overlays)
        showing->publish();
    m_overlays.publish();
}

} // namespace waggle::inspector
