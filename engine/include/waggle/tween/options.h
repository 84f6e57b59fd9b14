#pragma once

#include <waggle/core/callback.h>
#include <waggle/property/ease.h>
#include <waggle/property/property.h>
#include <waggle/time/time.h>

namespace waggle {

class Tween;

/// Why a run ended.
enum class EndReason {
    Completed,
    Cancelled,   ///< By cancel(), kill(), clear(), a restart, or the end of its engine.
    Overwritten, ///< Other tweens or springs took all its properties.
    Dead         ///< Its target or its owner died.
};

/// Whether an angle turns the short way: `true`, or the size of a full turn.
struct Shortest {
    Shortest(bool enable = false) : enabled(enable) {}
    template <class T>
    requires std::is_arithmetic_v<T> Shortest(T fullTurn) : enabled(fullTurn > 0), period(fullTurn) {}

    bool enabled;
    double period = 0; ///< Zero: 2 pi for a node's angle, else 360.
};

/// The member of a list with which a stagger begins: one of three places, or an index.
struct StaggerFrom {
    enum Place { Start, Center, End };

    StaggerFrom(Place where = Start) : place(where) {}
    StaggerFrom(int member) : index(member) {}
    bool operator==(const StaggerFrom &) const = default;

    Place place = Start;
    int index = 0; ///< Counted from `place`.
};

struct TweenOptions {
    Seconds duration{0.4};
    Ease ease = "quadOut";
    Seconds delay{};
    Seconds stagger{};      ///< Between the starts of several targets.
    int repeat = 0;         ///< Cycles after the first, or Forever.
    bool yoyo = false;      ///< Every other cycle runs backward.
    bool immediate = false; ///< Capture and show the start at once, through any delay or stagger.
    Shortest shortest{};
    double arc = 0;        ///< Bends an x, y move upward by this many pixels.
    QList<QPointF> path{}; ///< Moves x and y through these points, on a smooth curve at even speed.
    bool orient = false;   ///< Faces along the move.
    bool overwrite = true; ///< On beginning, take the properties from other tweens.
    bool restoreBinding = false;
    bool unscaled = false;
    bool essential = false; ///< Plays in full under reduced motion.
    double timeScale = 1;
    std::optional<Timing> timing{};  ///< Instead of the engine's.
    std::optional<bool> autoStart{}; ///< By default true on a clock, and false for a manual tween.
    QObject *owner = nullptr;        ///< Its death ends the tween.
    Callback<const Tween &> onStart{};
    Callback<const Tween &> onUpdate{};
    Callback<const Tween &> onComplete{};
    Callback<EndReason> onFinished{}; ///< Exactly once a run, however it ends.
    Seconds repeatDelay{};            ///< Between two cycles.
    Callback<const Tween &> onRepeat{};
    StaggerFrom staggerFrom{};
    bool cancelWaiting =
        false;         ///< On starting, take the properties from tweens that are still in their delay.
    bool nest = false; ///< As a timeline's child, keep its cycles, its timeScale and its callbacks.
};

/// The fields mean what they do in TweenOptions.
struct TimelineOptions {
    Seconds delay{};
    int repeat = 0;
    bool yoyo = false;
    bool unscaled = false;
    bool essential = false;
    double timeScale = 1;
    std::optional<Timing> timing{};
    QObject *owner = nullptr;
    Callback<const Tween &> onStart{};
    Callback<const Tween &> onUpdate{};
    Callback<const Tween &> onComplete{};
    Callback<EndReason> onFinished{};
    Seconds repeatDelay{};
    Callback<const Tween &> onRepeat{};
    TweenOptions defaults{}; ///< For each field that a child leaves at its default.
};

/// The fields after the first four mean what they do in TweenOptions.
struct SpringOptions {
    Seconds response{0.4};            ///< The period of the undamped spring: smaller is quicker.
    double bounce = 0;                ///< 1 less the damping ratio: 0 does not overshoot. From -1 to below 1.
    std::optional<double> velocity{}; ///< At the start, in units a second, of every number.
    Properties velocities{};          ///< The same, for each key apart.
    Seconds delay{};
    Shortest shortest{};
    bool overwrite = true;
    bool restoreBinding = false;
    bool unscaled = false;
    bool essential = false;
    double timeScale = 1;
    QObject *owner = nullptr;
    Callback<const Tween &> onStart{};
    Callback<const Tween &> onUpdate{};
    Callback<const Tween &> onComplete{};
    Callback<EndReason> onFinished{};
    bool cancelWaiting = false;
};

} // namespace waggle
