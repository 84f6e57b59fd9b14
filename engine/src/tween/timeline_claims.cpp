// What a timeline owns of its targets, as other motions and the clock ask about it.

#include "property/bound_property.h"
#include "tween/timeline_motion.h"

namespace waggle::detail {

/// In the timeline's delay, in its own, or in that of a nest around it.
bool TimelineMotion::isInDelay(const Child &child) const
{
    if (m_isGroup)
        return !child.entered && !beginsWithGroup(child);
    if (!m_begun)
        return true;
    const Child *next = &child;
    while (next->level->nest() && !next->level->nest()->entered)
        next = next->level->nest();
    const Cue &cue = next->cue;
    const double delay = (cue.nest ? cue.nest->options.delay : cue.move->options.delay).count();
    return !next->entered && delay > 0 && next->level->time() >= cue.start - delay - instant;
}

void TimelineMotion::retakeKeys()
{
    const RunGuard run = guardRun();
    for (size_t i = 0; i < m_children.size() && run.goesOn(); ++i) {
        Child &child = m_children[i];
        if (!child.tracks || !(child.stopped || child.overwritten))
            continue;
        m_stoppedCount -= std::exchange(child.stopped, false);
        child.overwritten = false;
        child.tracks->ownAll();
        if (child.entered && child.live())
            takeKeys(child);
    }
}

bool TimelineMotion::startsOnWhatItFinds() const
{
    const auto hasStart = [](const TweenTracks::Track &track) {
        return track.givenFrom().content.index() != 0 || isKeyframes(track.givenTo());
    };
    return std::ranges::none_of(m_children, [&](const Child &child) {
        return child.tracks
               && (child.cue.duration <= 0 || std::ranges::any_of(child.tracks->list(), hasStart));
    });
}

bool TimelineMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    const auto entry = m_entries.find(&identity);
    if (entry == m_entries.end())
        return false;
    for (Child *child : entry->second.children) {
        if (child->stopped || (how == Taking::Overwrite && !hasTakenKeys(*child))
            || (how == Taking::Waiting && !isInDelay(*child)))
            continue;
        const qsizetype owned = child->tracks->ownedKeys().size();
        const bool emptied = !keys || child->tracks->drop(keys);
        if (child->tracks->ownedKeys().size() != owned)
            child->overwritten = how == Taking::Overwrite;
        if (emptied && (m_isGroup || how != Taking::Overwrite)) {
            child->stopped = true;
            ++m_stoppedCount;
        }
    }
    return m_isGroup && m_stoppedCount == m_children.size();
}

void TimelineMotion::updateClaims()
{
    for (auto &[identity, entry] : m_entries)
        entry.claim.update(*this, *identity);
}

/// When its targets die, a timeline that will end keeps playing so that its callbacks run. So does one that
/// contains a call.
bool TimelineMotion::targetDied()
{
    if (m_children.empty() || (!m_isGroup && !playhead().endless()))
        return false;
    const auto isIdle = [](const Child &child) {
        return child.tracks ? child.tracks->targetDied() : child.inner && !child.cue.nest->callsBack();
    };
    while (m_firstAlive < m_children.size() && isIdle(m_children[m_firstAlive]))
        ++m_firstAlive;
    return m_firstAlive == m_children.size();
}

/// A group has one playhead, so it goes at the pace of its first living target.
double TimelineMotion::targetRate() const
{
    const bool hasTarget =
        m_isGroup && m_firstAlive < m_children.size() && m_children[m_firstAlive].cue.target;
    return hasTarget ? m_children[m_firstAlive].cue.target->rate : 1;
}

std::vector<Motion::Holding> TimelineMotion::holdings() const
{
    std::vector<Holding> all;
    for (const Child &child : m_children) {
        if ((child.entered || beginsWithGroup(child)) && child.cue.target && !child.stopped)
            all.push_back({child.cue.target, child.tracks->ownedKeys()});
    }
    return all;
}

KeyList TimelineMotion::writes(Target &identity) const
{
    KeyList keys;
    if (const auto entry = m_entries.find(&identity); entry != m_entries.end()) {
        for (const auto &[key, entries] : entry->second.stacks) {
            const ChildTrack owner = entry->second.owner(key);
            if (owner.child && owner.child->active && owner.child->live() && owner.track->owned)
                keys.append(key);
        }
    }
    return keys;
}

std::optional<Vector> TimelineMotion::velocity(Target &identity, const KeyData *key) const
{
    const auto entry = m_entries.find(&identity);
    const Child *child = entry == m_entries.end() ? nullptr : entry->second.owner(key).child;
    if (!child || !child->active || !child->live())
        return std::nullopt;
    double duration = playhead().backward ? -child->cue.duration : child->cue.duration;
    for (const Level *level = child->level; level->nest(); level = level->nest()->level)
        duration /= level->nest()->cue.nest->options.timeScale * (level->runsBackward() ? -1 : 1);
    return child->tracks->velocity(key, child->phase(), duration);
}

const TweenTracks *TimelineMotion::unfinishedCopyOf(const TweenTracks &other) const
{
    const auto entry = m_entries.find(&other.target()->identity());
    if (entry == m_entries.end())
        return nullptr;
    for (const Child *child : entry->second.children) {
        const bool unfinished =
            child->entered ? child->active : child->cue.move->options.immediate || beginsWithGroup(*child);
        if (unfinished && child->live() && child->tracks->isSameFromAs(other))
            return &*child->tracks;
    }
    return nullptr;
}

} // namespace waggle::detail
