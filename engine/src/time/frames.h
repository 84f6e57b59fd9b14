#pragma once

#include "core/diagnostics.h"
#include "time/agenda.h"

#include <cmath>

namespace waggle::detail {

/// False, with a warning, for a time that is negative or not finite.
inline bool isStep(double seconds, Location where)
{
    const bool usable = std::isfinite(seconds) && seconds >= 0;
    if (!usable)
        warn(Topic::Engine, where, "a step must be finite and not negative");
    return usable;
}

/// Cuts a time into frames of 1 / `fps` and a shorter one for the rest, for as long as `frame` returns true.
template <class Frame>
void forEachFrame(Seconds time, double fps, Location where, Frame frame)
{
    if (!(std::isfinite(fps) && fps > 0))
        return warn(Topic::Engine, where, "fps must be finite and above 0");
    if (!isStep(time.count(), where))
        return;
    const double whole = std::floor((time.count() + instant) * fps);
    for (qint64 i = 0; double(i) < whole; ++i) {
        if (!frame(Seconds(1 / fps)))
            return;
    }
    if (const double rest = time.count() - whole / fps; rest > instant)
        frame(Seconds(rest));
}

} // namespace waggle::detail
