#pragma once

#include "tween/fast_poses.h"
#include "tween/motion.h"

#include <deque>

namespace waggle::detail {

/// A spring is a motion whose pose is the oscillator's solution from its last launch, and whose duration is
/// the time that takes to come to rest. A new goal launches it again from its position and velocity.
class WAGGLE_EXPORT SpringMotion final : public Motion
{
public:
    SpringMotion(const Targets &targets, const Properties &goals, const SpringOptions &options,
                 Location where);

    void retarget(const Properties &goals);
    /// Takes effect at once, and keeps the velocity.
    void retune(double response, double bounce);
    const Oscillator &oscillator() const { return m_oscillator; }
    Shortest shortest() const { return m_shortest; }
    bool restoresBindings() const { return m_restoresBindings; }
    /// Returns the goals as they were given.
    Properties goals() const;
    std::optional<Key> firstKey() const;
    /// Returns the speed of a key of the first target. Null means the first key.
    double speed(const KeyData *key) const;

    bool staysAttached() const override { return true; }
    std::vector<Holding> holdings() const override;
    KeyList writes(Target &identity) const override;
    std::optional<Vector> velocity(Target &identity, const KeyData *key) const override;
    QString describe() const override;

private:
    struct Track {
        Key key;
        Value given;
        Channel channel{};
        Quantity goal{};
        Vector offset{}, velocity{}; ///< Their values at the last launch.
        bool resolved = false;
        bool owned = true;
        bool isMoving = false; ///< `offset` and `velocity` are valid, whatever the property reads.
        bool hasGoal = false;  ///< `goal` has been worked out from `given`.
    };
    struct TargetTracks {
        Ref<Target> target;
        int index = 0; ///< Its place in the list that was given, which may have nulls.
        Claim claim;
        std::deque<Track> tracks; ///< A deque, because user code may add more while one is in use.
    };

    void prepare() override;
    void begin() override;
    void show(bool played) override;
    void conclude(EndReason) override;
    bool drop(Target &identity, const KeyList *keys, Taking how) override;
    void updateClaims() override;
    bool fillFastRow(FastRow &row) override;
    bool targetDied() override;
    double targetRate() const override
    {
        return m_firstAlive < m_entries.size() ? m_entries[m_firstAlive].target->rate : 1;
    }

    /// Returns the indices of the entries for a target. Usually there is one.
    QVarLengthArray<size_t, 1> entriesOf(const Target &identity) const;
    bool ownsAnything();
    void setGoals(const Properties &goals);
    bool alreadyHeadsFor(const Properties &goals) const;
    void rebase();
    void cancelWaitingOnTargets();
    void resolveGoal(TargetTracks &entry, Track &track);
    Vector startingVelocity(TargetTracks &entry, const Track &track) const;

    std::vector<TargetTracks> m_entries;
    QMultiHash<const Target *, size_t> m_indices; ///< Only if there are several entries.
    Oscillator m_oscillator{1, 1};
    std::optional<double> m_velocity; ///< These two are for the first launch.
    Properties m_velocities;
    std::unique_ptr<FastSpringPose> m_fastPose;
    Shortest m_shortest;
    size_t m_firstAlive = 0;
    size_t m_lastOwner = 0; ///< The entry that ownsAnything() last found.
    bool m_restoresBindings;
    bool m_retargeted = false; ///< The coming start is for the keys just given, not for all.
};

} // namespace waggle::detail
