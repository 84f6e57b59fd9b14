#pragma once

#include "property/channel.h"
#include "property/key.h"

#include <QPointer>

namespace waggle::detail {

/// Finds the quickest writer for a key of a QObject: typed accessors, a meta-property by index, a part of a
/// quantity that has several, or a dynamic property. The objects along a path are followed now, once.
WAGGLE_EXPORT Channel resolvePath(QObject *object, const Key &key, QString &why);

/// Takes the paths that lead into what only QML understands, such as `font.pixelSize` or a script object.
using PathResolver = Channel (*)(QObject *object, const QString &path);
WAGGLE_EXPORT void setScriptPathResolver(PathResolver resolver);

} // namespace waggle::detail
