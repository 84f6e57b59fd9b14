#pragma once

#include <algorithm>
#include <cmath>

namespace waggle::detail {

/// Above this a double no longer holds every whole number, so counts of cycles and frames stop here.
inline constexpr double largestCount = 0x1p52;

struct Cycles {
    double whole; ///< Negative for a negative time.
    double rest;  ///< From 0 to below the period.
};

/// Splits a time into whole periods and a rest. A time within `slack` of the end of a period has reached it.
inline Cycles splitIntoCycles(double time, double period, double slack)
{
    if (time >= 0 && time < period - slack)
        return {0, time};
    double rest = std::fmod(time, period);
    if (rest < 0)
        rest += period;
    const double whole = std::round((time - rest) / period);
    return rest >= period - slack ? Cycles{whole + 1, 0} : Cycles{whole, rest};
}

} // namespace waggle::detail
