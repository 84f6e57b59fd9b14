#include "clip/bound_tracks.h"

#include "property/bound_property.h"

namespace waggle::detail {

BoundTracks::BoundTracks(const Clip &clip, Ref<Target> target, Location where, Pose &found)
    : m_target(std::move(target)), m_tracks(clip.spec().tracks.size())
{
    found.resize(qsizetype(m_tracks.size()));
    for (int i = 0; m_target && i < int(m_tracks.size()); ++i) {
        const Track &track = clip.spec().tracks[i];
        if (const auto *frames = std::get_if<FrameTrack>(&track))
            m_tracks[i] = bindFrames(*frames, clip.name(), where);
        const auto *keyed = std::get_if<PropertyTrack>(&track);
        if (!keyed || keyed->keys.isEmpty())
            continue;
        if (isWrittenFirst(keyed->property))
            m_writtenFirst = i;
        const BoundProperty property(*m_target, keyed->property, Topic::Clip, where);
        if (const std::optional<BoundProperty::Way> way = property.wayTo(keyed->keys.first().value)) {
            m_tracks[i].channel = property.channel;
            found[i] = way->start;
        }
    }
}

BoundTracks::BoundTrack BoundTracks::bindFrames(const FrameTrack &track, const QString &clip, Location where)
{
    // The sprite is reached by its properties, because this layer does not know sprites.
    const QObject *object = m_target->object();
    auto *held = object ? object->property("sprite").value<QObject *>() : nullptr;
    const Ref<Target> sprite = held ? Target::of(held) : m_target;
    const std::optional<double> count = sprite->peek("frameCount");
    if (!count) {
        warn(Topic::Clip, where,
             QString("clip \"%1\" has a frame track, but %2 has no sprite").arg(clip, m_target->describe()));
        return {};
    }
    const int last = track.to.value_or(std::max(int(*count) - 1, track.from));
    m_frameCount = int(std::min(std::abs(double(last) - track.from) + 1, 1e9));
    return {sprite->open("frame", Topic::Clip, where), last};
}

double BoundTracks::frameAt(int first, int last, double phase)
{
    const double count = std::abs(double(last) - first) + 1;
    const double step = std::min(std::floor(phase * count + instant), count - 1);
    return first + (last < first ? -step : step);
}

FieldSet BoundTracks::fields() const
{
    FieldSet all;
    const auto isAdded = [&all](const BoundTrack &track) { return all.add(track.channel); };
    return std::ranges::all_of(m_tracks, isAdded) ? all : FieldSet();
}

} // namespace waggle::detail
