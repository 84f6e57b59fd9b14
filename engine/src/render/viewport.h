#pragma once

#include "core/affine.h"

namespace waggle::detail {

class RasterCache;
class Target;

/// All that drawing knows of a view and its camera. It is made before drawing begins, and only read.
struct Viewport {
    Affine worldToDevice{};
    QPointF deviceCentre{}; ///< The middle of the view, for parallax.
    int viewMask = ~0;
    RasterCache *rasters = nullptr; ///< Keeps the shapes and texts that were drawn at this view's scale.
    /// The node that the camera follows, if any. It is drawn this many device pixels from its place.
    const Target *followed = nullptr;
    QPointF followedShift{};
};

} // namespace waggle::detail
