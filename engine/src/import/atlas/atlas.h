#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// TexturePacker's JSON and its dialects: Aseprite's, Phaser's and Pixi's.
SheetContents readJsonAtlas(const QString &path, Sources &sources);
SheetContents readStarlingAtlas(const QString &path, Sources &sources);

/// The image that an atlas names. Packers record paths that only held on their own machine, so failing that
/// it is the image of that name beside the atlas, or else the one named like the atlas.
QString findPageImage(const QString &atlasPath, const QString &reference, Sources &sources);

/// Throws a Refusal if a frame could not be drawn, or would be one too many.
void appendFrame(SheetContents &sheet, Frame frame);

} // namespace waggle::detail
