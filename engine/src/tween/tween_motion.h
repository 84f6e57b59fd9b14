#pragma once

#include "tween/blend.h"
#include "tween/motion.h"

namespace waggle::detail {

/// A tween of one target.
class WAGGLE_EXPORT TweenMotion final : public Motion
{
public:
    TweenMotion(Ref<Target> target, Blend::Mode mode, const Properties &from, const Properties &to,
                const TweenOptions &options, Location where);

    const Blend &blend() const { return m_blend; }
    bool isImmediate() const { return m_immediate; }
    /// Takes effect with the next pose, and keeps the progress.
    void reshape(double duration, const Ease &ease);
    bool setEnds(const Properties &from, const Properties &to);
    /// Does what replacing it with a like tween to this end would do, at less cost and without its callbacks.
    /// False, with nothing changed, unless it is moving one number, once, and with no delay.
    bool restartToward(double end);

    void prefetchParts() const override { m_blend.prefetchParts(); }
    void invalidate() override { m_stale = true; }
    std::vector<Holding> holdings() const override;
    KeyList writes(Target &identity) const override;
    std::optional<Vector> velocity(Target &identity, const KeyData *key) const override;
    const Blend *unfinishedCopyOf(const Blend &other) const override
    {
        return m_armed && m_blend.isSameFromAs(other) ? &m_blend : nullptr;
    }
    QString describe() const override { return "tween of " + m_blend.describe(); }

private:
    void prepare() override;
    void begin() override;
    void show(bool played) override;
    void conclude(EndReason) override { m_blend.restoreBindings(); }
    bool drop(Target &identity, const KeyList *keys, Taking how) override;
    void updateClaims() override;
    bool targetDied() override { return m_blend.targetDied(); }
    double targetRate() const override { return m_blend.target() ? m_blend.target()->rate : 1; }
    bool fillFastRow(FastRow &row) override { return m_blend.fillFastRow(row); }

    Blend m_blend;
    Claim m_claim;
    bool m_immediate;
    bool m_armed = false; ///< It has taken its keys in this run, so they can be taken from it.
    bool m_stale = false;
};

/// A tween that has not been started: of one target, or of a list of them.
WAGGLE_EXPORT Ref<Motion> makeTween(const Targets &targets, Blend::Mode mode, const Properties &from,
                                    const Properties &to, const TweenOptions &options, Location where);
/// Gives what makeTween() returned another duration and ease.
WAGGLE_EXPORT void reshape(Motion &tween, double duration, const Ease &ease);
/// Gives it other ends, and shows them at the progress that it has. False, with nothing changed, unless these
/// have the same keys as the old ones.
WAGGLE_EXPORT bool setEnds(Motion &tween, const Properties &from, const Properties &to);

} // namespace waggle::detail
