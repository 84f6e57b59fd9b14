// A motion's seat on its clock: joining and leaving, and what the clock asks of it between ticks.

#include "tween/blend.h"
#include "tween/clock_data.h"
#include "tween/motion.h"

namespace waggle::detail {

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

void Motion::join()
{
    if (seat.taken() || !m_clock || !m_clock->q)
        return;
    wake();
    retain();
    m_clock->motions.add(*this);
    setClaimed(true);
}

/// True if it was listed. The caller then owes a release(), once it has run its callbacks.
bool Motion::leave()
{
    if (!seat.taken())
        return false;
    head();
    setClaimed(false);
    m_clock->motions.remove(*this);
    return true;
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

void Motion::captureBlend(Blend &blend, Location caller) const
{
    if (blend.captured())
        return;
    blend.capture(caller);
    if (blend.mode() != Blend::Mode::From || !blend.target() || !m_clock)
        return;
    for (const Claim *claim = blend.target()->identity().claims; claim; claim = claim->next) {
        const Motion &other = *claim->motion;
        if (const Blend *first =
                &other != this && other.m_clock == m_clock ? other.unfinishedCopyOf(blend) : nullptr)
            return blend.takeEndsOf(*first);
    }
}

void Motion::glideIfPossible()
{
    if (!seat.taken() || !isMoving() || m_timeScale != 1
        || (m_hooks && (m_hooks->onUpdate || m_hooks->owner)))
        return;
    const Playhead &playhead = head();
    Glide &glide = m_clock->motions.side(*this);
    m_gliding = fill(glide);
    if (!m_gliding)
        return;
    glide.elapsed = playhead.elapsed;
    glide.duration = playhead.duration;
    glide.backward = playhead.backward;
    glide.unscaled = m_unscaled;
}

void Motion::credit(const FrameTime &time)
{
    if (m_state == State::Running && (!m_begun || m_betweenCycles) && !calmed())
        m_head.wait -= time.delta(m_unscaled).count() * pace().rate;
}

void Motion::report(Agenda &agenda) const
{
    if (m_state != State::Running || m_head.wait == never || (calmed() && m_head.endless()))
        return;
    // One of no length completes in a pause too.
    const bool owed = isMoving() && m_head.duration <= 0 && !m_head.endless() && !calmed();
    agenda.add({calmed() ? 0 : m_head.wait, owed ? Pace{1, true} : pace(), !m_head.endless(), where},
               [this] { return describe(); });
}

} // namespace waggle::detail
