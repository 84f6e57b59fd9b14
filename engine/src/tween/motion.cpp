#include "tween/motion.h"

#include "tween/clock_data.h"

#include <QScopedValueRollback>

namespace waggle::detail {

KeyList toKeyList(const QList<Key> &keys)
{
    KeyList list;
    for (const Key &key : keys)
        list.append(dataOf(key));
    return list;
}

Motion::Motion(Location caller) : where(caller) {}

Motion::~Motion() = default;

void Motion::setCommonOptions(double delay, double timeScale, QObject *owner)
{
    setDelay(delay);
    m_head.rewind();
    setTimeScale(timeScale, where);
    if (owner)
        hooks().owner = Target::of(owner).get();
}

Motion::Hooks &Motion::hooks()
{
    leaveFastPath();
    if (!m_hooks)
        m_hooks = std::make_unique<Hooks>();
    return *m_hooks;
}

TimelineOptions Motion::ownOptions() const
{
    static const Hooks none;
    const Hooks &own = m_hooks ? *m_hooks : none;
    return {.delay = Seconds(m_head.delay),
            .repeat = m_head.repeat,
            .yoyo = m_head.yoyo,
            .timeScale = m_timeScale,
            .onStart = own.onStart,
            .onUpdate = own.onUpdate,
            .onComplete = own.onComplete,
            .onFinished = own.onFinished,
            .repeatDelay = Seconds(own.repeatDelay),
            .onRepeat = own.onRepeat};
}

// Control

void Motion::start()
{
    const Ref<Motion> keep(this);
    wake();
    if (m_runOpen && m_hooks && (m_hooks->onFinished || !m_hooks->waiting.empty())) {
        if (!closeRun(m_state, EndReason::Cancelled, false))
            return;
    }
    head().rewind();
    m_reversed = false;
    m_begun = false;
    if (!listSlot.taken())
        m_isWaiting = m_head.wait > 0;
    openRun();
    const RunGuard run = guardRun();
    if (died())
        return;
    prepare();
    if (run.goesOn() && m_head.wait <= 0)
        beginNow();
}

/// Begins a run from wherever the playhead is.
void Motion::openRun()
{
    interrupt();
    if (std::exchange(m_betweenCycles, false) && m_begun)
        m_head.wait = 0;
    m_state = State::Running;
    m_runOpen = true;
    join();
    if (listSlot.taken())
        m_clock->motions.holdBack(*this);
}

void Motion::setPaused(bool paused)
{
    if (m_state != (paused ? State::Running : State::Paused))
        return;
    wake();
    leaveFastPath();
    m_state = paused ? State::Paused : State::Running;
}

void Motion::resume()
{
    if (m_state == State::Idle)
        playToward(false);
    else
        setPaused(false);
}

void Motion::end(EndReason reason)
{
    closeRun(State::Cancelled, reason, false);
}

void Motion::complete()
{
    if (m_completing || m_state == State::Finished || m_state == State::Cancelled)
        return;
    const Ref<Motion> keep(this);
    const QScopedValueRollback completing(m_completing, true);
    wake();
    if (died())
        return;
    leaveFastPath();
    openRun();
    if (!m_begun && !beginNow())
        return;
    for (int events = 0;;) {
        const bool last = m_head.endless() || m_head.inLastCycle();
        m_head.landOnCycleEnd();
        if ((last || isSequence()) && !showPose(true))
            return;
        if (!m_head.atCycleEnd() && ++events < maxEvents) // A callback has lengthened it.
            continue;
        if (last)
            break;
        events += eventsPerCycle();
        const bool skip = eventsPerCycle() == 0 || events >= maxEvents;
        if (events >= maxEvents && m_head.repeat - m_head.cycles > 1)
            warnTooManyEvents(Topic::Tween, where);
        if (!beginCycle(skip ? m_head.repeat - m_head.cycles : 1))
            return;
    }
    finish(true);
}

void Motion::seek(double time)
{
    const Ref<Motion> keep(this);
    if (std::isnan(time))
        return;
    wake();
    leaveFastPath();
    interrupt();
    const RunGuard run = guardRun();
    if (std::exchange(m_betweenCycles, false))
        m_head.wait = 0;
    if (!m_begun)
        beginNow();
    if (run.hasEnded())
        return;
    time = std::clamp(time, 0.0, m_head.duration);
    m_head.elapsed = m_reversed ? m_head.duration - time : time;
    const bool oneShot = m_head.repeat == 0 && !m_head.yoyo;
    const bool staysPaused = isSequence() && m_state == State::Paused;
    if (showPose(false) && oneShot && m_head.atCycleEnd() && !staysPaused && m_state != State::Cancelled)
        finish(false);
}

void Motion::seekPose(double position)
{
    seek(m_head.backward != m_reversed ? m_head.duration - position : position);
}

void Motion::reverse()
{
    const Ref<Motion> keep(this);
    wake();
    if (m_state == State::Finished)
        m_head.cycles = std::max(m_head.repeat, 0);
    head().turnRound();
    m_reversed = !m_reversed;
    openRun();
    if (!m_begun)
        beginNow();
}

void Motion::setReversed(bool reversed)
{
    if (reversed == m_reversed)
        return;
    const Ref<Motion> keep(this);
    const bool wasPaused = m_state == State::Paused;
    reverse();
    if (wasPaused)
        setPaused(true);
}

void Motion::play()
{
    if (m_reversed || m_state != State::Finished || !head().atCycleEnd())
        playToward(false);
}

void Motion::playToward(bool reversed)
{
    if (reversed != m_reversed)
        return reverse();
    if (m_state == State::Running || m_state == State::Paused)
        return setPaused(false);
    if (!m_begun)
        return start();
    wake();
    if (m_state == State::Finished)
        m_head.cycles = std::max(m_head.repeat, 0);
    openRun();
}

void Motion::then(Callback<EndReason> function)
{
    if (m_state == State::Finished || m_state == State::Cancelled)
        callOut(where, function, EndReason(m_reason));
    else
        hooks().waiting.push_back(std::move(function));
}

void Motion::setTimeScale(double scale, Location caller)
{
    if (!std::isfinite(scale) || scale < 0) {
        warn(Topic::Tween, caller, "timeScale must be finite and not negative");
        return;
    }
    wake();
    leaveFastPath();
    m_timeScale = scale;
}

void Motion::setRepeat(int repeat, bool yoyo)
{
    wake();
    head().repeat = repeat == Forever ? Forever : std::max(repeat, 0);
    m_head.yoyo = yoyo;
}

void Motion::setRepeatDelay(double delay)
{
    if (!std::isfinite(delay))
        warn(Topic::Tween, where, "repeatDelay must be finite");
    else if (delay > 0 || m_hooks)
        hooks().repeatDelay = std::max(delay, 0.0);
}

void Motion::setDelay(double delay)
{
    m_head.delay = delay > 0 ? delay : 0;
}

void Motion::amendDelay(double delay)
{
    wake();
    const double waited = head().delay < never ? m_head.delay - m_head.wait : 0;
    setDelay(delay);
    m_head.wait = std::max(m_head.delay - waited, 0.0);
    m_begun = m_begun && m_head.wait == 0;
}

void Motion::setUnscaled(bool unscaled)
{
    wake();
    leaveFastPath();
    m_unscaled = unscaled;
}

bool Motion::giveUp(Target &identity, const KeyList *keys, Taking how)
{
    leaveFastPath();
    return drop(identity, keys, how);
}

void Motion::steal(Target &target, const KeyList &keys)
{
    if (giveUp(target.identity(), &keys, Taking::Overwrite))
        end(EndReason::Overwritten);
}

// The end of a run

void Motion::finish(bool played)
{
    m_head.cycles += played;
    closeRun(State::Finished, EndReason::Completed, played);
}

/// Sets the state, and calls the callbacks for the end of a run. A restart passes its current state, and so
/// stays on its clock. Returns false if a callback has restarted, ended or moved it.
bool Motion::closeRun(State state, EndReason reason, bool callsOnComplete)
{
    const Ref<Motion> keep(this);
    leaveFastPath();
    interrupt();
    const RunGuard run = guardRun();
    m_state = state;
    m_reason = reason;
    const bool wasOpen = std::exchange(m_runOpen, false);
    const bool over = state == State::Finished || state == State::Cancelled;
    const bool wasListed = over && leave();
    const auto waiting = m_hooks ? std::exchange(m_hooks->waiting, {}) : std::vector<Callback<EndReason>>();
    if (over && wasOpen)
        conclude(reason);
    if (m_hooks) {
        if (callsOnComplete)
            call(m_hooks->onComplete);
        if (wasOpen)
            callOut(where, m_hooks->onFinished, reason);
        for (const Callback<EndReason> &function : waiting)
            callOut(where, function, reason);
    }
    if (wasListed)
        release();
    return run.goesOn();
}

void Motion::call(const Callback<const Tween &> &callback)
{
    if (callback)
        callOut(where, callback, Access::make<Tween>(this));
}

Timing Motion::timing() const
{
    return m_hasTiming ? Timing(m_timing) : timebase->timing;
}

// The playhead

void Motion::wake() const
{
    timebase->wake();
}

void Motion::stretchTo(double duration)
{
    wake();
    Playhead &playhead = head();
    playhead.elapsed = m_begun ? playhead.progress() * duration : 0;
    playhead.duration = duration;
}

Playhead Motion::playhead() const
{
    Playhead copy = m_head;
    if (m_isFast)
        copy.elapsed = m_clock->motions.side(*this).elapsed;
    return copy;
}

double Motion::elapsed() const
{
    const Playhead now = playhead();
    return m_reversed ? now.duration - now.elapsed : now.elapsed;
}

} // namespace waggle::detail
