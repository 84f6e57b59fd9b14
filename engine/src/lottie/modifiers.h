#pragma once

#include "lottie/contour.h"

#include <span>

// What changes paths before a style draws them. A path is one shape, which a trim may have cut into several
// contours. `detail` is the number of pixels to a unit, for what has to turn curves into lines.

namespace waggle::detail::lottie {

void modify(std::span<Contours> paths, const Trim &trim, const Moment &now);
void modify(Contour &contour, const RoundCorners &round, const Moment &now);
void modify(Contour &contour, const PuckerBloat &pucker, const Moment &now);
void modify(Contour &contour, const ZigZag &zigZag, const Moment &now);
void modify(Contours &path, const OffsetPath &offset, const Moment &now, double detail);

/// Both paths are in pixels or finer. The result has only lines, and holes that wind the other way.
QPainterPath merged(const QPainterPath &first, const QPainterPath &second, Merge merge, Work &work);

} // namespace waggle::detail::lottie
