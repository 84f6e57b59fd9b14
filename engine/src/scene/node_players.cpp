#include "scene/node_players.h"

#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {

NodePlayers::Listeners &NodePlayers::ensureListeners()
{
    if (!m_listeners)
        m_listeners = std::make_unique<Listeners>();
    return *m_listeners;
}

QObject *NodePlayers::object() const
{
    return m_node.q;
}

quint64 NodePlayers::creationNumber() const
{
    return m_node.serial;
}

WorldData *NodePlayers::world() const
{
    return m_node.world();
}

void NodePlayers::dismissWithHandlers()
{
    // Spans exit while the handlers are still there to hear of it.
    dismiss();
    if (!m_listeners)
        return;
    while (!m_listeners->followers.empty()) {
        NodeFollower *follower = m_listeners->followers.back();
        m_listeners->followers.pop_back();
        follower->nodeRemoved();
    }
    for (const auto &handler : std::exchange(m_listeners->handlers, {}))
        handler->id = 0;
}

void NodePlayers::relaySignals(bool isListenedTo)
{
    if (isListenedTo)
        ensureListeners().needRelays = true;
    if (!m_listeners || !m_listeners->needRelays || !m_node.q)
        return;
    const auto relay = [node = m_node.q](const auto *sender, auto signal, void (Node2D::*nodeSignal)()) {
        if (sender)
            QObject::connect(sender, signal, node, nodeSignal, Qt::UniqueConnection);
    };
    const auto *player = clip() ? static_cast<const ClipPlayer *>(clip()->q) : nullptr;
    const Animator *graph = machine() ? machine()->q : nullptr;
    relay(player, &ClipPlayer::playingChanged, &Node2D::clipChanged);
    relay(player, &ClipPlayer::progressChanged, &Node2D::clipProgressChanged);
    relay(graph, &Animator::currentChanged, &Node2D::stateChanged);
    relay(graph, &Animator::statesChanged, &Node2D::stateChanged);
    relay(graph, &Animator::timeInStateChanged, &Node2D::stateTimeChanged);
}

Animator *NodePlayers::installMachine(Animator &machine)
{
    const Ref<NodeData> keep(&m_node);
    m_node.q->clipPlayer();
    Animator *old = setMachine(*dataOf(machine));
    relaySignals(false);
    return old;
}

void NodePlayers::buildMachine(AnimatorData &machine, const MachineSpec &spec, Location where)
{
    for (MachineSpec::State state : spec.states) {
        state.options.clip = state.options.clip.value_or(QString());
        machine.addState(state.name, state.options, where);
    }
    for (const MachineSpec::Transition &t : spec.transitions) {
        if (t.on.isEmpty() && !t.when)
            warn(Topic::Animator, where, QString("the transition to \"%1\" needs `on` or `when`").arg(t.to));
        else
            machine.addTransition(t.from.names, t.to, t.on, t.when, t.options, where);
    }
    const bool known = !spec.initial.isEmpty() && machine.spec().find(spec.initial, where) >= 0;
    if (m_node.alive())
        machine.start(known ? spec.initial : QString(), where);
}

int NodePlayers::addHandler(const QString &name, Callback<const NodeEvent &> function, Location where)
{
    const int id = ++ensureListeners().lastHandler;
    m_listeners->handlers.push_back(std::make_shared<Handler>(Handler{id, name, std::move(function), where}));
    return id;
}

void NodePlayers::removeHandler(int id)
{
    auto &handlers = ensureListeners().handlers;
    const auto found = std::find_if(handlers.begin(), handlers.end(),
                                    [&](const auto &handler) { return handler->id == id; });
    if (found == handlers.end())
        return;
    (*found)->id = 0;
    handlers.erase(found);
}

PlayerHost::Work NodePlayers::ownWork() const
{
    const Drawable *drawable = m_node.drawable();
    return {.pace = {m_node.rate, m_node.unscaled}, .needsHost = drawable && drawable->needsTime()};
}

void NodePlayers::advanceOwnWork(double dt)
{
    const Ref<NodeData> keep(&m_node);
    if (!m_node.drawable()->advance(dt))
        return;
    m_node.flag->raise();
    m_node.drawable()->sendSignals();
}

void NodePlayers::creditOwnWork(double dt)
{
    m_node.drawable()->advance(dt);
}

void NodePlayers::reportOwnWork(Agenda &agenda, Pace pace) const
{
    const Drawable &drawable = *m_node.drawable();
    agenda.add({drawable.untilChange(), pace, drawable.comesToAnEnd()},
               [&] { return drawable.describeChange() + " of " + m_node.describe(); });
}

void NodePlayers::pictureChanged(bool resized)
{
    const Ref<NodeData> keep(&m_node);
    m_node.markLookChanged();
    if (resized && sprite() && !sprite()->box.isEmpty()) {
        const QPointF pivot = sprite()->pivot.value_or(QPointF(0.5, 0.5));
        m_node.adoptSize(sprite()->box);
        if (!m_node.originGiven && std::exchange(m_node.origin, pivot) != pivot) {
            m_node.markPlacementChanged();
            m_node.changed(&Node2D::originChanged);
        }
    }
    if (m_node.hasExtras)
        m_node.followSprite(resized);
    if (m_node.visible)
        m_node.flag->raise();
}

void NodePlayers::receive(const QString &event, const QVariant &data)
{
    PlayerSet::receive(event, data);
    if (!m_listeners || !m_node.alive())
        return;
    for (NodeFollower *follower : m_listeners->followers)
        follower->nodeReceived(event);
    QVarLengthArray<std::shared_ptr<Handler>, 4> listening;
    for (const auto &handler : m_listeners->handlers) {
        if (handler->name == event)
            listening.append(handler);
    }
    for (const auto &handler : listening) {
        if (handler->id != 0)
            callOut(handler->where, handler->function, NodeEvent{event, data});
    }
}

void NodePlayers::stateChanged(const Player &graph, bool entered, const QString &state, const QString &other)
{
    if (&graph == machine())
        receive(entered ? "stateEnter" : "stateExit", QVariant::fromValue(StateEvent{state, other}));
}

QTransform NodePlayers::spriteToWorld() const
{
    return (fit(sprite()->box, QRectF({}, m_node.size())) * m_node.toParent() * m_node.parentToWorld())
        .toTransform();
}

} // namespace waggle::detail
