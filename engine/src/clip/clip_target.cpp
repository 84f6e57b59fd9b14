#include "clip/clip_target.h"

#include "clip/keyframe_player.h"

namespace waggle::detail {

/// A timeline calls get() when it reaches a child, and set() when it is rewound past it. So these two deal in
/// the values of all the properties that the clip writes.
class ClipTarget::PoseAccessor final : public Accessor
{
public:
    explicit PoseAccessor(ClipTarget &target) : m_target(&target) { takes = Takes::OneKind; }

    Quantity read() const override { return m_position; }
    void write(const Quantity &position) override
    {
        m_position = position.parts[0];
        m_writes.beginNext();
        const RunGuard run(m_writes);
        const Clip &clip = m_target->m_clip;
        const double phase = progressAt(m_position, clip.spec().loop);
        tracks().apply(clip, BakedClip::of(clip).sample(phase), phase, m_position, run, m_target->m_where);
    }
    QVariant get() const override
    {
        QVariantList values;
        for (const BoundTrack &track : tracks().list())
            values.append(track.channel.get());
        return values;
    }
    void set(const QVariant &before) override
    {
        m_writes.beginNext();
        const RunGuard run(m_writes);
        const QVariantList values = before.toList();
        for (qsizetype i = 0; i < values.size() && run.goesOn(); ++i)
            tracks().list()[i].channel.set(values[i]);
    }

private:
    /// They are bound when the timeline first reaches the clip, because an earlier item may make its parts.
    const BoundTracks &tracks() const
    {
        if (!m_tracks) {
            Pose found;
            BoundTracks bound(m_target->m_clip, m_target->m_subject, m_target->m_where, found);
            if (!m_tracks)
                return m_tracks.emplace(std::move(bound));
        }
        return *m_tracks;
    }

    Ref<ClipTarget> m_target;
    mutable std::optional<BoundTracks> m_tracks;
    RunCounter m_writes;
    double m_position = 0;
};

QString ClipTarget::describe() const
{
    return QString("clip \"%1\" on %2").arg(m_clip.name(), m_subject->describe());
}

Channel ClipTarget::resolve(const Key &, QString &)
{
    return new PoseAccessor(*this);
}

} // namespace waggle::detail
