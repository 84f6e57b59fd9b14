#pragma once

#include "core/lifetime.h"
#include "core/tick_list.h"
#include "time/agenda.h"
#include "time/timebase.h"

#include <waggle/time/timer.h>

#include <functional>

namespace waggle::detail {

class TimerList;

class WAGGLE_EXPORT TimerData : public Shared, public Retainable
{
public:
    void setPaused(bool pause);
    void cancel();
    QString describe() const;

    ListSlot listSlot;
    TimerList *list = nullptr; ///< It is null once it has ended.
    double interval = 0;
    double elapsed = 0;
    bool repeats = false;
    bool unscaled = false;
    bool paused = false;
    Ref<Mortal> owner;
    std::function<void()> action;
    Location where;

private:
    friend class TimerList;
    void advance(double dt);
    bool orphaned() const { return owner && !owner->alive(); }

    bool m_firing = false;
};

/// The timers of one engine, in creation order.
class WAGGLE_EXPORT TimerList
{
public:
    explicit TimerList(Ref<Timebase> timebase) : m_timebase(std::move(timebase)) {}
    ~TimerList() { clear(); }
    Q_DISABLE_COPY_MOVE(TimerList)

    void start(TimerData &timer);
    void tick(const FrameTime &time);
    /// Passes slept time, in which no timer was due.
    void credit(const FrameTime &time);
    void report(Agenda &agenda) const;
    void clear();
    std::vector<Ref<TimerData>> timers() const { return m_timers.snapshot(); }

private:
    friend class TimerData;

    Ref<Timebase> m_timebase;
    TickList<TimerData> m_timers;
};

} // namespace waggle::detail
