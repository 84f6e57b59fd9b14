#pragma once

#include <waggle/lottie/lottie_player.h>
#include <waggle/world/node2d.h>

namespace waggle {

/// Has a node show and play a Lottie file, in place of a sprite or a map, and take its size. The player
/// belongs to the node, and a second call gives the same player the new file.
WAGGLE_EXPORT LottiePlayer *showLottie(Node2D &node, const LottieFile &file, const LottieConfig &config = {},
                                       Location where = Location::current());

namespace detail {
/// The same with a player that the caller keeps.
WAGGLE_EXPORT void attachLottie(Node2D &node, LottiePlayer &player);
} // namespace detail

} // namespace waggle
