#pragma once

#include "tween/sequence.h"

#include <waggle/clip/clip.h>

namespace waggle::detail {

/// Adds one cycle of a clip as a child, and a call for each of its events.
WAGGLE_EXPORT void addClip(Sequence &sequence, QObject *target, const Clip &clip, const At &at,
                           Location where);

} // namespace waggle::detail
