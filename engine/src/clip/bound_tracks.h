#pragma once

#include "clip/baked_clip.h"
#include "clip/track_binding.h"
#include "core/run_guard.h"
#include "property/field_set.h"

namespace waggle::detail {

/// The tracks of a clip, bound to the properties of one target and its parts.
class BoundTracks
{
public:
    BoundTracks() = default;
    /// Warns of each track that the target cannot take. `found` gets the pose that the target has now.
    BoundTracks(const Clip &clip, Ref<Target> target, Location where, Pose &found);

    /// Null if the clip plays on nothing.
    Target *target() const { return m_target.get(); }
    /// How many frames its frame track shows, or 0.
    int frameCount() const { return m_frameCount; }
    /// The fields of all its tracks, in order. It is empty unless each track has a field of one node.
    FieldSet fields() const;
    /// One for each track.
    const std::vector<BoundTrack> &list() const { return m_tracks; }

    /// Writes a pose in the order of the tracks, and calls each function track in its place. `played` is in
    /// durations, over all cycles. User code may replace this object, but must then end `run`.
    void apply(const Clip &clip, const Pose &pose, double phase, double played, RunGuard run,
               Location where) const;

private:
    Ref<Target> m_target;
    std::vector<BoundTrack> m_tracks;
    /// One for each track, null where it is missing. Most clips name no parts, and have no list.
    std::unique_ptr<std::vector<Ref<Target>>> m_parts;
    int m_writtenFirst = 0;
    int m_frameCount = 0;
};

} // namespace waggle::detail
