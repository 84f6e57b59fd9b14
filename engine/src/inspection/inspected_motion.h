#pragma once

#include "inspection/recipe.h"

#include <memory>

namespace waggle::detail {
class Motion;
class Oscillator;
class TimerData;
class TweenTracks;
} // namespace waggle::detail

namespace waggle::detail::inspection {

struct MovedKey {
    QString name;
    bool isLost = false; ///< Another motion has taken it.
};

/// One item of a timeline, or one target's part in a tween of a list.
struct TimelineItem {
    enum class Kind { Tween, Set, Call, Timeline };

    Kind kind = Kind::Call;
    double start = 0, duration = 0;
    Location where{};
    int repeat = 0;
    int itemCount = 0; ///< The number of items in a nested timeline.
    InspectedTarget target{};
    std::vector<MovedKey> keys{};
};

/// A handle on a tween, spring, timeline or timer. It stays readable after that has ended. An empty handle
/// has no kind, state, place, duration, phase, targets or recipe, and must not be asked for them.
class WAGGLE_EXPORT InspectedMotion
{
public:
    enum class Kind { Tween, Spring, Timeline, Timer };
    /// A timer is only Running, Paused or Ended, and nothing else is Ended.
    enum class State { NotStarted, Waiting, Running, Paused, Finished, Cancelled, Ended };
    struct Cycles {
        qint64 completed = 0;
        int repeat = 0;
        bool yoyo = false;
    };
    struct TargetSummary {
        InspectedTarget first;
        bool hasOthers = false;
    };

    InspectedMotion() = default;
    explicit InspectedMotion(Motion *motion);
    explicit InspectedMotion(TimerData *timer);

    /// A number that nothing else has while this handle exists. It is zero for an empty handle.
    quintptr id() const;
    Kind kind() const;
    State state() const;
    Location where() const;
    /// Returns the length of one cycle, or a timer's interval.
    double duration() const;
    /// Returns the position of the pose that shows, from 0 to 1.
    double phase() const;
    Cycles cycles() const;
    bool isUnscaled() const;
    bool isLive() const;
    /// Whether an engine ticks it.
    bool isListed() const;
    bool isPaused() const;
    TargetSummary targets() const;
    /// Returns the keys of its first target. It returns nothing for a timeline, which has items instead.
    std::optional<std::vector<MovedKey>> keys() const;
    int itemCount() const;
    TimelineItem item(int index) const;
    Recipe recipe() const;

    /// Returns null for anything but a tween.
    const Ease *ease() const;
    /// Returns a tween's duration for one target, without any stagger.
    double tweenDuration() const;
    /// Returns the response and bounce of a spring, and nothing for anything else.
    std::optional<SpringOptions> tuning() const;
    /// Returns the share of its distance that a tween or spring has covered at a phase. It may run user code.
    std::optional<double> shareAt(double phase) const;
    /// Keeps a script's callbacks from the garbage collector for as long as the result is held.
    std::shared_ptr<void> keepCallbacks() const;

    // All of these may run user code.
    void setPaused(bool paused) const;
    /// Pauses it at that phase.
    void scrub(double phase) const;
    void complete() const;
    void kill() const;
    /// Starts it again. This does nothing for a timer.
    void replay() const;
    /// Changes a tween. Returns false, and changes nothing, if a value cannot be used.
    bool reshape(double duration, const Ease &ease) const;
    /// Does the same for a spring.
    bool retune(double response, double bounce) const;

private:
    template <class T>
    T *as() const
    {
        return dynamic_cast<T *>(motion());
    }
    Motion *motion() const;
    /// Returns the tracks of a tween, or of its first target if it has a list. Anything else has none.
    const TweenTracks *tracks() const;
    const Oscillator *oscillator() const;

    Ref<Motion> m_motion;
    Ref<TimerData> m_timer;
};

} // namespace waggle::detail::inspection
