#include "editor/key_edits.h"

#include <QSet>

namespace waggle::app {
namespace {

constexpr int firstRow = EditedClip::eventRow;

/// Puts the selected marks of a row in their places. Two keys cannot share a time, unless they already did.
void settleRow(EditedClip &clip, int row)
{
    QList<Mark> &marks = clip.marksOf(row);
    std::ranges::stable_sort(marks, {}, &Mark::time);
    if (row == EditedClip::eventRow)
        return;
    QList<double> taken;
    for (const Mark &mark : std::as_const(marks)) {
        if (mark.isSelected)
            taken.append(mark.time);
    }
    marks.removeIf([&](const Mark &mark) {
        return !mark.isSelected && std::ranges::any_of(taken, [&](double time) { return mark.isAt(time); });
    });
}

/// A key that gives its time as the others of its track do.
Mark newKey(const EditedClips &file, const EditedTrack &track, double time, const Spec &value)
{
    const bool hasTime = track.keys.isEmpty() ? file.version() >= 2 : track.keys.first().json.has(u"time");
    Mark key{{{hasTime ? "time" : "t", {}}, {"v", value}}, 0, true};
    key.setTime(time, file.clip()->duration());
    return key;
}

} // namespace

QList<MarkPlace> selectionIn(const EditedClip &clip)
{
    QList<MarkPlace> places;
    for (int row = firstRow; row < clip.rowEnd(); ++row) {
        for (qsizetype i = 0; i < clip.marksOf(row).size(); ++i) {
            if (clip.marksOf(row)[i].isSelected)
                places.append({row, i});
        }
    }
    return places;
}

std::optional<std::pair<double, double>> selectedTimes(const EditedClip &clip)
{
    std::optional<std::pair<double, double>> range;
    for (const auto [row, index] : selectionIn(clip)) {
        const double time = clip.marksOf(row)[index].time;
        range = range ? std::pair(std::min(range->first, time), std::max(range->second, time))
                      : std::pair(time, time);
    }
    return range;
}

void selectWhere(EditedClip &clip, const std::function<bool(int, const Mark &)> &isWanted)
{
    for (int row = firstRow; row < clip.rowEnd(); ++row) {
        for (qsizetype i = 0; i < std::as_const(clip).marksOf(row).size(); ++i) {
            // A row that does not change stays shared with the undo stack.
            const Mark &mark = std::as_const(clip).marksOf(row)[i];
            if (const bool wanted = isWanted(row, mark); wanted != mark.isSelected)
                clip.marksOf(row)[i].isSelected = wanted;
        }
    }
}

void selectNone(EditedClip &clip)
{
    selectWhere(clip, [](int, const Mark &) { return false; });
}

int addTrack(EditedClips &file, const QString &target, const QString &property, bool holds)
{
    if (!target.isEmpty() || holds)
        file.json.set("waggle", {2.0});
    EditedTrack track;
    if (!target.isEmpty())
        track.json.set("target", {target});
    track.json.set("prop", {property});
    if (holds)
        track.json.set("hold", {true});
    track.json.set("keys", {});

    // The tracks of one part stay together.
    QList<EditedTrack> &tracks = file.clips[file.current].tracks;
    const auto last = std::find_if(tracks.crbegin(), tracks.crend(),
                                   [&](const EditedTrack &each) { return each.target() == target; });
    const auto row = int(last == tracks.crend() ? tracks.size() : tracks.crend() - last);
    tracks.insert(row, track);
    return row;
}

void setKey(EditedClips &file, int row, double time, const Spec &value)
{
    EditedClip &clip = file.clips[file.current];
    QList<Mark> &keys = clip.tracks[row].keys;
    const auto found =
        std::find_if(keys.rbegin(), keys.rend(), [&](const Mark &key) { return key.isAt(time); });
    if (found == keys.rend()) {
        keys.append(newKey(file, clip.tracks[row], time, value));
        return settleRow(clip, row);
    }
    const bool isClosed = clip.loop() == Loop::Repeat && keys.first().isAt(0)
                          && keys.last().isAt(clip.duration())
                          && keys.first().json.value(u"v") == keys.last().json.value(u"v");
    if (isClosed && (&*found == &keys.first() || &*found == &keys.last())) {
        keys.first().json.set("v", value);
        keys.last().json.set("v", value);
    }
    found->json.set("v", value);
    found->isSelected = true;
}

void addEvent(EditedClip &clip, double time, const QString &name)
{
    clip.events.append({{{"at", {}}, {"name", {name}}}, 0, true});
    clip.events.last().setTime(time, clip.duration());
    settleRow(clip, EditedClip::eventRow);
}

void retimeSelection(EditedClip &clip, const std::function<double(double)> &newTime)
{
    const double duration = clip.duration();
    QSet<int> rows;
    for (const auto [row, index] : selectionIn(clip)) {
        Mark &mark = clip.marksOf(row)[index];
        if (const double time = std::clamp(newTime(mark.time), 0.0, duration); !mark.isAt(time)) {
            mark.setTime(time, duration);
            rows.insert(row);
        }
    }
    for (const int row : std::as_const(rows))
        settleRow(clip, row);
}

void removeSelection(EditedClip &clip)
{
    const auto isSelected = [](const Mark &mark) { return mark.isSelected; };
    clip.events.removeIf(isSelected);
    for (int row = clip.rowEnd() - 1; row >= 0; --row) {
        if (clip.tracks[row].keys.removeIf(isSelected) > 0 && clip.tracks[row].keys.isEmpty())
            clip.tracks.remove(row);
    }
}

void easeSelection(EditedClip &clip, const QString &ease)
{
    for (const auto [row, index] : selectionIn(clip)) {
        if (row == EditedClip::eventRow || clip.tracks[row].easeTo(index) == ease)
            continue;
        EditedTrack &track = clip.tracks[row];
        if (index + 1 < track.keys.size())
            track.keys[index + 1].json.set("ease", {track.easeTo(index + 1)});
        track.keys[index].json.set("ease", {ease});
    }
}

void setDuration(EditedClip &clip, double duration)
{
    const double factor = duration / clip.duration();
    clip.json.set("duration", {duration});
    for (int row = firstRow; row < clip.rowEnd(); ++row) {
        for (Mark &mark : clip.marksOf(row)) {
            if (row != EditedClip::eventRow && mark.json.has(u"time"))
                mark.setTime(std::min(mark.time * factor, duration), duration);
            else
                mark.time *= factor;
        }
    }
}

EditedClip copySelection(const EditedClip &clip)
{
    EditedClip copied = clip;
    for (int row = firstRow; row < copied.rowEnd(); ++row)
        copied.marksOf(row).removeIf([](const Mark &mark) { return !mark.isSelected; });
    copied.tracks.removeIf([](const EditedTrack &track) { return track.keys.isEmpty(); });
    return copied;
}

void paste(EditedClips &file, const EditedClip &copied, double time)
{
    const std::optional<std::pair<double, double>> range = selectedTimes(copied);
    if (!range)
        return;
    EditedClip &clip = file.clips[file.current];
    selectNone(clip);
    const double duration = clip.duration();
    const auto rowFor = [&](const EditedTrack &from) {
        for (int row = clip.rowEnd() - 1; row >= 0; --row) {
            if (clip.tracks[row].target() == from.target() && clip.tracks[row].property() == from.property())
                return row;
        }
        return addTrack(file, from.target(), from.property(), from.holds());
    };
    for (int from = firstRow; from < copied.rowEnd(); ++from) {
        std::optional<int> row;
        for (Mark mark : copied.marksOf(from)) {
            const double moment = mark.time - range->first + time;
            if (moment > duration + 0.01)
                break;
            row = row ? *row : from == EditedClip::eventRow ? from : rowFor(copied.tracks[from]);
            if (from != EditedClip::eventRow && mark.json.has(u"time"))
                file.json.set("waggle", {2.0});
            mark.setTime(std::min(moment, duration), duration);
            clip.marksOf(*row).append(mark);
        }
        if (row)
            settleRow(clip, *row);
    }
}

} // namespace waggle::app
