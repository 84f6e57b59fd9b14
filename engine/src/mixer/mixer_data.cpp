#include "mixer/mixer_data.h"

#include "mixer/pose_mix.h"
#include "scene/world_data.h"

namespace waggle::detail {

// Settings

void MixerData::setWorld(const World &world)
{
    timebase->catchUp();
    const WorldData &joined = *dataOf(world);
    joined.timebase->wake();
    timebase = joined.timebase;
    m_sources.library = joined.clips;
    for (const Ref<MixLayerData> &layer : m_layers)
        layer->setMixer(this);
    setList(joined.players.get());
    markStale();
}

void MixerData::setTarget(QObject *object)
{
    timebase->wake();
    m_target = Target::of(object);
    const auto *node = qobject_cast<Node2D *>(object);
    followNode(node ? &NodeData::of(*node) : nullptr);
    m_parts = PartFinder(m_target);
    m_hasLeftovers = true;
    unbindLayers();
    markStale();
    workChanged();
}

void MixerData::followNode(NodeData *node)
{
    if (m_node)
        m_node->players.removeFollower(*this);
    m_node = node;
    if (node && node->alive())
        node->players.addFollower(*this);
}

void MixerData::unbindLayers()
{
    for (const Ref<MixLayerData> &layer : m_layers)
        layer->unbind();
}

void MixerData::setClips(std::unique_ptr<const ClipLibrary> own)
{
    for (const Ref<MixLayerData> &layer : m_layers)
        layer->findClipsAgain();
    m_sources.own = std::move(own);
}

void MixerData::setUnscaled(bool unscaled)
{
    timebase->wake();
    m_unscaled = unscaled;
    workChanged();
}

void MixerData::addLayer(MixLayerData &layer)
{
    timebase->wake();
    m_layers.append(Ref(&layer));
    layer.setMixer(this);
    markStale();
}

void MixerData::removeLayer(MixLayerData &layer)
{
    timebase->wake();
    layer.setMixer(nullptr);
    m_layers.removeAll(Ref(&layer));
    markStale();
}

void MixerData::interrupt()
{
    runs.beginNext();
    setList(nullptr);
    followNode(nullptr);
    m_posted.clear();
    const Layers former = std::exchange(m_layers, {});
    for (const Ref<MixLayerData> &layer : former)
        layer->setMixer(nullptr);
    for (const Ref<MixLayerData> &layer : former)
        layer->interrupt();
}

void MixerData::nodeRemoved()
{
    const Ref<Player> keep(this);
    for (const Ref<MixLayerData> &layer : Layers(m_layers))
        layer->interrupt();
}

QString MixerData::describe() const
{
    return "the mixer of " + (m_target ? m_target->describe() : QString("nothing"));
}

// A tick

/// It goes at the pace of the node that it moves.
PlayerHost::Work MixerData::work() const
{
    Player *self = const_cast<MixerData *>(this);
    if (!m_node)
        return {.players = {self, nullptr}, .pace = {1, m_unscaled}};
    return {.players = {self, nullptr},
            .pace = {m_node->rate, m_unscaled || m_node->unscaled},
            .needsHost = true};
}

double MixerData::advance(double dt)
{
    if (m_isBusy || !canPlay())
        return 0;
    const Ref<Player> keep(this);
    m_isBusy = true;
    for (const Ref<MixLayerData> &layer : Layers(m_layers)) {
        if (layer->mixer() && canPlay())
            layer->tick(dt);
    }
    m_isBusy = false;
    showPose();
    if (!m_posted.empty())
        deliver();
    return 0;
}

void MixerData::showPose()
{
    if (m_isBusy || !m_isStale || !canPlay())
        return;
    const Layers layers = m_layers;
    m_isBusy = true;
    if (m_parts.takeLoss() || m_hasLeftovers) {
        m_hasLeftovers = false;
        m_properties.dropUntaken();
        unbindLayers();
    }
    for (const Ref<MixLayerData> &layer : layers) {
        if (layer->mixer())
            layer->bind();
    }
    m_isStale =
        std::ranges::any_of(m_layers, [](const Ref<MixLayerData> &layer) { return !layer->isBound(); });

    PoseMix mix(m_properties);
    for (const Ref<MixLayerData> &layer : layers) {
        if (layer->mixer())
            layer->addTo(mix);
    }
    if (q)
        mix.write(RunGuard(runs));
    for (const Ref<MixLayerData> &layer : layers) {
        if (layer->mixer())
            layer->callFunctions();
        layer->announceProgress();
    }
    m_isBusy = false;
}

void MixerData::credit(double dt)
{
    for (const Ref<MixLayerData> &layer : m_layers)
        layer->driver().credit(dt);
}

void MixerData::report(Agenda &agenda, Pace pace) const
{
    if (!canPlay())
        return;
    // A new pose needs a tick, but no time.
    if (m_isStale || !m_posted.empty())
        agenda.add({0, {1, true}}, [&] { return describe() + ", about to change"; });
    for (const Ref<MixLayerData> &layer : m_layers)
        layer->driver().report(agenda, pace);
}

// Events

void MixerData::send(const QString &event)
{
    for (const Ref<MixLayerData> &layer : m_layers) {
        if (AnimatorData *graph = layer->graph())
            graph->send(event);
    }
}

void MixerData::nodeReceived(const QString &event)
{
    if (!std::exchange(m_isRelaying, false))
        send(event);
}

void MixerData::post(MixLayerData &layer, const Clip &clip, const ClipEvent *event)
{
    timebase->wake();
    if (event)
        send(QStringLiteral("key"));
    send(event ? event->name : QStringLiteral("clipEnd"));
    m_posted.push_back({&layer, clip, event});
}

void MixerData::receive(const QString &event, const QVariant &data)
{
    const Ref<NodeData> node = m_node;
    if (!node)
        return;
    m_isRelaying = true;
    node->players.receive(event, data);
    m_isRelaying = false;
}

void MixerData::deliver()
{
    std::vector<PostedEvent> posted = std::exchange(m_posted, {});
    // A layer on which a handler starts something else sends nothing more.
    for (PostedEvent &each : posted)
        each.run = each.layer->runs.number();
    for (const PostedEvent &each : posted)
        deliver(each);
}

void MixerData::deliver(const PostedEvent &posted)
{
    const auto goesOn = [&] {
        return posted.layer->runs.number() == posted.run && posted.layer->mixer() && canPlay();
    };
    const Location where = posted.layer->where;
    if (!goesOn())
        return;
    if (!posted.event) {
        receive(QStringLiteral("clipEnd"), QVariant::fromValue(posted.clip));
        if (q)
            callOut(where, std::mem_fn(&Mixer::ended), q, posted.clip.name());
        return;
    }
    const ClipEvent &event = *posted.event;
    const QVariant payload = QVariant::fromValue(KeyEvent{posted.clip, event});
    receive(QStringLiteral("key"), payload);
    if (goesOn())
        receive(event.name, payload);
    if (goesOn())
        callOut(where, std::mem_fn(&Mixer::keyEvent), q, event.name, event.data);
}

} // namespace waggle::detail
