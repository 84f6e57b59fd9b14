#pragma once

#include "render/raster_cache.h"

namespace waggle::detail {

/// A rectangle whose corner is at the origin. Its border lies inside it, and the fill inside the border.
struct RectShape {
    QSizeF size;
    double radius = 0;
    QRgb color = 0;
    QRgb borderColor = 0;
    double borderWidth = 0;
};

/// Appends it at the device's resolution. If it is upright, its edges lie on whole pixels.
void drawRect(const RectShape &shape, const Affine &toDevice, const Tone &tone, RasterCache &rasters,
              DrawList &list);

} // namespace waggle::detail
