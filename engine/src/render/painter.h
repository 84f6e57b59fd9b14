#pragma once

#include "render/draw_list.h"

class QPainter;

namespace waggle::detail {

/// The painted back end. One unit of the painter's coordinates is one pixel of the list.
WAGGLE_EXPORT void paint(QPainter &painter, const DrawList &list);

/// Paints one drawing in the same way, but with the painter's own hints and without moving it to whole
/// pixels. `placement` maps the source, counted from its corner, to the painter's coordinates.
void paint(QPainter &painter, const QImage &texture, const QRect &source, const Affine &placement);

} // namespace waggle::detail
