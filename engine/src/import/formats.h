#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>
#include <waggle/world/tile_map.h>

// Which reader takes which file. All of these throw a Refusal.

namespace waggle::detail {

enum class FileKind { Sheet, Map, Clips, Lottie };

/// By the extension or, since several formats end in .json and .xml, by what is in those.
WAGGLE_EXPORT FileKind kindOf(const QString &path);

SpriteSheet readSheet(const QString &path, const QStringList &layers, Sources &sources);
SpriteSheet readGrid(const QString &path, QSize frameSize, const GridOptions &options, Sources &sources);
TileMap readMap(const QString &path, Sources &sources);

} // namespace waggle::detail
