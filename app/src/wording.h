#pragma once

#include "document.h"
#include "map/map_contents.h"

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
/// "400 ms, once"
QString summaryOf(const Clip &clip);
/// What a track animates, and how: "x" and "3 keys".
std::pair<QString, QString> wordsFor(const Track &track);

/// "once", "loop" or "pingpong", as in a clip file.
QString nameOf(Loop loop);
/// To the microsecond, so that a whole number of milliseconds stays whole on its way through seconds.
double millisecondsOf(Seconds duration);

} // namespace waggle::app
