#pragma once

#include "tween/motion.h"
#include "tween/tween_tracks.h"

namespace waggle::detail {

/// A tween of one target.
class WAGGLE_EXPORT TweenMotion final : public Motion
{
public:
    TweenMotion(Ref<Target> target, TweenTracks::Mode mode, const Properties &from, const Properties &to,
                const TweenOptions &options, Location where);

    const TweenTracks &tracks() const { return m_tracks; }
    bool isImmediate() const { return m_immediate; }
    /// Takes effect with the next pose, and keeps the progress.
    void reshape(double duration, const Ease &ease);
    bool setEnds(const Properties &from, const Properties &to);
    /// Has the same effect as replacing it with a similar tween to this end, but is cheaper and calls no
    /// callbacks. Returns false, and changes nothing, unless it is moving one number, once, and with no
    /// delay.
    bool restartToward(double end);

    void prefetchParts() const override { m_tracks.prefetchParts(); }
    void invalidate() override { m_stale = true; }
    std::vector<Holding> holdings() const override;
    KeyList writes(Target &identity) const override;
    std::optional<Vector> velocity(Target &identity, const KeyData *key) const override;
    const TweenTracks *unfinishedCopyOf(const TweenTracks &other) const override
    {
        return m_hasKeys && m_tracks.isSameFromAs(other) ? &m_tracks : nullptr;
    }
    QString describe() const override { return "tween of " + m_tracks.describe(); }

private:
    void prepare() override;
    void begin() override;
    void show(bool played) override;
    void conclude(EndReason) override { m_tracks.restoreBindings(); }
    bool drop(Target &identity, const KeyList *keys, Taking how) override;
    void updateClaims() override;
    bool targetDied() override { return m_tracks.targetDied(); }
    double targetRate() const override { return m_tracks.target() ? m_tracks.target()->rate : 1; }
    bool fillFastRow(FastRow &row) override { return m_tracks.fillFastRow(row); }

    TweenTracks m_tracks;
    Claim m_claim;
    bool m_immediate;
    bool m_hasKeys = false; ///< It has taken its keys in this run, so they can be taken from it.
    bool m_stale = false;
};

/// Makes a tween of one target or of a list of them, and does not start it.
WAGGLE_EXPORT Ref<Motion> makeTween(const Targets &targets, TweenTracks::Mode mode, const Properties &from,
                                    const Properties &to, const TweenOptions &options, Location where);
/// Gives what makeTween() returned another duration and ease.
WAGGLE_EXPORT void reshape(Motion &tween, double duration, const Ease &ease);
/// Gives it other end values, and shows them at its current progress. Returns false, and changes nothing,
/// unless they have the same keys as the old ones.
WAGGLE_EXPORT bool setEnds(Motion &tween, const Properties &from, const Properties &to);

} // namespace waggle::detail
