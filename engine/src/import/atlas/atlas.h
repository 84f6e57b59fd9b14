#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// TexturePacker's JSON and its dialects: Aseprite's, Phaser's and Pixi's.
SheetContents readJsonAtlas(const QString &path, Sources &sources);
SheetContents readStarlingAtlas(const QString &path, Sources &sources);

/// The image that an atlas names, as Sources::find() finds it, or else the one named like the atlas.
QString findPageImage(const QString &atlasPath, const QString &reference, Sources &sources);

/// Throws a Refusal if a frame could not be drawn, or would be one too many.
void appendFrame(SheetContents &sheet, Frame frame);

/// Cuts the frames that lie partly outside their pages, and leaves the rest of each where it is drawn.
void cutFramesToPages(SheetContents &sheet, const QString &atlasPath, LoadWarnings &warnings);

} // namespace waggle::detail
