#pragma once

#include "clip/baked_clip.h"
#include "player/cycles.h"
#include "player/playable_data.h"

namespace waggle::detail {

// A position lies within the cycle of a clip, and is counted in durations: up to 1, or 2 for a ping-pong.

inline double periodOf(Loop loop)
{
    return loop == Loop::PingPong ? 2 : 1;
}

/// A loop that stands at its very end shows that, and not its start.
inline double progressAt(double position, Loop loop)
{
    return loop == Loop::PingPong && position > 1 ? 2 - position : position;
}

/// The position that shows `progress`. A ping-pong that is on its way back stays on it.
inline double positionFor(double progress, double position, Loop loop)
{
    progress = std::clamp(progress, 0.0, 1.0);
    return loop == Loop::PingPong && position > 1 && progress > 0 ? 2 - progress : progress;
}

/// The way of a position in one tick.
struct PositionStep {
    enum class Stop { Never, AtEnd, AtStart };
    static PositionStep take(double from, double distance, Loop loop, Stop stop, double slack);

    double from;
    double to;     ///< Not yet wrapped into the cycle.
    Cycles cycles; ///< Its `rest` is the new position.
    double beyond; ///< How much further it would have gone, had it not stopped.
    bool stops;
};

/// What a ClipPlayer and a layer of a Mixer share: how a step through a clip fires events and spans.
class WAGGLE_EXPORT KeyframePlayer : public PlayableData
{
public:
    virtual double progress() const = 0;
    /// Shows another moment of the current clip at once, and fires no events.
    virtual void seek(double progress) = 0;
    /// Of one way through the current clip, in seconds. It is 0 without a clip.
    virtual double duration() const = 0;

    double time() const { return duration() * progress(); }
    void seekTime(double seconds) { seek(duration() > 0 ? seconds / duration() : 0); }

protected:
    double spanPosition() const override { return progress(); }
    virtual void fire(const Clip &playing, const ClipEvent &event) = 0;
    /// Enters the spans and fires the events at 0. The caller keeps the clip.
    void fireAtStart(const Clip &playing);
    /// For a step forward. It stops early if a handler ends the run or seeks. The caller keeps the clip.
    void fireBetween(const Clip &playing, const PositionStep &step, Loop loop);
    /// The position before which a step forward meets no event and stays in its cycle.
    static double quietEnd(const Clip &playing, double position, Loop loop);
};

} // namespace waggle::detail
