#pragma once

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// A loop for each series of numbered frames, such as walk_01 and walk_02.
QList<Animation> numberedSeries(const QList<Frame> &frames);

} // namespace waggle::detail
