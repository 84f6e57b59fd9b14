#pragma once

#include "inspection/inspected_target.h"

#include <waggle/tween/options.h>

#include <vector>

namespace waggle::detail::inspection {

/// The call that would make a motion, a timer or an item of a timeline again, as it is now.
struct Recipe {
    enum class Call { To, From, FromTo, Set, Spring, Timeline, Function, After, Every };

    Call call = Call::To;
    /// The QML type that declared it, if Qt Quick starts and stops it.
    QString declaredType{};
    /// The target, unless it was given a list of them.
    std::optional<InspectedTarget> target{};
    Properties from{}, to{};
    /// The options of any kind of call. A timer's interval and a timeline's length are the `duration`.
    TweenOptions options{};
    /// A spring's response and bounce.
    SpringOptions tuning{};
    std::vector<Recipe> items{};

    // The rest is for an item of a timeline.
    double start = 0, end = 0;
    bool firesBackward = false;
    bool isSkippable = false;
};

} // namespace waggle::detail::inspection
