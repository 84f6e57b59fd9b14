#pragma once

#include "document.h"
#include "world/map_contents.h"

// How the command line and the viewer put things into words.

namespace waggle::app {

/// "1 frame", "3 frames"
QString counted(qint64 count, const QString &noun);
/// "32×16"
QString dimensions(QSize size);

/// One line about the whole.
QString summaryOf(const Document &document);
/// "120 tiles", "3 objects", "image", "group"
QString summaryOf(const detail::MapLayer &layer);

} // namespace waggle::app
