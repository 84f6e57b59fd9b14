#pragma once

#include "import/lottie/track_reader.h"

namespace waggle::detail::lottie {

ShapeList readShapes(const SpecView &list, TrackReader &tracks);

/// How many items a frame goes through at the most, with every copy of a repeater.
double countItems(const ShapeList &items);

} // namespace waggle::detail::lottie
