#pragma once

#include "import/sources.h"

#include <waggle/clip/clip.h>
#include <waggle/lottie/lottie_file.h>
#include <waggle/sprite/sprite_sheet.h>
#include <waggle/world/tile_map.h>

#include <functional>
#include <variant>

// The one cache of the process, for any thread. It finds whatever is in use without keeping it alive, and
// itself keeps only a little of what was asked for last.

namespace waggle::detail {

using FileContents = std::variant<QImage, SpriteSheet, TileMap, QList<Clip>, LottieFile>;

/// Returns what `read` gave for this key before, if that is still alive and none of its files has changed.
/// Otherwise calls `read`, while other threads that ask for the key wait. A Refusal passes through and is not
/// remembered. The contents count as in use for as long as the pointer, or a copy of it, lives.
std::shared_ptr<const FileContents> readCached(const QString &key,
                                               const std::function<FileContents(Sources &)> &read);

/// Frees what nothing uses, so that the next load reads its files again.
WAGGLE_EXPORT void releaseUnusedFiles();

} // namespace waggle::detail
