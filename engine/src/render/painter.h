#pragma once

#include "render/draw_list.h"

class QPainter;

namespace waggle::detail {

/// The painted back end. One unit of the painter's coordinates is one pixel of the list.
WAGGLE_EXPORT void paint(QPainter &painter, const DrawList &list);

} // namespace waggle::detail
