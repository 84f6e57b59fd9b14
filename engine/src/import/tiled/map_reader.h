#pragma once

#include "import/sources.h"
#include "map/map_contents.h"

namespace waggle::detail::tiled {

/// Reads a map in TMX or JSON, with its tilesets, templates and images. Throws a Refusal.
MapContents read(const QString &path, Sources &sources);

} // namespace waggle::detail::tiled
