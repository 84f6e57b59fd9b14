#pragma once

#include "render/draw_list.h"
#include "sprite/frame_geometry.h"

namespace waggle::app {

/// Appends a frame of a sheet. `toDevice` maps the pixels of the untrimmed frame.
inline void drawFrame(const SpriteSheet &sheet, int index, const detail::Affine &toDevice,
                      detail::DrawList &list)
{
    const Frame &frame = sheet.frames()[index];
    if (!frame.source.isEmpty())
        list.add(sheet.pages()[frame.page], frame.source, detail::unpack(frame) * toDevice, {},
                 detail::DrawList::Snap::UnlessStretched);
}

} // namespace waggle::app
