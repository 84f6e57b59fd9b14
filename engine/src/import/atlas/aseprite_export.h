#pragma once

#include "import/animations.h"
#include "import/load_warnings.h"

// What is particular to the JSON that Aseprite exports. A fault throws a Refusal.

namespace waggle::detail {

bool isAsepriteExport(const SpecView &meta);

/// Takes the inner padding off a frame that was read from `view`, and puts a cell of a grid at its corner.
void correctExportedFrame(Frame &frame, const SpecView &view);

/// Adds the tags to `animations`, and the slices and the text of cels to a sheet that has its frames.
void readAsepriteMeta(const QString &path, const SpecView &meta, SheetContents &sheet,
                      AnimationList &animations, LoadWarnings &warnings);

} // namespace waggle::detail
