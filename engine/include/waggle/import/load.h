#pragma once

#include <waggle/core/location.h>
#include <waggle/core/result.h>
#include <waggle/sprite/sprite_sheet.h>
#include <waggle/world/tile_map.h>

#include <QUrl>

// Each loader reads a local file or a Qt resource (":/hero.aseprite", or a file: or qrc: URL) with all that
// it refers to, or else nothing. Any thread may call them. What is in use already is shared rather than
// read again, unless one of its files has changed.

namespace waggle {

struct SheetOptions {
    /// The layers or groups of an Aseprite file to show, even if they are hidden. By default the visible
    /// ones.
    QStringList layers{};
};

/// Reads an Aseprite file, a JSON or Starling XML atlas, or a plain image, which gives one frame.
WAGGLE_EXPORT Result<SpriteSheet> loadSheet(const QString &path);
WAGGLE_EXPORT Result<SpriteSheet> loadSheet(const QUrl &url);
WAGGLE_EXPORT Result<SpriteSheet> loadSheet(const QString &path, const SheetOptions &options,
                                            Location where = Location::current());
WAGGLE_EXPORT Result<SpriteSheet> loadSheet(const QUrl &url, const SheetOptions &options,
                                            Location where = Location::current());

/// Reads a plain image and cuts it into equal frames, row by row.
WAGGLE_EXPORT Result<SpriteSheet> loadGrid(const QString &path, QSize frameSize,
                                           const GridOptions &options = {});
WAGGLE_EXPORT Result<SpriteSheet> loadGrid(const QUrl &url, QSize frameSize, const GridOptions &options = {});

/// Reads a Tiled map, in TMX or JSON.
WAGGLE_EXPORT Result<TileMap> loadMap(const QString &path);
WAGGLE_EXPORT Result<TileMap> loadMap(const QUrl &url);

} // namespace waggle
