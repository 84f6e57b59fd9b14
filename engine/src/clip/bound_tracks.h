#pragma once

#include "clip/baked_clip.h"
#include "core/run_guard.h"
#include "property/field_set.h"

namespace waggle::detail {

/// The tracks of a clip, bound to the properties of one target.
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

    /// Writes a pose in the order of the tracks, and calls `callFunction` in the place of each function
    /// track. User code may replace this object, but must then end `run`.
    template <class CallFunction>
    void apply(const Clip &clip, const Pose &pose, double phase, RunGuard run,
               CallFunction callFunction) const
    {
        const QList<Track> &tracks = clip.spec().tracks;
        for (qsizetype turn = 0; turn < tracks.size() && run.goesOn(); ++turn) {
            const qsizetype i = turn == 0 ? m_writtenFirst : turn <= m_writtenFirst ? turn - 1 : turn;
            if (const auto *function = std::get_if<FunctionTrack>(&tracks[i]))
                callFunction(*function);
            else if (const auto *frames = std::get_if<FrameTrack>(&tracks[i]))
                m_tracks[i].channel.write(frameAt(frames->from, m_tracks[i].lastFrame, phase));
            else
                m_tracks[i].channel.write(pose[i]);
        }
    }

private:
    struct BoundTrack {
        [[no_unique_address]] Channel channel{}; ///< Empty if nothing is to be written.
        int lastFrame = 0;
    };

    BoundTrack bindFrames(const FrameTrack &track, const QString &clip, Location where);
    static double frameAt(int first, int last, double phase);

    Ref<Target> m_target;
    std::vector<BoundTrack> m_tracks;
    int m_writtenFirst = 0;
    int m_frameCount = 0;
};

} // namespace waggle::detail
