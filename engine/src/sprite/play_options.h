#pragma once

#include "player/playable_data.h"

#include <waggle/sprite/animated_sprite.h>

namespace waggle::detail {

/// What play() does on a sprite or a Lottie player.
inline bool playWith(PlayableData &player, const QString &name, const PlayOptions &options, Location where)
{
    PlayableData::Request request{.clip = name, .where = where, .backward = options.backward};
    if (options.loop)
        request.loop = *options.loop ? Loop::Repeat : Loop::Once;
    return options.restart ? player.begin(request) : player.beginOrTurn(request);
}

} // namespace waggle::detail
