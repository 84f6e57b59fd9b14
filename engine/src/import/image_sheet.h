#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// A still image as one frame, or an animated one as all of its frames. Throws a Refusal.
SheetContents readImageSheet(const QString &path, Sources &sources);

} // namespace waggle::detail
