#pragma once

#include "player/cycles.h"
#include "time/agenda.h"

#include <cmath>

namespace waggle::detail {

/// A position in a delay followed by cycles. It knows nothing of what is played.
struct Playhead {
    double duration = 0; ///< The length of one cycle.
    double elapsed = 0;  ///< The time in this cycle. It rises in either direction.
    double delay = 0;
    double wait = 0; ///< What is left of the delay, or of the gap between two cycles.
    qint64 cycles = 0;
    int repeat = 0;
    bool yoyo = false;
    bool backward = false;
    bool snappedBack = false; ///< In a cycle of no length, this says that it is at the start.

    void rewind()
    {
        elapsed = 0;
        wait = delay;
        cycles = 0;
        backward = snappedBack = false;
    }

    /// Takes the delay out of `dt`. True if it is over.
    bool waitOut(double &dt)
    {
        wait -= dt;
        if (wait > instant)
            return false;
        dt = std::max(0.0, -std::exchange(wait, 0));
        return true;
    }

    bool endless() const { return repeat == Forever; }
    bool inLastCycle() const { return !endless() && cycles >= repeat; }
    bool atCycleEnd() const { return elapsed >= duration - instant; }
    double progress() const { return duration > 0 ? std::min(elapsed / duration, 1.0) : !snappedBack; }
    /// Returns the time within the cycle whose pose is shown.
    double position() const { return backward ? duration - elapsed : elapsed; }
    double phase() const { return backward ? 1 - progress() : progress(); }

    /// Stops on the cycle's end, and returns the time that was left over.
    double landOnCycleEnd()
    {
        snappedBack = false;
        return std::max(0.0, std::exchange(elapsed, duration) - duration);
    }

    void skipCycles(qint64 count)
    {
        cycles += count;
        backward = backward != (yoyo && count % 2 != 0);
    }

    /// Takes whole cycles out of `elapsed` by arithmetic, but never the last. `gap` lies between two cycles.
    void skipElapsedCycles(double gap = 0)
    {
        auto [whole, rest] = splitIntoCycles(elapsed, duration + gap, instant);
        if (!endless() && whole > double(repeat - cycles)) {
            whole = double(repeat - cycles);
            rest = duration;
        }
        skipCycles(qint64(std::min(whole, largestCount)));
        elapsed = rest;
    }

    /// Changes direction at the current position, to retrace what has been played.
    void turnRound()
    {
        backward = !backward;
        elapsed = duration - elapsed;
        if (!endless())
            cycles = repeat - std::min<qint64>(cycles, repeat);
    }
};

} // namespace waggle::detail
