#include "inspection/inspected_engine.h"

#include "mixer/mixer_data.h"
#include "runtime/engine_data.h"
#include "scene/node_data.h"
#include "tween/external_motion.h"
#include "tween/route.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

#include <QMetaProperty>

namespace waggle::detail::inspection {
namespace {

/// Visits the entries of a list from index `next` on, up to a limit, and moves `next` past them.
template <class List, class Visit>
void visitNextEntries(List &list, int &next, Visit visit)
{
    constexpr int most = 250;
    const int first = next < list.size() ? next : 0;
    next = 0;
    list.until([&](const auto &entry) {
        if (next++ >= first)
            visit(entry);
        return next == first + most;
    });
}

/// A track may call a node's field by another name, and may leave "attrs." off an attribute.
QString propertyOfTrack(Target &target, const Key &track)
{
    const QMetaObject &type = *target.object()->metaObject();
    const QString name = track.name();
    if (!qobject_cast<Node2D *>(target.object()) || name.contains('.')
        || type.indexOfProperty(name.toUtf8()) >= 0)
        return name;
    QString why;
    const int field = target.resolveTrack(track, why).field();
    // A node's first properties are its fields, in order.
    return field < 0 ? "attrs." + name
                     : type.property(Node2D::staticMetaObject.propertyOffset() + field).name();
}

/// Any other host is a PlayerSet. This is much quicker than a dynamic_cast that fails.
MixerData *asMixer(PlayerHost &host)
{
    return typeid(host) == typeid(MixerData) ? static_cast<MixerData *>(&host) : nullptr;
}

/// The properties of the target that this host is writing, if it is a mixer.
QList<Key> keysMixedOn(PlayerHost &host, const Target &target)
{
    MixerData *mixer = asMixer(host);
    QList<Key> keys;
    for (size_t i = 0; mixer && i < mixer->properties().details.size(); ++i) {
        const MixedProperties::Details &details = mixer->properties().details[i];
        if (mixer->properties().properties[i].isTaken && details.part->object() == target.object())
            keys.append(details.key);
    }
    return keys;
}

/// Returns an empty line unless the tracks move a node.
QPolygonF pathOfTracks(const TweenTracks &tracks)
{
    const auto *node = tracks.captured() ? dynamic_cast<const NodeData *>(tracks.target()) : nullptr;
    if (!node || !node->alive())
        return {};
    QPolygonF line;
    if (const Route *route = tracks.route()) {
        constexpr int steps = 48;
        for (int i = 0; i <= steps; ++i)
            line << route->at(double(i) / steps);
    } else {
        line.fill({node->fields[NodeFields::X], node->fields[NodeFields::Y]}, 2);
        for (const TweenTracks::Track &track : tracks.list()) {
            if (const int field = track.channel.field(); field == NodeFields::X || field == NodeFields::Y) {
                (field == NodeFields::X ? line[0].rx() : line[0].ry()) = track.from;
                (field == NodeFields::X ? line[1].rx() : line[1].ry()) = track.to;
            }
        }
        if (line[0] == line[1])
            return {};
    }
    line.translate(QRectF({}, node->size()).center() - node->placedPoint());
    return node->positionToWorld().toTransform().map(line);
}

} // namespace

InspectedEngine::InspectedEngine(Engine *engine) : m_data(engine ? dataOf(*engine) : nullptr) {}

Engine *InspectedEngine::engine() const
{
    return m_data ? m_data->q : nullptr;
}

void InspectedEngine::catchUp() const
{
    m_data->timebase->catchUp();
}

FrameTime InspectedEngine::creditedTime() const
{
    return m_data->time;
}

bool InspectedEngine::isAsleep() const
{
    return m_data->timebase->sleeper != nullptr;
}

InspectedEngine::Activities InspectedEngine::activities() const
{
    const Agenda agenda = m_data->agenda(Agenda::Question::FirstFew);
    return {agenda.activities(), agenda.answered()};
}

void InspectedEngine::pauseAndStep(double seconds) const
{
    const Ref<EngineData> data = m_data; // User code may destroy this handle.
    if (data->inFrame())
        return;
    data->q->setPaused(true);
    if (!data->q)
        return;
    data->timebase->wake();
    data->frame(seconds, true);
}

int InspectedEngine::motionCount() const
{
    return m_data->clock().motions.size();
}

int InspectedEngine::nodeCount() const
{
    return m_data->world->nodes.size();
}

std::vector<InspectedMotion> InspectedEngine::motions() const
{
    std::vector<InspectedMotion> motions;
    motions.reserve(motionCount());
    m_data->clock().motions.until([&](Motion &motion) {
        motions.emplace_back(&motion);
        return false;
    });
    for (const Ref<TimerData> &timer : m_data->timers.timers())
        motions.emplace_back(timer.get());
    return motions;
}

std::vector<InspectedGraph> InspectedEngine::graphs() const
{
    std::vector<InspectedGraph> graphs;
    const auto add = [&graphs](AnimatorData *animator) {
        if (animator && animator->q)
            graphs.emplace_back(animator);
    };
    m_data->players->until([&](const PlayerHost &host) {
        if (const auto *players = dynamic_cast<const PlayerSet *>(&host)) {
            add(players->animator());
            add(players->machine());
        } else if (const auto *mixer = dynamic_cast<const MixerData *>(&host)) {
            for (const Ref<MixLayerData> &layer : mixer->layers())
                add(layer->graph());
        }
        return false;
    });
    return graphs;
}

std::vector<InspectedEngine::NodeRow>
InspectedEngine::nodes(const std::function<bool(quintptr)> &isExpanded) const
{
    // The stack is explicit because a tree may be deeper than the call stack allows.
    struct Branch {
        std::span<const Siblings::Entry> nodes;
        size_t next = 0;
    };
    std::vector<Branch> path{{m_data->world->roots.inOrder()}};
    std::vector<NodeRow> rows;
    rows.reserve(path.front().nodes.size());
    while (!path.empty()) {
        if (path.back().next == path.back().nodes.size()) {
            path.pop_back();
            continue;
        }
        NodeData *node = path.back().nodes[path.back().next++];
        rows.push_back({InspectedTarget(node), int(path.size()) - 1, !node->children().empty()});
        if (rows.back().hasChildren && isExpanded(rows.back().id()))
            path.push_back({node->children()});
    }
    return rows;
}

std::vector<InspectedTarget> InspectedEngine::someAnimatedTargets(SearchPosition &position) const
{
    std::vector<InspectedTarget> targets;
    visitNextEntries(m_data->clock().motions, position.motion, [&](const Motion &motion) {
        for (const Motion::Holding &holding : motion.holdings())
            targets.emplace_back(holding.target.get());
    });
    visitNextEntries(*m_data->players, position.host, [&](const PlayerHost &host) {
        if (const auto *mixer = dynamic_cast<const MixerData *>(&host); mixer && mixer->target())
            targets.push_back(InspectedTarget::of(mixer->target()));
        const auto *players = dynamic_cast<const PlayerSet *>(&host);
        const ClipPlayerData *clip = players ? players->clip() : nullptr;
        if (clip && clip->isPlaying() && clip->target)
            targets.push_back(InspectedTarget::of(clip->target));
        if (players && players->lottie())
            targets.push_back(InspectedTarget::of(host.object()));
    });
    return targets;
}

std::vector<InspectedEngine::Writer> InspectedEngine::writersOf(const InspectedTarget &inspected) const
{
    Target &target = *inspected.m_target;
    std::vector<Writer> writers;
    const auto noteMotion = [&](Motion &motion) {
        for (const KeyData *key : motion.writes(target.identity()))
            writers.push_back({key->name, InspectedMotion(&motion)});
    };
    for (const Claim *claim = target.identity().claims; claim; claim = claim->next)
        noteMotion(*claim->motion);
    // The motions that Qt Quick starts make no claims, so they have to be searched for.
    m_data->clock().motions.until([&](Motion &motion) {
        if (dynamic_cast<const ExternalMotion *>(&motion))
            noteMotion(motion);
        return false;
    });
    for (const ClipPlayer *player : target.object()->findChildren<ClipPlayer *>(Qt::FindDirectChildrenOnly)) {
        const ClipPlayerData &clip = ClipPlayerData::of(*player);
        if (!clip.isPlaying() || clip.target != target.object())
            continue;
        for (const Track &track : clip.current().spec().tracks) {
            if (const auto *keyed = std::get_if<PropertyTrack>(&track); keyed && keyed->target.isEmpty())
                writers.push_back({propertyOfTrack(target, keyed->property), {}, clip.current().name()});
        }
    }
    m_data->players->until([&](PlayerHost &host) {
        for (const Key &key : keysMixedOn(host, target))
            writers.push_back({propertyOfTrack(target, key), {}});
        return false;
    });
    return writers;
}

QList<Playable *> InspectedEngine::playersOf(const InspectedTarget &inspected) const
{
    const QObject *object = inspected.m_target->object();
    QList<Playable *> found;
    const auto add = [&found](const PlayableData *player) {
        if (player && player->q)
            found.append(player->q);
    };
    m_data->players->until([&](PlayerHost &host) {
        if (const auto *mixer = asMixer(host)) {
            if (mixer->target() == object || !keysMixedOn(host, *inspected.m_target).isEmpty())
                std::ranges::for_each(mixer->layers(), add, &Ref<MixLayerData>::get);
            return false;
        }
        const auto &players = static_cast<const PlayerSet &>(host);
        if (host.object() == object) {
            add(players.sprite());
            add(players.lottie());
        }
        if (players.clip() && players.clip()->target == object)
            add(players.clip());
        return false;
    });
    return found;
}

std::vector<QPolygonF> InspectedEngine::tweenPaths(size_t most) const
{
    std::vector<QPolygonF> paths;
    const auto add = [&](const TweenTracks &tracks) {
        if (QPolygonF line = paths.size() < most ? pathOfTracks(tracks) : QPolygonF(); !line.isEmpty())
            paths.push_back(std::move(line));
    };
    m_data->clock().motions.until([&](const Motion &motion) {
        if (const auto *tween = dynamic_cast<const TweenMotion *>(&motion))
            add(tween->tracks());
        if (const auto *timeline = dynamic_cast<const TimelineMotion *>(&motion)) {
            for (const TweenTracks *tracks : timeline->allTracks()) {
                if (tracks)
                    add(*tracks);
            }
        }
        return paths.size() >= most;
    });
    return paths;
}

std::vector<InspectedTarget> InspectedEngine::cameras() const
{
    std::vector<InspectedTarget> cameras;
    for (const Ref<CameraData> &camera : m_data->world->cameras.all())
        cameras.push_back(InspectedTarget::of(camera->q));
    return cameras;
}

InspectedEngine::CameraZones InspectedEngine::cameraZones(const Camera *ofView) const
{
    const CameraData *camera = ofView ? dataOf(*ofView) : m_data->world->cameras.ofEngine();
    if (!camera)
        return {};
    QRectF deadZone({}, camera->effectiveDeadZone());
    deadZone.moveCenter(QRectF(camera->origin(), camera->viewSize()).center());
    return {camera->bounds, deadZone};
}

} // namespace waggle::detail::inspection
