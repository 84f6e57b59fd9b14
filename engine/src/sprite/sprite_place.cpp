// Changes within a run of a sprite: seeking, turning round, and taking another animation at the same place.

#include "sprite/sprite_data.h"

namespace waggle::detail {

double SpriteData::timeBefore(int position) const
{
    double sum = 0;
    for (int earlier = 0; earlier < position; ++earlier)
        sum += durationAt(earlier);
    return sum;
}

double SpriteData::time() const
{
    if (!m_animation)
        return 0;
    const double spent = finished ? m_due : std::clamp(m_timer, 0.0, m_due);
    return timeBefore(m_position) + (runsBackward ? m_due - spent : spent);
}

void SpriteData::placeAt(double seconds)
{
    for (m_position = 0; m_position + 1 < frameCount && seconds >= durationAt(m_position) - instant;)
        seconds -= durationAt(m_position++);
    m_due = durationAt(m_position);
    seconds = std::clamp(seconds, 0.0, m_due);
    m_timer = runsBackward ? m_due - seconds : seconds;
}

void SpriteData::seek(double seconds)
{
    if (!m_animation || std::isnan(seconds))
        return;
    const Ref<PlayableData> keep(this);
    const RunGuard run(runs);
    timebase->wake();
    m_jumps.beginNext();
    const double before = time();
    const bool resumes = finished && (runsBackward ? seconds > 0 : seconds < duration());
    finished = finished && !resumes;
    placeAt(seconds);
    const bool hasMoved = time() != before;
    show(m_animation->frames[m_position]);
    if (resumes)
        notify(&Playable::finishedChanged);
    if (run.goesOn() && !finished)
        m_spans.jumpTo(spanPosition());
    if (hasMoved)
        announceProgress();
}

void SpriteData::turnRound()
{
    timebase->wake();
    m_jumps.beginNext();
    runsBackward = !runsBackward;
    m_timer = std::max(m_due - m_timer, 0.0);
}

void SpriteData::amend(const Request &request)
{
    if (!m_animation)
        return;
    timebase->wake();
    m_rate = rateOf(request);
    if (const Animation *other = request.blendSpace ? nullptr : m_table.find(request.clip))
        switchTo(*other);
}

/// Animations of equal length keep the position, so that their frames correspond. Others keep the progress.
void SpriteData::switchTo(const Animation &other)
{
    if (&other == m_animation)
        return;
    const Ref<PlayableData> keep(this);
    timebase->wake();
    const double progress = time() / duration();
    m_animation = &other;
    clip = other.name;
    if (other.frames.size() == frameCount) {
        const double oldDue = std::exchange(m_due, durationAt(m_position));
        m_timer = m_timer / oldDue * m_due;
    } else {
        m_jumps.beginNext();
        frameCount = int(other.frames.size());
        m_spans.setFrameCount(frameCount);
        placeAt(progress * duration());
    }
    show(other.frames[m_position], other.frames.first());
    notify(&Playable::clipChanged);
}

/// Of equally near animations it takes the current one, or else the one at the place that it took last. So a
/// character that stops keeps facing the way it went. Null if the sprite has none of them.
const Animation *SpriteData::nearestIn(const BlendSpace &space, Location caller)
{
    if (!m_facing)
        m_facing = std::make_unique<Facing>();
    const Animation *nearest = nullptr;
    QPointF nearestPlace;
    double least = never;
    int bestClaim = -1;
    for (const BlendPoint &point : space.clips()) {
        const Animation *animation = m_table.find(point.clip);
        if (!animation) {
            if (!m_facing->missing.contains(point.clip))
                warn(Topic::Sprite, caller, unknownName("animation", point.clip, clipNames()));
            m_facing->missing.insert(point.clip);
            continue;
        }
        const QPointF way = point.place - space.value();
        const double distance = std::hypot(way.x(), way.y());
        const int claim = animation == m_animation ? 2 : point.place == m_facing->lastPlace;
        constexpr double tie = 1e-9;
        if (!nearest || distance < least * (1 - tie)
            || (distance <= least * (1 + tie) && claim > bestClaim)) {
            nearest = animation;
            nearestPlace = point.place;
            least = distance;
            bestClaim = claim;
        }
    }
    if (nearest)
        m_facing->lastPlace = nearestPlace;
    return nearest;
}

/// Has the current run take the nearest animation whenever the blend space changes.
void SpriteData::follow(BlendSpace *space)
{
    if (m_facing)
        QObject::disconnect(m_facing->connection);
    if (!space || !q)
        return;
    m_facing->connection =
        QObject::connect(space, &BlendSpace::weightsChanged, q, [this, space, run = runs.number()] {
            if (const Animation *nearest =
                    run == runs.number() && m_animation ? nearestIn(*space, where) : nullptr)
                switchTo(*nearest);
        });
}

} // namespace waggle::detail
