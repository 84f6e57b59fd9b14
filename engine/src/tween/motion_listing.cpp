// How a motion joins and leaves its clock, and what the clock asks of it between ticks.

#include "tween/clock_data.h"
#include "tween/motion.h"
#include "tween/tween_tracks.h"

namespace waggle::detail {

void Claim::update(Motion &owner, Target &target)
{
    unlink();
    if (owner.claimKind() == Kind::None)
        return;
    motion = &owner;
    m_link = &target.identity().claims;
    while (owner.claimKind() == Kind::Waiting && *m_link && (*m_link)->motion->claimKind() == Kind::Active)
        m_link = &(*m_link)->next;
    next = std::exchange(*m_link, this);
    if (next)
        next->m_link = &next;
}

ClockData *Motion::clock() const
{
    return m_clock.get();
}

void Motion::setClock(ClockData *clock)
{
    const Ref<Motion> keep(this);
    if (m_clock.get() != clock && leave())
        release();
    m_clock = clock;
}

void Motion::launchOn(TweenClock &clock, bool starts)
{
    dataOf(clock)->adopt(*this);
    if (starts)
        start();
}

void Motion::join()
{
    if (listSlot.taken() || !m_clock || !m_clock->q)
        return;
    wake();
    retain();
    m_clock->motions.add(*this);
    updateClaims();
}

/// Returns true if it was listed. The caller must then call release(), once it has run the callbacks.
bool Motion::leave()
{
    if (!listSlot.taken())
        return false;
    leaveFastPath();
    const Ref<Motion> keep(this);
    m_clock->motions.remove(*this);
    updateClaims();
    return true;
}

void Motion::activateClaims()
{
    if (std::exchange(m_isWaiting, false) && listSlot.taken())
        updateClaims();
}

void Motion::overwriteOthers(Target &target, const KeyList &keys)
{
    if (const Ref<ClockData> clock = m_clock)
        clock->take(target, &keys, Taking::Overwrite, this);
}

void Motion::cancelWaiting(Target &target, const KeyList &keys)
{
    if (const Ref<ClockData> clock = m_clock)
        clock->take(target, &keys, Taking::Waiting, this);
}

void Motion::captureTracks(TweenTracks &tracks, Location caller) const
{
    if (tracks.captured())
        return;
    tracks.capture(caller);
    if (tracks.mode() != TweenTracks::Mode::From || !tracks.target() || !m_clock)
        return;
    for (const Claim *claim = tracks.target()->identity().claims; claim; claim = claim->next) {
        const Motion &other = *claim->motion;
        if (other.m_isWaiting)
            break;
        if (const TweenTracks *first =
                &other != this && other.m_clock == m_clock ? other.unfinishedCopyOf(tracks) : nullptr)
            return tracks.takeEndsOf(*first);
    }
}

void Motion::tryFastPath()
{
    m_ticksUntilNextTry = 0;
    if (!listSlot.taken() || !isMoving() || m_timeScale != 1
        || (m_hooks && (m_hooks->onUpdate || m_hooks->owner)))
        return;
    leaveFastPath();
    FastRow row{.elapsed = m_head.elapsed,
                .duration = m_head.duration,
                .twoFields = {},
                .unscaled = m_unscaled,
                .backward = m_head.backward};
    m_isFast = fillFastRow(row);
    if (m_isFast)
        m_clock->motions.side(*this) = row;
    else
        m_ticksUntilNextTry = 30;
}

void Motion::takeBackFastRow()
{
    m_head.elapsed = std::exchange(m_clock->motions.side(*this), {}).elapsed;
    m_isFast = false;
}

void Motion::credit(const FrameTime &time)
{
    if (m_state == State::Running && (!m_begun || m_betweenCycles) && !isReduced())
        m_head.wait -= time.delta(m_unscaled).count() * pace().rate;
}

void Motion::report(Agenda &agenda) const
{
    if (m_state != State::Running || m_head.wait == never || (isReduced() && m_head.endless()))
        return;
    // A motion of no length completes in a pause too.
    const bool isDueNow = isMoving() && m_head.duration <= 0 && !m_head.endless() && !isReduced();
    agenda.add({isReduced() ? 0 : m_head.wait, isDueNow ? Pace{1, true} : pace(), !m_head.endless(), where},
               [this] { return describe(); });
}

} // namespace waggle::detail
