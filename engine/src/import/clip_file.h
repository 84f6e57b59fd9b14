#pragma once

#include "import/sources.h"

#include <waggle/clip/clip.h>

namespace waggle::detail {

/// Throws a Refusal.
QList<Clip> readClipFile(const QString &path, Sources &sources);

} // namespace waggle::detail
