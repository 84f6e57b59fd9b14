#pragma once

#include "property/target.h"

#include <waggle/tween/options.h>

namespace waggle::detail {

/// 2 if the key is named like an angle, 0 for a position or a size, and else 1.
inline int likenessToAnAngle(const Key &key)
{
    const QString &name = dataOf(key)->name;
    if (name.contains(u"angle", Qt::CaseInsensitive) || name.contains(u"rotation", Qt::CaseInsensitive))
        return 2;
    return name == u"x" || name == u"y" || name == u"width" || name == u"height" ? 0 : 1;
}

/// The way from `from` to `to` under the `shortest` option. That is for the tracks most like angles alone, so
/// that a move and a turn can share a tween.
template <class List>
double wayBetween(double from, double to, const Shortest &shortest, const Target &target, const Key &key,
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
