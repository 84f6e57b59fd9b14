#pragma once

#include <waggle/sprite/sprite_sheet.h>

#include <QUrl>

// Sheets of only some of a file's layers.

namespace waggle::detail {

/// A layer is named by its whole path, or by the last steps of that.
inline bool namesLayer(const QString &name, const QString &path)
{
    return path == name || path.endsWith('/' + name);
}

/// loadSheet() without the warnings of layerFaults().
WAGGLE_EXPORT Result<SpriteSheet> loadLayers(const QUrl &url, const QStringList &layers);
/// A warning for each of the names that is no layer of the sheet.
WAGGLE_EXPORT QStringList layerFaults(const SpriteSheet &sheet, const QStringList &names);

} // namespace waggle::detail
