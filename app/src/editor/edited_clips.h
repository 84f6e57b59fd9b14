#pragma once

#include "editor/json_object.h"

#include <waggle/clip/clip.h>

// A clip file as the editor holds it: plain values, which are cheap to copy for undo. Each part keeps the
// JSON that it came from, so what the editor does not understand is saved again. Times are in milliseconds.

namespace waggle::app {

/// A key or an event.
struct Mark {
    JsonObject json;
    double time = 0;
    bool isSelected = false;

    /// Writes the time as the mark already gives it: in milliseconds, or as a share of `duration`.
    void setTime(double milliseconds, double duration);
    bool isAt(double moment) const { return std::abs(time - moment) < 0.05; }
    bool operator==(const Mark &other) const { return json == other.json; }
};

struct EditedTrack {
    JsonObject json;
    QList<Mark> keys{}; ///< In order of time.

    QString target() const { return json.get<QString>(u"target"); }
    /// Empty for a track of frames, which has no keys.
    QString property() const { return json.get<QString>(u"prop"); }
    bool holds() const;
    /// The ease of the way to a key: its own, or else that of the key before.
    QString easeTo(qsizetype key) const;
    bool operator==(const EditedTrack &) const = default;
};

struct EditedClip {
    /// The number of the row that has the events. Each track's row is its index.
    static constexpr int eventRow = -1;

    QString name;
    JsonObject json;
    QList<EditedTrack> tracks{};
    QList<Mark> events{}; ///< In order of time.

    static EditedClip blank(const QString &name);
    double duration() const;
    Loop loop() const;
    int rowEnd() const { return int(tracks.size()); }
    const QList<Mark> &marksOf(int row) const { return row == eventRow ? events : tracks[row].keys; }
    QList<Mark> &marksOf(int row) { return row == eventRow ? events : tracks[row].keys; }

    Spec toSpec() const;
    bool operator==(const EditedClip &) const = default;
};

struct EditedClips {
    JsonObject json{{"waggle", {2.0}}, {"clips", {}}};
    QList<EditedClip> clips{};
    int current = 0; ///< Like the selection, this is no part of the file.

    /// The values must be those of a clip file that loads.
    static EditedClips of(const Spec &file);
    int version() const { return int(json.get<double>(u"waggle", 1)); }
    /// Null if there are no clips.
    const EditedClip *clip() const { return current < clips.size() ? &clips[current] : nullptr; }
    int indexOf(const QString &name) const;
    /// `wanted`, or that with a number if a clip has it already.
    QString unusedName(const QString &wanted) const;
    /// A clip as the engine reads it.
    Result<Clip> read(const EditedClip &clip) const;

    Spec toSpec() const;
    bool operator==(const EditedClips &other) const { return json == other.json && clips == other.clips; }
};

} // namespace waggle::app
