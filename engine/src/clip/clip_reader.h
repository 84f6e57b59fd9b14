#pragma once

#include "core/spec_fields.h"

#include <waggle/clip/clip.h>

namespace waggle::detail {

inline constexpr int newestClipFormat = 2;

/// Reads a clip's definition, as a file or a script gives it. Throws a Refusal. Where a script has a
/// function, the Spec holds an Ease or a FunctionTrack in a QVariant.
WAGGLE_EXPORT Clip readClip(const QString &name, const SpecView &definition, const SpecOrigin &origin,
                            int version = newestClipFormat);

} // namespace waggle::detail
