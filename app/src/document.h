#pragma once

#include "scene/scene.h"

#include <waggle/clip/clip.h>
#include <waggle/lottie/lottie_file.h>
#include <waggle/sprite/sprite_sheet.h>
#include <waggle/world/tile_map.h>

#include <QStringList>

namespace waggle::app {

/// Whatever the program can open. The commands and the viewer visit it, so the compiler shows every place
/// that a new kind needs.
#if WAGGLE_HAS_LOTTIE
using Document = std::variant<SpriteSheet, TileMap, QList<Clip>, Scene, LottieFile>;
#else
using Document = std::variant<SpriteSheet, TileMap, QList<Clip>, Scene>;
#endif

struct Opening {
    Result<Document> document;
    QStringList files;    ///< All that were read or looked for, also after an error.
    QStringList warnings; ///< Of the sheets, maps and clip files that were read.
};

Opening openDocument(const QString &path, Scene::Clocks clocks = Scene::Clocks::Running);

} // namespace waggle::app
