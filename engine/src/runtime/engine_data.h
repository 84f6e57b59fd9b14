#pragma once

#include "runtime/frame_driver.h"
#include "scene/world_data.h"
#include "time/timer_list.h"
#include "tween/clock_data.h"

#include <waggle/runtime/engine.h>

namespace waggle::detail {

/// Owns the parts, and orders the frame.
class WAGGLE_EXPORT EngineData final : public Shared
{
public:
    EngineData();

    /// False, with a warning, from inside a frame or for a time that is negative or not finite.
    bool mayStep(double seconds, Location where) const;
    /// With `despitePause` the frame plays as if the engine were not paused, although `paused` stays true.
    void frame(double seconds, bool despitePause = false);
    /// Passes slept time. Nothing was due in it, so no user code runs, and it is not a frame.
    void credit(double seconds);
    Agenda agenda(Agenda::Question question) const;

    Ref<TimerData> makeTimer(Seconds interval, bool repeats, const TimerOptions &options,
                             Location where) const;

    bool inFrame() const { return m_inFrame; }
    ClockData &clock() const { return *dataOf(tweens); }

    Engine *q = nullptr; ///< It is null once the public object is gone.
    Ref<Timebase> timebase = new Timebase;
    TimerList timers{timebase};
    TweenClock tweens;
    Ref<PlayerList> players = new PlayerList(timebase);
    Ref<WorldData> world = new WorldData(timebase, players);
    World publicWorld = Access::make<World>(world.get());
    FrameDriver driver{*this};
    FrameTime time;
    double timeScale = 1;
    double frozenFor = 0; ///< What is left of a hit-stop.
    bool paused = false;

private:
    void passTime(double seconds, bool resting);

    bool m_inFrame = false;
};

} // namespace waggle::detail
