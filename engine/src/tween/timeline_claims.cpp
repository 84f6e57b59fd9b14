// What a timeline owns of its targets, as other motions and the clock ask about it.

#include "tween/timeline_motion.h"

namespace waggle::detail {

bool TimelineMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    const auto share = m_shares.find(&identity);
    if (share == m_shares.end())
        return false;
    for (Child *child : share->second.children) {
        const bool waits = m_isGroup && !child->entered && !beginsWithGroup(*child);
        if (child->stopped || (how == Taking::Overwrite && !isArmed(*child))
            || (how == Taking::Waiting && !waits))
            continue;
        const qsizetype owned = child->blend->ownedKeys().size();
        const bool emptied = !keys || child->blend->drop(keys);
        if (child->blend->ownedKeys().size() != owned)
            child->overwritten = how == Taking::Overwrite;
        if (emptied && (m_isGroup || how == Taking::Kill)) {
            child->stopped = true;
            ++m_stoppedCount;
        }
    }
    return m_isGroup && m_stoppedCount == m_children.size();
}

void TimelineMotion::updateClaims()
{
    for (auto &[identity, share] : m_shares)
        share.claim.update(*this, *identity);
}

/// A timeline that will end plays on for its callbacks, and one with a call plays on for that.
bool TimelineMotion::targetDied()
{
    if (m_children.empty() || (!m_isGroup && !playhead().endless()))
        return false;
    const auto isIdle = [](const Child &child) {
        return child.blend ? child.blend->targetDied() : child.inner && !child.cue.nest->callsBack();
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
            all.push_back({child.cue.target, child.blend->ownedKeys()});
    }
    return all;
}

KeyList TimelineMotion::writes(Target &identity) const
{
    KeyList keys;
    if (const auto share = m_shares.find(&identity); share != m_shares.end()) {
        for (const auto &[key, entries] : share->second.stacks) {
            const LaneOf owner = share->second.owner(key);
            if (owner.child && owner.child->active && owner.child->live() && owner.lane->owned)
                keys.append(key);
        }
    }
    return keys;
}

std::optional<Vector> TimelineMotion::velocity(Target &identity, const KeyData *key) const
{
    const auto share = m_shares.find(&identity);
    const Child *child = share == m_shares.end() ? nullptr : share->second.owner(key).child;
    if (!child || !child->active || !child->live())
        return std::nullopt;
    double duration = playhead().backward ? -child->cue.duration : child->cue.duration;
    for (const Level *level = child->level; level->nest(); level = level->nest()->level)
        duration /= level->nest()->cue.nest->options.timeScale * (level->runsBackward() ? -1 : 1);
    return child->blend->velocity(key, child->phase(), duration);
}

const Blend *TimelineMotion::unfinishedCopyOf(const Blend &other) const
{
    const auto share = m_shares.find(&other.target()->identity());
    if (share == m_shares.end())
        return nullptr;
    for (const Child *child : share->second.children) {
        const bool unfinished =
            child->entered ? child->active : child->cue.move->options.immediate || beginsWithGroup(*child);
        if (unfinished && child->live() && child->blend->isSameFromAs(other))
            return &*child->blend;
    }
    return nullptr;
}

} // namespace waggle::detail
