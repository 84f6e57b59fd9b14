#pragma once

#include "core/tick_list.h"
#include "time/timebase.h"
#include "tween/fast_row.h"
#include "tween/motion.h"

#include <waggle/tween/tween_clock.h>

namespace waggle::detail {

class WAGGLE_EXPORT ClockData : public Shared
{
public:
    /// Makes this the motion's clock, which it joins whenever it starts.
    void adopt(Motion &motion);

    void tick(const FrameTime &time);
    /// If a tick is under way and has not reached this motion, gives the motion its update now.
    void tickEarly(Motion &motion);
    /// Passes slept time, in which nothing but delays can have run.
    void credit(const FrameTime &time);
    void report(Agenda &agenda) const;
    void clear();

    /// Takes keys of a target from every motion here but `taker`, and ends those that are left with none.
    /// Null means all keys.
    void take(Target &target, const KeyList *keys, Motion::Taking how, const Motion *taker = nullptr);
    /// Returns how fast another motion here is moving a key, in units a second.
    std::optional<Vector> velocityOf(Target &target, const Key &key, const Motion *asker) const;

    TweenClock *q = nullptr; ///< It is null once the public object is gone.
    TimebaseRef timebase;
    TickList<Motion, FastRow> motions;

private:
    const FrameTime *m_timeOfTick = nullptr; ///< It is valid only during a tick.
};

} // namespace waggle::detail
