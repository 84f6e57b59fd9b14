#include "scene/node_players.h"

#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {

NodePlayers::Extras &NodePlayers::ensureExtras()
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

void NodePlayers::joinWorld()
{
    WorldData *world = m_node.world;
    if (!world)
        return;
    world->timebase->wake();
    if (sprite)
        sprite->timebase = world->timebase;
    for (AnimatorData *graph : {animator.get(), machine()}) {
        if (graph)
            graph->setTimebase(world->timebase);
    }
    if (clip()) {
        clip()->timebase = world->timebase;
        clip()->library = world->clips;
    }
    const Drawable *drawable = m_node.drawable();
    world->nodes.side(m_node).plays =
        sprite || animator || clip() || (drawable && drawable->untilChange() < never);
}

void NodePlayers::dismiss()
{
    // Spans exit while the handlers are still there to hear of it.
    if (const Ref<AnimatorData> graph = animator.get())
        graph->interrupt();
    if (const Ref<SpritePlayback> playback = sprite.get()) {
        playback->detach(*this);
        if (!playback->host())
            playback->interrupt();
    }
    sprite.loosen();
    animator.loosen();
    if (!m_extras)
        return;
    if (const Ref<AnimatorData> machine = m_extras->machine.get())
        machine->interrupt();
    if (const Ref<ClipPlayback> clip = m_extras->clip) {
        clip->detach(*this);
        clip->interrupt();
    }
    m_extras->machine.loosen();
    for (const auto &handler : std::exchange(m_extras->handlers, {}))
        handler->id = 0;
}

void NodePlayers::setSprite(AnimatedSprite *newSprite)
{
    SpritePlayback *playback = newSprite ? &SpritePlayback::of(*newSprite) : nullptr;
    if (playback == sprite.get() || !m_node.alive())
        return;
    const Ref<NodeData> keep(&m_node);
    joinWorld();
    const Ref<SpritePlayback> old = sprite.get();
    if (old)
        old->detach(*this);
    sprite.reset(playback);
    if (sprite)
        sprite->attach(*this);
    joinWorld();
    if (old && !old->host())
        old->spans.leave();
    pictureChanged(true);
    m_node.changed(&Node2D::spriteChanged);
}

void NodePlayers::setAnimator(Animator *newAnimator)
{
    AnimatorData *graph = newAnimator ? dataOf(*newAnimator) : nullptr;
    if (graph == animator.get() || !m_node.alive())
        return;
    joinWorld();
    if (animator)
        animator->holder = nullptr;
    animator.reset(graph);
    if (graph)
        graph->holder = m_node.q;
    joinWorld();
    m_node.changed(&Node2D::animatorChanged);
}

void NodePlayers::setClipPlayer(ClipPlayer &player)
{
    ensureExtras().clip = &ClipPlayback::of(player);
    if (m_node.alive())
        m_extras->clip->attach(*this);
    joinWorld();
    QObject::connect(&player, &ClipPlayer::playingChanged, m_node.q, &Node2D::clipChanged);
    QObject::connect(&player, &ClipPlayer::progressChanged, m_node.q, &Node2D::clipProgressChanged);
}

Animator *NodePlayers::installMachine(Animator &machine)
{
    const Ref<AnimatorData> old = ensureExtras().machine.get();
    AnimatorData &graph = *dataOf(machine);
    graph.setPlayer(&m_node.q->clipPlayer());
    graph.holder = m_node.q;
    graph.announce = [node = QPointer(m_node.q)](bool entering, const QString &state, const QString &other) {
        if (node)
            node->send(entering ? "stateEnter" : "stateExit", QVariant::fromValue(StateEvent{state, other}));
    };
    QObject::connect(&machine, &Animator::currentChanged, m_node.q, &Node2D::stateChanged);
    QObject::connect(&machine, &Animator::statesChanged, m_node.q, &Node2D::stateChanged);
    QObject::connect(&machine, &Animator::timeInStateChanged, m_node.q, &Node2D::stateTimeChanged);
    m_extras->machine.reset(&graph);
    if (!m_node.alive())
        m_extras->machine.loosen();
    joinWorld();
    if (old)
        old->abandon();
    return old ? old->q : nullptr;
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
            machine.addTransition({t.from.names, t.to, t.on, t.when, false, t.options, where});
    }
    const bool known = !spec.initial.isEmpty() && machine.graph.find(spec.initial, where) >= 0;
    if (m_node.alive())
        machine.start(known ? spec.initial : QString(), where);
}

int NodePlayers::addHandler(const QString &name, Callback<const NodeEvent &> function, Location where)
{
    const int id = ++ensureExtras().lastHandler;
    m_extras->handlers.push_back(std::make_shared<Handler>(Handler{id, name, std::move(function), where}));
    return id;
}

void NodePlayers::removeHandler(int id)
{
    auto &handlers = ensureExtras().handlers;
    const auto found = std::find_if(handlers.begin(), handlers.end(),
                                    [&](const auto &handler) { return handler->id == id; });
    if (found == handlers.end())
        return;
    (*found)->id = 0;
    handlers.erase(found);
}

Pace NodePlayers::pace() const
{
    const auto *moved = m_node.offstage && clip() ? qobject_cast<Node2D *>(clip()->target) : nullptr;
    if (!moved || moved == m_node.q)
        return {m_node.rate, m_node.unscaled};
    return {m_node.rate * NodeData::of(*moved).rate, m_node.unscaled || NodeData::of(*moved).unscaled};
}

void NodePlayers::tick(double dt)
{
    if (animator && animator->q)
        animator->update(dt, true);
    else if (sprite)
        sprite->tick(dt);
    if (!m_node.alive())
        return;
    if (machine() && machine()->q)
        machine()->update(dt, true);
    else if (clip())
        clip()->tick(dt);
    if (Drawable *drawable = m_node.drawable(); drawable && drawable->advance(dt))
        m_node.flag->raise();
}

void NodePlayers::report(Agenda &agenda) const
{
    const Pace pace = this->pace();
    if (animator && animator->q)
        animator->report(agenda, pace);
    else if (sprite)
        sprite->report(agenda, pace);
    if (machine() && machine()->q)
        machine()->report(agenda, pace);
    else if (clip())
        clip()->report(agenda, pace);
    if (const Drawable *drawable = m_node.drawable())
        agenda.add({drawable->untilChange(), pace, false},
                   [&] { return drawable->describeChange() + " of " + m_node.describe(); });
}

void NodePlayers::pictureChanged(bool resized)
{
    if (resized && sprite && !sprite->box.isEmpty()) {
        const Ref<NodeData> keep(&m_node);
        const QPointF pivot = sprite->pivot.value_or(QPointF(0.5, 0.5));
        m_node.adoptSize(sprite->box);
        if (!m_node.originGiven && std::exchange(m_node.origin, pivot) != pivot) {
            m_node.markPlacementChanged();
            m_node.changed(&Node2D::originChanged);
        }
    }
    if (m_node.visible)
        m_node.flag->raise();
}

void NodePlayers::receive(const QString &event, const QVariant &data)
{
    if (!m_node.alive())
        return;
    if (animator)
        animator->send(event);
    if (!m_extras)
        return;
    if (m_extras->machine)
        m_extras->machine->send(event);

    QVarLengthArray<std::shared_ptr<Handler>, 4> listening;
    for (const auto &handler : m_extras->handlers) {
        if (handler->name == event)
            listening.append(handler);
    }
    for (const auto &handler : listening) {
        if (handler->id != 0)
            callOut(handler->where, handler->function, NodeEvent{event, data});
    }
}

QTransform NodePlayers::spriteToWorld() const
{
    return (fit(sprite->box, QRectF({}, m_node.size())) * m_node.toParent() * m_node.parentToWorld())
        .toTransform();
}

Ref<Shared> NodePlayers::keepAlive()
{
    return &m_node;
}

} // namespace waggle::detail
