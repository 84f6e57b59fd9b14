#pragma once

#include "import/animations.h"

#include <optional>
#include <vector>

namespace waggle::detail {

/// How the frames of a sheet that Aseprite exported relate to the frames of its sprite.
struct ExportLayout {
    /// The tags, with `from` and `to` as indices in the sheet. One whose frames were not exported is empty.
    std::vector<std::optional<Tag>> tags{};
    /// For each frame of the sheet, its number in the sprite. Empty if that is its index, or is not known.
    std::vector<int> spriteFrames{};
    /// The highest of those numbers, if the export is of one whole sprite.
    std::optional<int> lastSpriteFrame{};
};

/// Aseprite's tags count the frames of the sprite, even if the export leaves some out, repeats them, or holds
/// several sprites. Only the names of the frames show that. Where they show nothing, the tags stay as they
/// are.
ExportLayout findExportLayout(const QList<Frame> &frames, const std::vector<Tag> &tags);

} // namespace waggle::detail
