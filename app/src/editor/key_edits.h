#pragma once

#include "editor/edited_clips.h"

#include <functional>

// What the editor does to the keys and events of one clip. Those that an edit makes or moves end up selected.

namespace waggle::app {

struct MarkPlace {
    int row;
    qsizetype index;
};

QList<MarkPlace> selectionIn(const EditedClip &clip);
/// The times of the first and the last selected mark. Nothing if none is selected.
std::optional<std::pair<double, double>> selectedTimes(const EditedClip &clip);
void selectWhere(EditedClip &clip, const std::function<bool(int row, const Mark &mark)> &isWanted);
void selectNone(EditedClip &clip);

/// Returns the row of a new track without keys. It moves the file to version 2 if the track needs that.
int addTrack(EditedClips &file, const QString &target, const QString &property, bool holds);
/// Sets the value of the key at a time, or adds one. In a clip that repeats, the keys at its two ends stay
/// equal if they were.
void setKey(EditedClips &file, int row, double time, const Spec &value);
void addEvent(EditedClip &clip, double time, const QString &name);

/// Gives each selected mark a new time, within the clip. A key that one lands on is replaced.
void retimeSelection(EditedClip &clip, const std::function<double(double)> &newTime);
/// Also removes the tracks that this leaves without keys.
void removeSelection(EditedClip &clip);
/// Sets the ease of the way to each selected key, and leaves the way on as it was.
void easeSelection(EditedClip &clip, const QString &ease);
/// Stretches all keys and events with it.
void setDuration(EditedClip &clip, double duration);

/// A clip with only the selected marks, and their tracks.
EditedClip copySelection(const EditedClip &clip);
/// Adds such marks to the current clip, the first of them at `time`. What would lie past the end is left out.
void paste(EditedClips &file, const EditedClip &copied, double time);

} // namespace waggle::app
