#pragma once

#include <waggle/core/location.h>
#include <waggle/tween/options.h>

namespace waggle {

class TweenClock;

namespace detail {
class Motion;
}

/// A handle on a tween, and the base of those on timelines and springs. Copies share the tween; dropping
/// them does not stop it; and it stays readable and restartable after it ends. Any call is allowed from any
/// callback.
class WAGGLE_EXPORT Tween
{
public:
    /// A tween of nothing, to assign over.
    Tween();
    /// A manual tween, which moves by update() until a clock adds it. Either side may be empty.
    Tween(const Targets &targets, const Properties &from, const Properties &to,
          const TweenOptions &options = {}, Location where = Location::current());
    template <class Rep, class Period>
    Tween(const Targets &targets, const Properties &from, const Properties &to,
          std::chrono::duration<Rep, Period> duration, Location where = Location::current())
        : Tween(targets, from, to, TweenOptions{.duration = duration}, where)
    {}

    /// Starts, or starts again from the values first captured.
    const Tween &start() const;
    const Tween &pause() const;
    /// Ends a pause, or starts one that has never run.
    const Tween &resume() const;
    /// Stops where it is, without onComplete.
    const Tween &cancel() const;
    /// Jumps to the final pose and completes. An endless tween ends with its current cycle.
    const Tween &complete() const;
    /// Shows the pose at a time within the cycle. It ends a pending delay, and never calls onComplete.
    const Tween &seek(Seconds time) const;
    /// Turns round on the spot and plays back to the start, also after the end.
    const Tween &reverse() const;
    /// Plays forward from where it is, whether it was paused, reversed, cancelled or never started.
    const Tween &play() const;
    /// Makes the next start capture anew.
    const Tween &invalidate() const;
    /// Gives up these keys of `target`, and ends if none is left.
    const Tween &steal(QObject *target, const QList<Key> &keys) const;
    /// Advances by hand: by exactly `dt`, or by the scaled or unscaled part of `time`.
    const Tween &update(Seconds dt) const;
    const Tween &update(const FrameTime &time) const;
    /// Calls `function` once: when the current or the next run ends, or now if the last one has.
    const Tween &then(Callback<EndReason> function) const;

    bool running() const;
    bool paused() const;
    bool finished() const;
    bool cancelled() const;

    Seconds duration() const; ///< Of one cycle.
    Seconds delay() const;
    Seconds elapsed() const; ///< In this cycle.
    double progress() const; ///< Of this cycle, from 0 to 1.
    qint64 cycles() const;   ///< Completed in this run.
    int repeat() const;
    bool yoyo() const;
    bool loop() const { return repeat() == Forever; }
    /// The keys that it owns, in the order given. Empty until it has begun.
    QStringList keys() const;
    TweenClock *clock() const;

    double timeScale() const;
    const Tween &setTimeScale(double scale, Location where = Location::current()) const;
    /// Whether reverse() has turned it round. A change turns it round, and leaves a pause as it is.
    bool reversed() const;
    const Tween &setReversed(bool reversed) const;
    bool unscaled() const;
    const Tween &setUnscaled(bool unscaled) const;

    bool operator==(const Tween &) const = default;

protected:
    friend struct detail::Access;
    explicit Tween(detail::Motion *motion);

    detail::Ref<detail::Motion> d;
};

} // namespace waggle
