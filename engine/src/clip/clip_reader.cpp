#include "clip/clip_reader.h"

#include "property/arithmetic.h"
#include "time/time_spec.h"

namespace waggle::detail {
namespace {

using View = const SpecView &;
using Origin = const SpecOrigin &;

template <class T>
const T *scriptValue(View value)
{
    const auto *variant = value.as<QVariant>();
    return variant && variant->metaType() == QMetaType::fromType<T>()
               ? static_cast<const T *>(variant->data())
               : nullptr;
}

/// A list of as many numbers as one of the kinds has.
Quantity readParts(View list, std::initializer_list<Quantity::Kind> kinds, const char *expected)
{
    const std::vector<SpecView> items = list.items();
    for (const Quantity::Kind kind : kinds) {
        if (size_t(partCount(kind)) != items.size())
            continue;
        Quantity quantity = zeroOf(kind);
        std::transform(items.begin(), items.end(), quantity.parts.begin(), [](View v) { return v.number(); });
        return quantity;
    }
    list.refuse(QString("expected %1 numbers, found %2").arg(expected).arg(items.size()));
}

Quantity readQuantity(View value)
{
    using enum Quantity::Kind;
    if (value.as<Spec::Object>()) {
        const bool isGeometry = value["x"] || value["width"];
        if (!isGeometry && value["vector"])
            return readParts(value["vector"], {Vector2D, Vector3D, Vector4D}, "2 to 4");
        if (!isGeometry && value["quaternion"])
            return readParts(value["quaternion"], {Quaternion}, "4");
        if (!isGeometry && value["color"])
            return readParts(value["color"], {Color}, "4");
        if (!value["width"])
            return QPointF(value["x"].number(), value["y"].number());
        const QSizeF size(value["width"].number(), value["height"].number());
        return value["x"] ? Quantity(QRectF({value["x"].number(), value["y"].number()}, size))
                          : Quantity(size);
    }
    const auto *text = value.as<QString>();
    if (const auto quantity = text ? parseQuantity(*text) : Quantity::fromVariant(value.toVariant()))
        return *quantity;
    value.expected("a number, colour, point, size, rectangle, vector or quaternion");
}

Ease readEase(View value, Origin origin)
{
    if (const auto *function = scriptValue<Ease>(value))
        return *function;
    Ease ease = value.text();
    if (ease.isValid())
        return ease;
    origin.warnUnknown(value, "ease", value.text(), Ease::names());
    return {};
}

constexpr SpecField<Keyframe> keyFields[] = {
    {"t", [](Keyframe &key, View v, Origin) { key.t = v.number(); }},
    {"time", [](Keyframe &, View, Origin) {}}, // readKey() reads these two.
    {"v", [](Keyframe &, View, Origin) {}},
    {"ease", [](Keyframe &key, View v, Origin origin) { key.ease = readEase(v, origin); }},
};

constexpr SpecField<FrameTrack> frameRangeFields[] = {
    {"from", [](FrameTrack &track, View v, Origin) { track.from = v.integer(); }},
    {"to", [](FrameTrack &track, View v, Origin) { track.to = v.integer(); }},
};

struct TrackParts {
    QString property;
    std::optional<Track> other;
};

constexpr SpecField<TrackParts> trackFields[] = {
    {"prop", [](TrackParts &track, View v, Origin) { track.property = v.text(); }},
    {"keys", [](TrackParts &, View, Origin) {}}, // readTrack() reads these three.
    {"target", [](TrackParts &, View, Origin) {}},
    {"hold", [](TrackParts &, View, Origin) {}},
    {"fn",
     [](TrackParts &track, View v, Origin) {
         if (!scriptValue<FunctionTrack>(v))
             v.expected("a function");
         track.other = *scriptValue<FunctionTrack>(v);
     }},
    {"anim",
     [](TrackParts &track, View v, Origin origin) {
         if (!v.as<bool>() || v.boolean())
             track.other = v.as<bool>() ? FrameTrack() : readFields(v, frameRangeFields, origin);
     }},
};

/// Whether an object has a member that came with version 2. Version 1 skips it, as it does any unknown key.
bool hasNewMember(View object, const char *name, Origin origin, int version)
{
    if (object[name] && version < 2)
        origin.warnAt(object, QString(R"("%1" is skipped, because it needs "waggle": 2)").arg(name));
    return object[name] && version >= 2;
}

Keyframe readKey(View value, bool holds, Origin origin, int version)
{
    const bool hasTime = hasNewMember(value, "time", origin, version);
    View given = value["v"];
    if (!(value["t"] || hasTime) || !given)
        value.refuse("a key needs `t` and `v`");
    Keyframe key = readFields(value, keyFields, origin);
    if (hasTime)
        key.time = readDuration(value["time"], Seconds(0.001));
    if ((version >= 2 && given.as<bool>()) || (holds && given.as<QString>()))
        key.held = given.toVariant();
    else
        key.value = readQuantity(given);
    return key;
}

Track readTrack(View value, Origin origin, int version)
{
    const TrackParts parts = readFields(value, trackFields, origin);
    const QString target =
        hasNewMember(value, "target", origin, version) ? value["target"].text() : QString();
    if (parts.other) {
        Track track = *parts.other;
        std::visit([&target](auto &kind) { kind.target = target; }, track);
        return track;
    }
    if (parts.property.isEmpty() || !value["keys"])
        value.refuse("a track needs `prop` and `keys`, or `fn`, or `anim`");
    PropertyTrack track{parts.property, {}, target};
    track.hold = hasNewMember(value, "hold", origin, version) && value["hold"].boolean();
    for (View key : value["keys"].items())
        track.keys.append(readKey(key, track.hold, origin, version));
    return track;
}

constexpr SpecField<ClipEvent> eventFields[] = {
    {"at", [](ClipEvent &event, View v, Origin) { event.at = v.number(); }},
    {"name", [](ClipEvent &event, View v, Origin) { event.name = v.text(); }},
    {"data", [](ClipEvent &event, View v, Origin) { event.data = v.toVariant(); }},
};

constexpr SpecField<ClipSpec> clipFields[] = {
    {"name", [](ClipSpec &, View, Origin) {}}, // So that what clips.get() returns can be defined again.
    {"duration", [](ClipSpec &clip, View v, Origin) { clip.duration = readDuration(v, Seconds(0.001)); }},
    {"loop",
     [](ClipSpec &clip, View v, Origin) {
         const std::optional<Loop> loop = v.as<bool>()      ? Loop(v.boolean())
                                          : v.as<QString>() ? parseLoop(v.text())
                                                            : std::nullopt;
         if (!loop)
             v.expected(R"("once", "loop" or "pingpong")");
         clip.loop = *loop;
     }},
    {"speed", [](ClipSpec &clip, View v, Origin) { clip.speed = v.number(); }},
    {"tracks", [](ClipSpec &, View, Origin) {}}, // readClip() reads them.
    {"events",
     [](ClipSpec &clip, View v, Origin origin) {
         for (View event : v.items())
             clip.events.append(readFields(event, eventFields, origin));
     }},
};

} // namespace

Clip readClip(const QString &name, const SpecView &definition, const SpecOrigin &origin, int version)
{
    ClipSpec spec = readFields(definition, clipFields, origin);
    for (View track : definition["tracks"].items())
        spec.tracks.append(readTrack(track, origin, version));
    Result<Clip> clip = normalizeClip(name, std::move(spec), origin.where);
    if (!clip)
        throw Refusal{clip.error()};
    if (const double milliseconds = clip->spec().duration.count() * 1000;
        milliseconds < 5 && definition["duration"] && definition["duration"].as<double>())
        hint(
            Topic::Clip, origin.where, name,
            QString(
                R"(clip "%1" lasts %2 ms: a clip's bare duration is in milliseconds; for seconds write "%2s")")
                .arg(name, QString::number(milliseconds)));
    return *std::move(clip);
}

} // namespace waggle::detail
