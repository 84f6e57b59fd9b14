#include "clip/bound_tracks.h"

#include "property/parts.h"

namespace waggle::detail {

BoundTracks::BoundTracks(const Clip &clip, Ref<Target> target, Location where, Pose &found)
    : m_target(std::move(target)), m_tracks(clip.spec().tracks.size())
{
    const QList<Track> &tracks = clip.spec().tracks;
    found.resize(tracks.size());
    if (std::ranges::any_of(tracks, [](const Track &track) { return !partPathOf(track).isEmpty(); }))
        m_parts = std::make_unique<std::vector<Ref<Target>>>(m_tracks.size());
    PartFinder finder(m_target);
    for (int i = 0; i < int(m_tracks.size()); ++i) {
        const Ref<Target> part = finder.find(partPathOf(tracks[i]), where);
        if (!part)
            continue;
        if (m_parts)
            (*m_parts)[i] = part;
        m_tracks[i] = BoundTrack::bind(clip, tracks[i], *part, where, found[i]);
        if (const auto *frames = std::get_if<FrameTrack>(&tracks[i]); frames && m_tracks[i].channel)
            m_frameCount = m_tracks[i].frameCount(*frames);
        const auto *keyed = std::get_if<PropertyTrack>(&tracks[i]);
        if (keyed && !keyed->keys.isEmpty() && isWrittenFirst(keyed->property))
            m_writtenFirst = i;
    }
}

FieldSet BoundTracks::fields() const
{
    FieldSet all;
    const auto isAdded = [&all](const BoundTrack &track) { return all.add(track.channel); };
    return std::ranges::all_of(m_tracks, isAdded) ? all : FieldSet();
}

void BoundTracks::apply(const Clip &clip, const Pose &pose, double phase, double played, RunGuard run,
                        Location where) const
{
    const QList<Track> &tracks = clip.spec().tracks;
    for (qsizetype turn = 0; turn < tracks.size() && run.goesOn(); ++turn) {
        const qsizetype i = turn == 0 ? m_writtenFirst : turn <= m_writtenFirst ? turn - 1 : turn;
        const Target *part = m_parts ? (*m_parts)[i].get() : m_target.get();
        if (m_parts && !(part && part->alive()))
            continue;
        const BoundTrack &bound = m_tracks[i];
        if (const auto *function = std::get_if<FunctionTrack>(&tracks[i]))
            callOut(where, function->function, part ? part->object() : nullptr, phase,
                    ClipMoment{clip, played, clip.spec().duration * played});
        else if (const auto *frames = std::get_if<FrameTrack>(&tracks[i]))
            bound.channel.write(bound.frameAt(*frames, phase));
        else if (const auto &keyed = std::get<PropertyTrack>(tracks[i]); keyed.hold && bound.channel)
            bound.channel.set(bound.heldValue(keyed, pose[i]));
        else
            bound.channel.write(pose[i]);
    }
}

} // namespace waggle::detail
