#pragma once

#include "property/target.h"

#include <waggle/tween/options.h>

namespace waggle::detail {

/// Returns 2 if the key is named like an angle, 0 for a position or a size, and otherwise 1.
inline int likenessToAnAngle(const Key &key)
{
    const QString &name = dataOf(key)->name;
    if (name.contains(u"angle", Qt::CaseInsensitive) || name.contains(u"rotation", Qt::CaseInsensitive))
        return 2;
    return name == u"x" || name == u"y" || name == u"width" || name == u"height" ? 0 : 1;
}

/// Returns the signed distance from `from` to `to` under the `shortest` option. The option applies only to
/// the tracks that are most like angles, so that a move and a turn can share a tween.
template <class List>
double signedDistance(double from, double to, const Shortest &shortest, const Target &target, const Key &key,
                      const List &tracks)
{
    const auto isLikelier = [&](const auto &track) {
        return likenessToAnAngle(track.key) > likenessToAnAngle(key);
    };
    if (!shortest.enabled || std::any_of(tracks.begin(), tracks.end(), isLikelier))
        return to - from;
    return std::remainder(to - from, shortest.period > 0 ? shortest.period : target.fullTurn(key));
}

} // namespace waggle::detail
