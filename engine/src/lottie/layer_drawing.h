#pragma once

#include "lottie/shape_drawing.h"

namespace waggle::detail::lottie {

/// What is kept of a layer from one frame to the next. Each use of a precomposition has its own.
struct LayerCache {
    std::optional<std::pair<double, double>> key{}; ///< Changes::stillSince() and the detail.
    DrawingRef content{};
    std::vector<DrawingRef> maskShapes{};
    std::vector<StrokeCache> strokes{};
    std::vector<LayerCache> inner{};
};

/// One frame of a file, for a picture with `scale` pixels to a unit. The caches must be cleared when the
/// overrides change. It throws a Refusal if the frame is too much work.
DrawingRef drawFrame(const Model &model, const Overrides &overrides, double frame, double scale,
                     std::vector<LayerCache> &caches);

} // namespace waggle::detail::lottie
