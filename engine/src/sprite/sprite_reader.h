#pragma once

#include "core/spec_fields.h"

#include <waggle/sprite/animated_sprite.h>

namespace waggle::detail {

/// Read a script's `{ animations, animation, timing }` and `{ framesPerRow, ... }`. They throw a Refusal.
/// An animation that the sheet has already is amended by what is given, not replaced.
WAGGLE_EXPORT SpriteConfig readSpriteConfig(const SpecView &config, const SpriteSheet &sheet,
                                            const SpecOrigin &origin);
WAGGLE_EXPORT GridOptions readGridOptions(const SpecView &options, const SpecOrigin &origin);

} // namespace waggle::detail
