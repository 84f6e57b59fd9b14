#include "time/timer_list.h"

#include "core/diagnostics.h"

#include <cmath>

namespace waggle {
namespace detail {

void TimerData::setPaused(bool pause)
{
    if (!list || paused == pause)
        return;
    list->m_timebase->wake();
    paused = pause;
}

void TimerData::cancel()
{
    if (!list)
        return;
    const Ref<TimerData> keep(this);
    std::exchange(list, nullptr)->m_timers.remove(*this);
    if (m_firing)
        return;
    action = nullptr; // It may hold this timer's handle.
    release();
}

QString TimerData::describe() const
{
    return QString("timer %1 %2 s").arg(repeats ? "every" : "after").arg(interval);
}

void TimerData::advance(double dt)
{
    elapsed += dt;
    m_firing = true;
    for (int fired = 0; list && !paused && !orphaned() && elapsed >= interval - instant; ++fired) {
        if (fired == maxEvents) {
            warnTooManyEvents(Topic::Engine, where);
            elapsed = std::fmod(elapsed, interval);
            break;
        }
        elapsed = interval > 0 ? elapsed - interval : 0;
        if (!repeats)
            cancel();
        callOut(where, action);
        if (interval <= 0)
            break;
    }
    if (orphaned())
        cancel();
    m_firing = false;
    if (!list) {
        action = nullptr;
        release();
    }
}

void TimerList::start(TimerData &timer)
{
    if (!std::isfinite(timer.interval) || timer.interval < 0) {
        warn(Topic::Engine, timer.where, "a timer's time must be finite and not negative; using 0");
        timer.interval = 0;
    }
    m_timebase->wake();
    timer.list = this;
    timer.retain();
    m_timers.add(timer);
}

void TimerList::tick(const FrameTime &time)
{
    m_timers.tick(
        [&](TimerData &timer) { timer.advance(timer.paused ? 0 : time.delta(timer.unscaled).count()); });
}

void TimerList::credit(const FrameTime &time)
{
    m_timers.until([&](TimerData &timer) {
        timer.elapsed += timer.paused ? 0 : time.delta(timer.unscaled).count();
        return false;
    });
}

void TimerList::report(Agenda &agenda) const
{
    m_timers.until([&](const TimerData &timer) {
        // A timer that waits for no time fires in a pause too.
        const bool isDueNow = timer.elapsed >= timer.interval - instant;
        if (!timer.paused)
            agenda.add({timer.interval - timer.elapsed,
                        {1, timer.unscaled || isDueNow},
                        !timer.repeats,
                        timer.where},
                       [&] { return timer.describe(); });
        return agenda.answered();
    });
}

void TimerList::clear()
{
    for (const Ref<TimerData> &timer : timers())
        timer->cancel();
}

} // namespace detail

Timer::Timer() : d(new detail::TimerData) {}

Timer::Timer(detail::TimerData *data) : d(data) {}

const Timer &Timer::pause() const
{
    d->setPaused(true);
    return *this;
}

const Timer &Timer::resume() const
{
    d->setPaused(false);
    return *this;
}

const Timer &Timer::cancel() const
{
    d->cancel();
    return *this;
}

bool Timer::running() const
{
    return d->list && !d->paused;
}

} // namespace waggle
