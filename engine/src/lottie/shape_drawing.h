#pragma once

#include "lottie/drawing.h"
#include "lottie/styles.h"

namespace waggle::detail::lottie {

/// The last outline of a stroke, which is kept while its path and pen stay the same.
struct StrokeCache {
    QPainterPath path{};
    Pen pen{};
    QPainterPath outline{};
};

/// `detail` is the number of pixels to a unit. `strokes` has an entry for each stroke, in the order of
/// drawing.
DrawingRef drawShapes(const ShapeList &items, const Moment &now, double detail,
                      std::vector<StrokeCache> &strokes);

} // namespace waggle::detail::lottie
