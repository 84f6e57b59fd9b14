#pragma once

#include "import/sources.h"

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// Flattens each frame of an .aseprite file, trims it, and packs the frames into pages. It draws the
/// layers that are named, or by default the visible ones.
SheetContents readAsepriteLayers(const QString &path, const QStringList &layers, Sources &sources);
inline SheetContents readAseprite(const QString &path, Sources &sources)
{
    return readAsepriteLayers(path, {}, sources);
}

/// The size of the canvas, if these first bytes of a file are those of an Aseprite file.
std::optional<QSize> asepriteCanvasSize(QByteArrayView header);
/// The first frame of an Aseprite file, at the size of its canvas.
QImage readAsepriteImage(QByteArrayView bytes);

} // namespace waggle::detail
