// How time moves a motion through its delay and its cycles.

#include "tween/motion.h"

namespace waggle::detail {

void Motion::update(const FrameTime &time)
{
    update(time.delta(m_unscaled).count() * (m_unscaled ? 1 : targetRate()));
}

void Motion::update(double dt)
{
    if (m_state == State::Finished || m_state == State::Cancelled || died() || m_state != State::Running)
        return;
    dt = std::isfinite(dt * m_timeScale) ? dt * m_timeScale : 0;
    Playhead &playhead = head();
    if (isReduced()) {
        if (dt > 0 && !playhead.endless() && playhead.wait < never)
            complete();
        return;
    }
    if (!m_begun && !(playhead.waitOut(dt) && beginNow()))
        return;
    if (m_betweenCycles && !playhead.waitOut(dt))
        return;
    playhead.elapsed = std::max(playhead.elapsed + dt, 0.0);
    if (playhead.atCycleEnd())
        passCycleEnds();
    else
        showPose(true);
}

/// Soft timing passes one end of a cycle, and drops the time left over. Exact timing passes every end that
/// the time reaches.
void Motion::passCycleEnds()
{
    const bool exact = timing() == Timing::Exact && m_head.duration > 0;
    for (int events = 0; m_head.atCycleEnd();) {
        double over = m_head.landOnCycleEnd();
        const bool last = m_head.inLastCycle();
        const bool showsEnd = last || !exact || isSequence() || repeatDelay() > 0;
        if (showsEnd && !m_betweenCycles && !showPose(true))
            return;
        if (!m_head.atCycleEnd()) { // A callback has lengthened it.
            m_head.elapsed += exact && ++events < maxEvents ? over : 0;
            continue;
        }
        if (m_head.inLastCycle())
            return finish(true);
        over = exact ? over : 0;
        if (restsBetweenCycles(over) || !beginCycle(1))
            return;
        m_head.elapsed = over;
        if (!exact)
            break;
        events += eventsPerCycle();
        if (events >= maxEvents && m_head.atCycleEnd())
            warnTooManyEvents(Topic::Tween, where);
        if (eventsPerCycle() == 0 || events >= maxEvents)
            m_head.skipElapsedCycles(repeatDelay());
    }
    // A repeat snaps to its start. A sequence of no length would fire its calls twice.
    m_head.snappedBack = !m_head.yoyo;
    if (exact || (!m_head.yoyo && (m_head.duration > 0 || !isSequence())))
        showPose(true);
}

/// Returns whether it has to wait between this cycle and the next. If not, the gap is subtracted from `over`.
bool Motion::restsBetweenCycles(double &over)
{
    if (std::exchange(m_betweenCycles, false) || repeatDelay() <= 0)
        return false;
    m_head.wait = repeatDelay();
    return m_betweenCycles = !m_head.waitOut(over);
}

/// Goes to the start of a later cycle. Returns false if user code has changed its course.
bool Motion::beginCycle(qint64 skipped)
{
    const RunGuard run = guardRun();
    m_head.skipCycles(skipped);
    m_head.elapsed = 0;
    newCycle();
    if (m_hooks)
        call(m_hooks->onRepeat);
    return run.goesOn();
}

/// Returns false if user code has paused it or changed its course.
bool Motion::beginNow()
{
    const RunGuard run = guardRun();
    m_head.wait = 0;
    m_begun = true;
    activateClaims();
    begin();
    if (run.goesOn() && m_hooks)
        call(m_hooks->onStart);
    return !isPausedOrEnded(run);
}

/// Returns false if user code has changed its course, or paused a sequence.
bool Motion::showPose(bool played)
{
    const RunGuard run = guardRun();
    show(played);
    if (run.goesOn() && m_hooks)
        call(m_hooks->onUpdate);
    return played && isSequence() ? !isPausedOrEnded(run) : run.goesOn();
}

bool Motion::died()
{
    if (!targetDied() && !(m_hooks && m_hooks->owner && !m_hooks->owner->alive()))
        return false;
    end(EndReason::Dead);
    return true;
}

} // namespace waggle::detail
