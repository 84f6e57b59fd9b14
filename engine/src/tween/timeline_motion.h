#pragma once

#include "tween/motion.h"
#include "tween/sequence.h"

#include <deque>
#include <unordered_map>

namespace waggle::detail {

/// Plays a Sequence. The children that start at or before the shown time have been entered, in order, and
/// going back leaves them in the opposite order; that stack is what makes the pose a function of time.
///
/// A tween of several targets is one of these too, a group: it ends when it has lost all its children, and
/// a repeat does not bring them back.
class WAGGLE_EXPORT TimelineMotion final : public Motion
{
public:
    TimelineMotion(const TimelineOptions &options, Location where);
    TimelineMotion(const Targets &targets, Blend::Mode mode, const Properties &from, const Properties &to,
                   const TweenOptions &options, Location where);

    const Sequence &sequence() const { return m_sequence; }
    /// Lets `change` add to the sequence, which may be playing.
    void extend(const std::function<void(Sequence &)> &change);
    bool isGroup() const { return m_isGroup; }
    /// Gives every tween of a group this duration and ease, from the next pose on.
    void reshape(double duration, const Ease &ease);
    /// Gives every tween of a group other ends, if they have the same keys.
    bool setEnds(const Properties &from, const Properties &to);
    /// What plays a cue of the sequence. Null for a call.
    const Blend *blendOf(size_t cue) const;

    void invalidate() override { m_stale = true; }
    std::vector<Holding> holdings() const override;
    KeyList writes(Target &identity) const override;
    std::optional<Vector> velocity(Target &identity, const KeyData *key) const override;
    const Blend *unfinishedCopyOf(const Blend &other) const override;
    QString describe() const override;

private:
    struct Child;
    struct LaneOf {
        Child *child = nullptr;
        Blend::Lane *lane = nullptr;
    };
    struct Child {
        Cue cue;
        std::optional<Blend> blend;   ///< None for a call.
        std::vector<QVariant> before; ///< What each lane held when the child captured.
        std::vector<LaneOf> covered;  ///< Who had each lane when the child was entered.
        bool entered = false;
        bool active = false; ///< Entered, and its end has not been written yet.
        bool stopped = false;
        bool overwritten = false; ///< Another motion has taken keys from it.

        double phaseAt(double time) const;
        bool live() const { return blend && !stopped && !blend->targetDied(); }
    };
    /// All that the timeline has on one target.
    struct Share {
        Ref<Target> target;
        Claim claim;
        std::vector<Child *> children;
        QHash<const KeyData *, LaneOf> owners;
        const KeyData *zoomKey = nullptr; ///< The key that isWrittenFirst(), if a child has one.
    };

    void prepare() override;
    void begin() override;
    void show(bool played) override;
    void conclude() override;
    bool drop(Target &identity, const KeyList *keys, Taking how) override;
    void setClaimed(bool claimed) override;
    bool targetDied() override;
    double targetRate() const override;
    bool isSequence() const override { return true; }
    int callsPerCycle() const override { return m_calls; }
    void newCycle() override;

    void adopt(const Cue &cue);
    void reviveChildren();
    bool beginsWithGroup(const Child &child) const;
    bool isArmed(const Child &child) const;
    void sortWaiting();
    void capture(Child &child);
    void showImmediateStarts();
    void takeKeys(Child &child);
    void retakeKeysIfSeeking(Child &child);
    void enter(Child &child);
    static void rememberEarlierPose(Child &child);
    void retract(Child &child);
    void rewindTo(double time);
    void playTo(double time, bool firesCalls);
    Child *zoomDuring(const Child &child, double moment);
    void write(Child &child, double time);
    void pose(double time, bool reportsUpdates);

    Sequence m_sequence;
    std::deque<Child> m_children; ///< A deque, because user code may add more while one is in use.
    std::unordered_map<Target *, Share> m_shares;
    std::vector<Child *> m_order; ///< The first m_entered have been entered; the rest wait, by start time.
    std::vector<Child *> m_active;
    size_t m_entered = 0;
    size_t m_firstAlive = 0;
    size_t m_stoppedCount = 0;
    double m_shown = 0;
    int m_calls = 0;
    bool m_isGroup = false;
    bool m_sorted = true;
    bool m_waitingSorted = true;
    bool m_rewindPending = false;
    bool m_stale = false;
    bool m_zooms = false;
    bool m_seeking = false;
};

} // namespace waggle::detail
