#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// Flattens each frame of an .aseprite file, trims it, and packs the frames into pages.
SheetContents readAseprite(const QString &path, Sources &sources);

} // namespace waggle::detail
