#pragma once

#include "lottie/drawing.h"

namespace waggle::detail::lottie {

/// With the file's glyphs if it has all that the text needs, and otherwise with the system's font of that
/// name.
DrawingRef drawText(const TextContent &content, const Moment &now, double detail);

} // namespace waggle::detail::lottie
