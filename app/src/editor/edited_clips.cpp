#include "editor/edited_clips.h"

#include "clip/clip_reader.h"
#include "time/time_spec.h"

namespace waggle::app {
namespace {

double millisecondsOf(const Spec &time)
{
    const detail::SpecView view(time);
    return view.as<double>() ? view.number() : detail::readDuration(view, Seconds(0.001)).count() * 1000;
}

Spec::List takeList(JsonObject &owner, QStringView name)
{
    Spec taken = owner.take(name);
    auto *list = std::get_if<Spec::List>(&taken.value);
    return list ? std::move(*list) : Spec::List();
}

/// `share` names the member that gives a mark's time as a share of the duration.
QList<Mark> readMarks(const Spec::List &list, const char *share, double duration, bool mayHaveTime)
{
    QList<Mark> marks;
    for (const Spec &item : list) {
        const detail::SpecView view(item);
        const double time = mayHaveTime && view["time"] ? millisecondsOf(JsonObject(item).value(u"time"))
                                                        : view[share].number(0) * duration;
        marks.append({JsonObject(item), std::clamp(time, 0.0, duration)});
    }
    std::ranges::stable_sort(marks, {}, &Mark::time);
    return marks;
}

EditedClip readEditedClip(const Spec::Member &member, int version)
{
    EditedClip clip{member.key, JsonObject(member.value)};
    for (const Spec &item : takeList(clip.json, u"tracks")) {
        EditedTrack track{JsonObject(item)};
        if (!track.property().isEmpty() && !detail::SpecView(item)["anim"])
            track.keys = readMarks(takeList(track.json, u"keys"), "t", clip.duration(), version >= 2);
        clip.tracks.append(track);
    }
    clip.events = readMarks(takeList(clip.json, u"events"), "at", clip.duration(), false);
    return clip;
}

/// An empty list is written only if the file had the member.
void putList(JsonObject &owner, const QString &name, const Spec::List &list)
{
    if (!list.empty() || (owner.has(name) && owner.value(name) == Spec()))
        owner.set(name, {list});
}

Spec::List specsOf(const QList<Mark> &marks)
{
    Spec::List list;
    for (const Mark &mark : marks)
        list.push_back(mark.json.toSpec());
    return list;
}

} // namespace

void Mark::setTime(double milliseconds, double duration)
{
    time = std::round(milliseconds * 1000) / 1000;
    const Spec share{std::round(time / duration * 1e7) / 1e7};
    if (!json.has(u"v"))
        return json.set("at", share);
    if (json.has(u"time"))
        json.set("time", {time});
    if (json.has(u"t"))
        json.set("t", share);
}

bool EditedTrack::holds() const
{
    return json.get<bool>(u"hold")
           || (!keys.isEmpty() && std::holds_alternative<bool>(keys.first().json.value(u"v").value));
}

QString EditedTrack::easeTo(qsizetype key) const
{
    const QString before = key > 0 ? keys[key - 1].json.get<QString>(u"ease", "linear") : "linear";
    return keys[key].json.get(u"ease", before);
}

EditedClip EditedClip::blank(const QString &name)
{
    return {name, {{"duration", {1000.0}}, {"tracks", {}}}};
}

double EditedClip::duration() const
{
    return millisecondsOf(json.value(u"duration"));
}

Loop EditedClip::loop() const
{
    return detail::parseLoop(json.get<QString>(u"loop")).value_or(Loop(json.get<bool>(u"loop")));
}

Spec EditedClip::toSpec() const
{
    Spec::List trackList;
    for (const EditedTrack &track : tracks) {
        JsonObject whole = track.json;
        putList(whole, "keys", specsOf(track.keys));
        trackList.push_back(whole.toSpec());
    }
    JsonObject whole = json;
    putList(whole, "tracks", trackList);
    putList(whole, "events", specsOf(events));
    return whole.toSpec();
}

EditedClips EditedClips::of(const Spec &file)
{
    EditedClips all{JsonObject(file)};
    const Spec clips = all.json.take(u"clips");
    for (const Spec::Member &member : std::get<Spec::Object>(clips.value))
        all.clips.append(readEditedClip(member, all.version()));
    return all;
}

int EditedClips::indexOf(const QString &name) const
{
    const auto found = std::ranges::find(clips, name, &EditedClip::name);
    return found == clips.end() ? -1 : int(found - clips.begin());
}

QString EditedClips::unusedName(const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; indexOf(name) >= 0; ++number)
        name = wanted + QString::number(number);
    return name;
}

Result<Clip> EditedClips::read(const EditedClip &clip) const
{
    const Spec definition = clip.toSpec();
    return detail::attempt({}, [&] {
        return detail::readClip(clip.name, detail::SpecView(definition), {detail::Topic::Clip}, version());
    });
}

Spec EditedClips::toSpec() const
{
    Spec::Object members;
    for (const EditedClip &each : clips)
        members.push_back({each.name, each.toSpec()});
    JsonObject whole = json;
    whole.set("clips", {members});
    return whole.toSpec();
}

} // namespace waggle::app
