#pragma once

#include "clip/clip_sources.h"
#include "clip/keyframe_player.h"
#include "mixer/mixed_properties.h"
#include "player/blend_space_data.h"

namespace waggle::detail {

/// One side of a layer's cross-fade: a clip, the clips of a blend space at one phase, or nothing. It runs no
/// user code.
class MixSide
{
public:
    struct Member {
        Ref<MixedClip> bound{}; ///< Null until the layer binds it.
        double share = 1;       ///< Within this side.
        Clip clip{};
    };

    MixSide() = default;
    explicit MixSide(const PlayableData::Request &request);

    /// Whether its blend space has changed since the last call of findClips() or weigh().
    bool hasNewClips() const { return m_space && m_space->clipsRevision != m_clipsRevision; }
    bool hasNewValue() const { return m_space && m_space->revision != m_revision; }
    /// Looks its clips up by name, and leaves out those that are missing.
    void findClips(const ClipSources &sources, Location where);
    void weigh();
    /// Nothing means as the clip was defined.
    void setSpeed(std::optional<double> speed);

    bool isEmpty() const { return members.isEmpty(); }
    /// The clip whose events it fires. It must not be empty.
    const Clip &heaviest() const { return members[m_heaviest].clip; }
    const Ref<MixedClip> &heaviestBound() const { return members[m_heaviest].bound; }
    double phase() const { return progressAt(position, loop); }
    PositionStep advance(double seconds, PositionStep::Stop stop = PositionStep::Stop::Never);

    double position = 0;
    double cycles = 0;      ///< That it has completed.
    double rate = 0;        ///< In durations a second.
    double duration = 0;    ///< In seconds.
    double share = 1;       ///< Within the layer.
    double shareBefore = 1; ///< When the layer's latest fade began.
    Loop loop = Loop::Once;

private:
    int m_heaviest = 0;
    quint32 m_revision = 0;
    quint32 m_clipsRevision = 0;
    Ref<BlendSpaceData> m_space;

public:
    QVarLengthArray<Member, 3> members;

private:
    std::vector<QPointF> m_places; ///< Of the members.
    QString m_clip;
    std::optional<Loop> m_askedLoop;
    std::optional<double> m_askedSpeed;
};

} // namespace waggle::detail
