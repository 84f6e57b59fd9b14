#pragma once

#include "property/target.h"

#include <waggle/tween/options.h>

namespace waggle::detail {

inline bool namesAnAngle(const Key &key)
{
    const QString &name = dataOf(key)->name;
    return name.contains(u"angle", Qt::CaseInsensitive) || name.contains(u"rotation", Qt::CaseInsensitive);
}

/// The way from `from` to `to` under the `shortest` option. If some of the lanes are named like angles the
/// option is for those alone, so that a move and a turn can share a tween.
template <class Lanes>
double wayBetween(double from, double to, const Shortest &shortest, const Target &target, const Key &key,
                  const Lanes &lanes)
{
    const auto isAngle = [](const auto &lane) { return namesAnAngle(lane.key); };
    if (!shortest.enabled || (!namesAnAngle(key) && std::any_of(lanes.begin(), lanes.end(), isAngle)))
        return to - from;
    return std::remainder(to - from, shortest.period > 0 ? shortest.period : target.fullTurn(key));
}

} // namespace waggle::detail
