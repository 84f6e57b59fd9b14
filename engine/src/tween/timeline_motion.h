#pragma once

#include "tween/motion.h"
#include "tween/timeline_level.h"

#include <deque>
#include <list>
#include <unordered_map>

namespace waggle::detail {

/// Plays a Sequence. To get from one time to another it goes through every start and end between them, in
/// order and in all its Levels, and going back undoes them. That is what makes the pose a function of time.
///
/// A tween of several targets is one of these too, a group: it ends when it has lost all its children, and
/// a repeat does not bring them back.
class WAGGLE_EXPORT TimelineMotion final : public Motion
{
public:
    TimelineMotion(const TimelineOptions &options, Location where);
    TimelineMotion(const Targets &targets, TweenTracks::Mode mode, const Properties &from,
                   const Properties &to, const TweenOptions &options, Location where);

    const Sequence &sequence() const { return m_sequence; }
    /// Lets `change` add to the sequence, which may be playing.
    void extend(const std::function<void(Sequence &)> &change);
    bool isGroup() const { return m_isGroup; }
    /// Gives every tween of a group this duration and ease, from the next pose on.
    void reshape(double duration, const Ease &ease);
    /// Gives every tween of a group other ends, if they have the same keys.
    bool setEnds(const Properties &from, const Properties &to);
    /// Gives its children back the keys that they lost to other motions or to a kill.
    void retakeKeys();
    /// Whether no child has a start of its own.
    bool startsOnWhatItFinds() const;
    /// Puts back all that it has written, so that another timeline can capture what this one did.
    void putBack();
    /// Returns the tracks that play a cue, or for a nest those of its first cue. A call has none.
    const TweenTracks *tracksOf(size_t cue) const;
    /// Returns the tracks of all children, including those in nests.
    std::vector<const TweenTracks *> allTracks() const;
    /// Returns null for a group.
    const TweenOptions *defaults() const { return m_defaults.get(); }

    void invalidate() override { m_stale = true; }
    std::vector<Holding> holdings() const override;
    KeyList writes(Target &identity) const override;
    std::optional<Vector> velocity(Target &identity, const KeyData *key) const override;
    const TweenTracks *unfinishedCopyOf(const TweenTracks &other) const override;
    QString describe() const override;

private:
    using Child = TimelineChild;
    /// How the playhead moves: by a seek or a jump, or by playing.
    enum class Travel { Silent, Forward, Backward };
    struct ChildTrack {
        Child *child = nullptr;
        TweenTracks::Track *track = nullptr;
    };
    /// All that the timeline has on one target.
    struct TargetEntry {
        Ref<Target> target;
        Claim claim;
        std::vector<Child *> children;
        /// For each key, the entered children that have it, by their first start. Only the last one writes.
        std::unordered_map<const KeyData *, std::vector<ChildTrack>> stacks;
        /// For each key, the first child that had it. It knows the value from before all the others.
        std::unordered_map<const KeyData *, ChildTrack> firstOwners;
        const KeyData *zoomKey = nullptr; ///< The key that isWrittenFirst(), if a child has one.

        ChildTrack owner(const KeyData *key) const;
    };

    void prepare() override;
    void begin() override;
    void show(bool played) override;
    void conclude(EndReason reason) override;
    bool drop(Target &identity, const KeyList *keys, Taking how) override;
    void updateClaims() override;
    bool targetDied() override;
    double targetRate() const override;
    bool isSequence() const override { return true; }
    int callsPerCycle() const override { return m_root.callsPerCycle; }
    void newCycle() override;

    Child &adopt(const Cue &cue, Level &level);
    void reviveChildren();
    bool isInDelay(const Child &child) const;
    bool beginsWithGroup(const Child &child) const;
    bool hasTakenKeys(const Child &child) const;
    void showImmediateStarts();
    void finishNest(Child &nest, EndReason reason);

    // See timeline_travel.cpp. Those that return bool say whether to go on.
    bool travel(Level &level, double target, Travel how);
    bool handle(const Level::Event &event, Travel how);
    bool fire(const Child &call, Travel how);
    bool callAtPlayhead(const std::function<void()> &function, Location where);
    bool closeNest(Child &nest, Travel how);
    qint64 cycleToGoTo(Level &top, const Level::Event &event, bool rising, double target, Travel how);
    bool changeCycle(Child &nest, qint64 cycle, Travel how);
    bool rewind(Level &level);

    // See timeline_poses.cpp.
    void poseChild(Child &child, bool reportsUpdates);
    void poseForCall(Level &level);
    void pose(Level &level, bool reportsUpdates);
    void capture(Child &child);
    void takeKeys(Child &child);
    void retakeKeysIfSeeking(Child &child);
    void enter(Child &child);
    void stack(Child &child, TargetEntry &entry);
    void retract(Child &child);

    // See timeline_zoom.cpp.
    Child *zoomDuring(const Child &child, double moment);
    void write(Child &child, double time);

    Sequence m_sequence;
    std::unique_ptr<const TweenOptions> m_defaults;
    Level m_root;
    // These two keep their items in place, because user code may add more while one is in use.
    std::deque<Child> m_children; ///< This includes the children of nests.
    std::list<Level> m_nestedLevels;
    std::vector<Child *> m_ownChildren; ///< One for each cue of the sequence.
    std::unordered_map<Target *, TargetEntry> m_entries;
    size_t m_firstAlive = 0;
    size_t m_stoppedCount = 0;
    size_t m_childrenPosed = 0; ///< The count for the current tick.
    int m_repeatedCalls = 0;    ///< Calls in the later cycles of nests, since the last pose.
    bool m_isGroup = false;
    bool m_hasBackwardCalls = false;
    bool m_stale = false;
    bool m_zooms = false;
    bool m_seeking = false;
};

} // namespace waggle::detail
