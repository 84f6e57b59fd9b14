#pragma once

#include "render/draw_list.h"
#include "render/viewport.h"
#include "scene/siblings.h"

namespace waggle::detail {

/// Appends what shows of these top nodes and their subtrees, from back to front.
void drawNodes(const Siblings &roots, const Viewport &viewport, DrawList &list);

} // namespace waggle::detail
