#include "clip/track_binding.h"

#include "property/bound_property.h"
#include "time/agenda.h"

namespace waggle::detail {
namespace {

BoundTrack bindFrames(const FrameTrack &track, const QString &clip, Target &part, Location where)
{
    // The sprite is reached by its properties, because this layer does not know sprites.
    const QObject *object = part.object();
    auto *held = object ? object->property("sprite").value<QObject *>() : nullptr;
    const Ref<Target> sprite = held ? Target::of(held) : Ref(&part);
    const std::optional<double> count = sprite->peek("frameCount");
    if (!count) {
        warn(Topic::Clip, where,
             QString("clip \"%1\" has a frame track, but %2 has no sprite").arg(clip, part.describe()));
        return {};
    }
    return {sprite->open("frame", Topic::Clip, where),
            track.to.value_or(std::max(int(*count) - 1, track.from))};
}

/// Warns of the first key that the property cannot take.
bool takesHeldKeys(const BoundProperty &property, const QList<Keyframe> &keys)
{
    if (property.channel.takes() != Accessor::Takes::OneKind)
        return true;
    const Quantity current = property.channel.read();
    return std::ranges::all_of(keys, [&](const Keyframe &key) {
        const Value value = !key.held.isValid()                       ? Value(key.value.toVariant())
                            : key.held.typeId() == QMetaType::QString ? Value(key.held.toString())
                                                                      : Value(key.held);
        return property.quantity(value, current).has_value();
    });
}

} // namespace

const QString &partPathOf(const Track &track)
{
    return std::visit([](const auto &kind) -> const QString & { return kind.target; }, track);
}

QString fullNameOf(const PropertyTrack &track)
{
    return track.target.isEmpty() ? track.property.name() : track.target + ':' + track.property.name();
}

BoundTrack BoundTrack::bind(const Clip &clip, const Track &track, Target &part, Location where,
                            Quantity &found)
{
    if (const auto *frames = std::get_if<FrameTrack>(&track))
        return bindFrames(*frames, clip.name(), part, where);
    const auto *keyed = std::get_if<PropertyTrack>(&track);
    if (!keyed || keyed->keys.isEmpty())
        return {};
    const BoundProperty property(part, keyed->property, Topic::Clip, where);
    if (keyed->hold)
        return {property.channel && takesHeldKeys(property, keyed->keys) ? property.channel : Channel()};
    const std::optional<BoundProperty::Way> way = property.wayTo(keyed->keys.first().value);
    if (!way)
        return {};
    found = way->start;
    return {property.channel};
}

int BoundTrack::frameCount(const FrameTrack &track) const
{
    return channel ? int(std::min(std::abs(double(lastFrame) - track.from) + 1, 1e9)) : 0;
}

double BoundTrack::frameAt(const FrameTrack &track, double phase) const
{
    const double count = std::abs(double(lastFrame) - track.from) + 1;
    const double step = std::min(std::floor(phase * count + instant), count - 1);
    return track.from + (lastFrame < track.from ? -step : step);
}

QVariant BoundTrack::heldValue(const PropertyTrack &track, const Quantity &sample) const
{
    const Keyframe &key = track.keys[qsizetype(sample.parts[0])];
    if (!key.held.isValid())
        return key.value.toVariant();
    if (channel.takes() != Accessor::Takes::OneKind)
        return key.held;
    const std::optional<Quantity> parsed = parseQuantity(key.held.toString());
    return parsed ? parsed->toVariant() : QVariant();
}

} // namespace waggle::detail
