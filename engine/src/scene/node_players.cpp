#include "map/map_drawing.h"
#include "scene/node_data.h"
#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {

NodeData::Extras &NodeData::more()
{
    if (!extras)
        extras = std::make_unique<Extras>();
    return *extras;
}

/// Gives the players the world's time and clips, and tells the world whether the node needs its turn.
void NodeData::playersChanged()
{
    if (!world)
        return;
    world->timebase->wake();
    if (sprite)
        sprite->timebase = world->timebase;
    for (AnimatorData *graph : {animator.get(), extras ? extras->machine.get() : nullptr}) {
        if (graph)
            graph->setTimebase(world->timebase);
    }
    if (extras && extras->clip) {
        extras->clip->timebase = world->timebase;
        extras->clip->library = world->clips;
    }
    world->nodes.side(*this).plays =
        sprite || animator || (extras && (extras->clip || extras->untilTileChange < never));
}

void NodeData::dismissPlayers()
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
    if (!extras)
        return;
    if (const Ref<AnimatorData> machine = extras->machine.get())
        machine->interrupt();
    if (const Ref<ClipPlayback> clip = extras->clip) {
        clip->detach(*this);
        clip->interrupt();
    }
    extras->machine.loosen();
    for (const auto &handler : std::exchange(extras->handlers, {}))
        handler->id = 0;
}

void NodeData::setSprite(AnimatedSprite *newSprite)
{
    SpritePlayback *playback = newSprite ? &SpritePlayback::of(*newSprite) : nullptr;
    if (playback == sprite.get() || !alive())
        return;
    const Ref<NodeData> keep(this);
    playersChanged();
    const Ref<SpritePlayback> old = sprite.get();
    if (old)
        old->detach(*this);
    sprite.reset(playback);
    if (sprite)
        sprite->attach(*this);
    playersChanged();
    if (old && !old->host())
        old->spans.leave();
    pictureChanged(true);
    changed(&Node2D::spriteChanged);
}

void NodeData::setAnimator(Animator *newAnimator)
{
    AnimatorData *graph = newAnimator ? dataOf(*newAnimator) : nullptr;
    if (graph == animator.get() || !alive())
        return;
    playersChanged();
    if (animator)
        animator->holder = nullptr;
    animator.reset(graph);
    if (graph)
        graph->holder = q;
    playersChanged();
    changed(&Node2D::animatorChanged);
}

void NodeData::setClipPlayer(ClipPlayer &player)
{
    more().clip = &ClipPlayback::of(player);
    if (alive())
        extras->clip->attach(*this);
    playersChanged();
    QObject::connect(&player, &ClipPlayer::playingChanged, q, &Node2D::clipChanged);
    QObject::connect(&player, &ClipPlayer::progressChanged, q, &Node2D::clipProgressChanged);
}

Animator *NodeData::installMachine(Animator &machine)
{
    const Ref<AnimatorData> old = more().machine.get();
    AnimatorData &graph = *dataOf(machine);
    graph.setPlayer(&q->clipPlayer());
    graph.holder = q;
    graph.announce = [node = QPointer(q)](bool entering, const QString &state, const QString &other) {
        if (node)
            node->send(entering ? "stateEnter" : "stateExit", QVariant::fromValue(StateEvent{state, other}));
    };
    QObject::connect(&machine, &Animator::currentChanged, q, &Node2D::stateChanged);
    QObject::connect(&machine, &Animator::statesChanged, q, &Node2D::stateChanged);
    QObject::connect(&machine, &Animator::timeInStateChanged, q, &Node2D::stateTimeChanged);
    extras->machine.reset(&graph);
    if (!alive())
        extras->machine.loosen();
    playersChanged();
    if (old)
        old->abandon();
    return old ? old->q : nullptr;
}

void NodeData::buildMachine(AnimatorData &machine, const MachineSpec &spec, Location where)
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
    if (alive())
        machine.start(known ? spec.initial : QString(), where);
}

void NodeData::setMap(const TileMap &map, const QStringList &layers)
{
    const Ref<NodeData> keep(this);
    playersChanged();
    more().map = map;
    extras->layers = layers;
    extras->untilTileChange = untilNextTileChange(map, extras->mapTime);
    playersChanged();
    adoptSize(map.bounds().size());
    flag->raise();
}

Pace NodeData::offstagePace() const
{
    const auto *moved = extras && extras->clip ? qobject_cast<Node2D *>(extras->clip->target) : nullptr;
    if (!moved || moved == q)
        return {rate, unscaled};
    return {rate * of(*moved).rate, unscaled || of(*moved).unscaled};
}

void NodeData::tick(double dt)
{
    if (animator && animator->q)
        animator->update(dt, true);
    else if (sprite)
        sprite->tick(dt);
    if (!extras || !alive())
        return;
    if (extras->machine && extras->machine->q)
        extras->machine->update(dt, true);
    else if (extras->clip)
        extras->clip->tick(dt);

    extras->mapTime += dt;
    if ((extras->untilTileChange -= dt) <= instant) {
        extras->untilTileChange = untilNextTileChange(extras->map, extras->mapTime);
        flag->raise();
    }
}

void NodeData::report(Agenda &agenda) const
{
    const Pace pace = this->pace();
    if (animator && animator->q)
        animator->report(agenda, pace);
    else if (sprite)
        sprite->report(agenda, pace);
    if (!extras)
        return;
    if (extras->machine && extras->machine->q)
        extras->machine->report(agenda, pace);
    else if (extras->clip)
        extras->clip->report(agenda, pace);
    agenda.add({extras->untilTileChange, pace, false}, [this] { return "animated tiles of " + describe(); });
}

void NodeData::pictureChanged(bool resized)
{
    if (resized && sprite && !sprite->box.isEmpty()) {
        const Ref<NodeData> keep(this);
        const QPointF pivot = sprite->pivot.value_or(QPointF(0.5, 0.5));
        adoptSize(sprite->box);
        if (!originGiven && std::exchange(origin, pivot) != pivot) {
            markChanged(transformBit);
            changed(&Node2D::originChanged);
        }
    }
    if (visible)
        flag->raise();
}

void NodeData::noteGiven(int field)
{
    if ((field == NodeFields::Width || field == NodeFields::Height) && m_naturalSize.isNull())
        m_givenSides |= field == NodeFields::Width ? Qt::Horizontal : Qt::Vertical;
}

/// A side follows what the node shows for as long as nobody has given it another length.
void NodeData::adoptSize(QSizeF natural)
{
    const QSizeF old = std::exchange(m_naturalSize, natural);
    if (size().width() == old.width() && !m_givenSides.testFlag(Qt::Horizontal))
        store(NodeFields::Width, natural.width());
    if (size().height() == old.height() && !m_givenSides.testFlag(Qt::Vertical))
        store(NodeFields::Height, natural.height());
}

void NodeData::receive(const QString &event, const QVariant &data)
{
    if (!alive())
        return;
    if (animator)
        animator->send(event);
    if (!extras)
        return;
    if (extras->machine)
        extras->machine->send(event);

    QVarLengthArray<std::shared_ptr<Handler>, 4> listening;
    for (const auto &handler : extras->handlers) {
        if (handler->name == event)
            listening.append(handler);
    }
    for (const auto &handler : listening) {
        if (handler->id != 0)
            callOut(handler->where, handler->function, NodeEvent{event, data});
    }
}

QTransform NodeData::spriteToWorld() const
{
    return (fit(sprite->box, QRectF({}, size())) * toParent() * parentToWorld()).toTransform();
}

} // namespace waggle::detail
