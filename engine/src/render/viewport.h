#pragma once

#include "core/affine.h"

namespace waggle::detail {

class Target;

/// All that drawing knows of a view and its camera. It is made before drawing begins, and only read.
struct Viewport {
    Affine worldToDevice{};
    QPointF deviceCentre{}; ///< The middle of the view, for parallax.
    /// The node that the camera follows, if any. It is drawn this many device pixels from its place.
    const Target *followed = nullptr;
    QPointF followedShift{};
};

} // namespace waggle::detail
