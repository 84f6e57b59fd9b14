#pragma once

#include "lottie/curve.h"
#include "property/cubic_bezier.h"

#include <QVarLengthArray>

#include <memory>
#include <vector>

namespace waggle::detail::lottie {

/// The value of any property: a number, a point, a colour, the stops of a gradient or the points of a path.
using Numbers = QVarLengthArray<double, 4>;

/// A property through time, which is counted in frames.
struct Track {
    struct Key {
        double time = 0;
        Numbers from{};
        Numbers to{}; ///< Empty if the value holds until the next key, and otherwise as long as `from`.
        /// One for each dimension, or the first for those that have none. Null is linear.
        std::array<const CubicBezier *, 4> eases{};
        std::shared_ptr<const MeasuredCurve> route{}; ///< For a point that does not move in a line.
    };
    /// What the expressions loopIn and loopOut do before the first key and after the last.
    struct Loop {
        enum Kind { None, Cycle, PingPong, Offset, Continue };
        Kind kind = None;
        int segments = 0; ///< 0 for all.
    };

    Numbers constant{};      ///< Empty if the file leaves the property out.
    std::vector<Key> keys{}; ///< In order of time. None, or two or more.
    Loop before{};
    Loop after{};
    int slot = -1;

    /// The result is `constant`, a key's value or `scratch`.
    const Numbers &at(double frame, Numbers &scratch) const;
    /// The greatest first number among the keys.
    double greatest() const;
};

} // namespace waggle::detail::lottie
