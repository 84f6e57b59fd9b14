#pragma once

#include <waggle/world/node2d.h>

namespace waggle::detail {

/// Has a node removed when its sprite reaches the end of its animation, even if that loops. A node that plays
/// nothing warns, and is removed at once.
WAGGLE_EXPORT void removeAfterOneCycle(Node2D &node, Location where);

} // namespace waggle::detail
