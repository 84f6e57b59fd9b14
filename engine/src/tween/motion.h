#pragma once

#include "core/run_guard.h"
#include "core/tick_list.h"
#include "player/playhead.h"
#include "property/target.h"
#include "time/timebase.h"
#include "tween/claim.h"

#include <waggle/tween/tween.h>

namespace waggle::detail {

class TweenTracks;
class ClockData;
struct FastRow;

WAGGLE_EXPORT KeyList toKeyList(const QList<Key> &keys);

/// The life of a tween, timeline or spring: its playhead, state, clock and callbacks. A subclass says only
/// what the pose is at the playhead.
///
/// Showing a pose and every callback run user code, which may do anything to this motion. Whatever changes
/// its course ends the RunGuards that were made before.
class WAGGLE_EXPORT Motion : public Shared, public Retainable
{
public:
    enum class State : quint8 { Idle, Running, Paused, Finished, Cancelled };
    /// Says which motions lose their keys: for Overwrite those that have begun, for Waiting those that have
    /// not, and for Kill all.
    enum class Taking { Overwrite, Waiting, Kill };
    struct Holding {
        Ref<Target> target;
        KeyList keys;
    };
    /// The callbacks and other rare settings. They are allocated only for a motion that has any.
    struct Hooks {
        Callback<const Tween &> onStart, onUpdate, onRepeat, onComplete;
        Callback<EndReason> onFinished;
        std::vector<Callback<EndReason>> waiting;
        Ref<Mortal> owner;
        double repeatDelay = 0;
    };

    ~Motion() override;

    void start();
    /// Makes this its clock, and starts it if `starts` is true.
    void launchOn(TweenClock &clock, bool starts);
    virtual void setPaused(bool paused);
    /// Ends a pause, or starts one that has never run.
    void resume();
    /// Ends the run, for any reason but completion.
    void end(EndReason reason);
    void complete();
    void seek(double time);
    /// Seeks to the time whose pose is to show, whichever direction the cycle runs in.
    void seekPose(double position);
    void reverse();
    bool reversed() const { return m_reversed; }
    void setReversed(bool reversed);
    void play();
    /// Plays on from where it is, in the direction that it had at its start or in the other.
    void playToward(bool reversed);
    void then(Callback<EndReason> function);
    virtual void update(const FrameTime &time);
    void update(double dt);
    virtual void invalidate() {}
    /// Whether it is meant to be restarted many times, so that clearing its clock must not detach it.
    virtual bool staysAttached() const { return false; }

    State state() const { return m_state; }
    bool isMoving() const { return m_state == State::Running && m_begun && !m_betweenCycles; }
    RunGuard guardRun() const { return RunGuard(m_runs); }
    /// Returns an up-to-date copy. After reverse() its `elapsed` differs from the public value, which
    /// elapsed() returns.
    Playhead playhead() const;
    double elapsed() const;
    double timeScale() const { return m_timeScale; }
    void setTimeScale(double scale, Location caller);
    bool unscaled() const { return m_unscaled; }
    void setUnscaled(bool unscaled);
    bool essential() const { return m_essential; }
    void setEssential(bool essential) { m_essential = essential; } ///< Call it before the start.
    /// Returns nothing if it follows the engine's timing.
    std::optional<Timing> ownTiming() const
    {
        return m_hasTiming ? std::optional(Timing(m_timing)) : std::nullopt;
    }
    bool overwrites() const { return m_overwrite; }
    void setOverwrites(bool overwrite) { m_overwrite = overwrite; }
    void setRepeat(int repeat, bool yoyo);
    double repeatDelay() const { return m_hooks ? m_hooks->repeatDelay : 0; }
    void setRepeatDelay(double delay);
    /// This applies from the next start.
    void setDelay(double delay);
    /// Changes a run that has not ticked yet, as if it had been started with this delay.
    void amendDelay(double delay);
    bool hasHooks() const { return m_hooks != nullptr; }
    Hooks &hooks();
    /// Returns its delay, cycles, speed and callbacks.
    TimelineOptions ownOptions() const;

    /// Returns the targets and keys that it owns now.
    virtual std::vector<Holding> holdings() const = 0;
    /// Returns the keys of one target that it is in the middle of moving.
    virtual KeyList writes(Target &identity) const = 0;
    /// Gives up keys of a target, or all for null, without running user code. Returns true if it is left with
    /// nothing.
    bool giveUp(Target &identity, const KeyList *keys, Taking how);
    /// Calls giveUp() on the user's request, and ends the motion if it is left with nothing.
    void steal(Target &target, const KeyList &keys);
    virtual std::optional<Vector> velocity(Target &, const KeyData *) const { return std::nullopt; }
    /// Returns its tracks that are the same `from` tween as `other`, on the same target, and have not reached
    /// their end. It returns null if there are none.
    virtual const TweenTracks *unfinishedCopyOf(const TweenTracks &) const { return nullptr; }
    virtual QString describe() const = 0;

    // The clock uses these. See motion_listing.cpp.
    ClockData *clock() const;
    void setClock(ClockData *clock);
    void join();
    Claim::Kind claimKind() const
    {
        return !listSlot.taken() ? Claim::Kind::None
               : m_isWaiting     ? Claim::Kind::Waiting
                                 : Claim::Kind::Active;
    }
    /// Has the clock tick it from a FastRow from now on, if it meets the conditions for that.
    void enterFastPath()
    {
        if (m_ticksUntilNextTry-- == 0)
            tryFastPath();
    }
    virtual void prefetchParts() const {}
    virtual void credit(const FrameTime &time);
    virtual void report(Agenda &agenda) const;

    ListSlot listSlot;
    TimebaseRef timebase;
    Location where;

protected:
    explicit Motion(Location caller);

    /// Takes the fields that the option structs share.
    template <class Options>
    void configure(const Options &options);

    /// Is called at start(), and so before any delay.
    virtual void prepare() = 0;
    /// Is called after the delay, to read the start values and overwrite other motions.
    virtual void begin() = 0;
    /// Writes the pose at the playhead, which got there by playing or by a seek.
    virtual void show(bool played) = 0;
    /// The run is over; its callbacks come next.
    virtual void conclude(EndReason) {}
    virtual bool drop(Target &identity, const KeyList *keys, Taking how) = 0;
    /// Calls Claim::update() for each of its targets.
    virtual void updateClaims() = 0;
    virtual bool targetDied() = 0;
    virtual double targetRate() const { return 1; }
    /// Fills in a row whose times are already set. Returns false if the motion cannot use the fast path.
    virtual bool fillFastRow(FastRow &) { return false; }

    /// A sequence must be played to the end of a cycle before it can be skipped through.
    virtual bool isSequence() const { return false; }
    virtual int callsPerCycle() const { return 0; }
    virtual void newCycle() {}

    /// Must be called before anything is changed that a FastRow has a copy of.
    void leaveFastPath()
    {
        if (m_isFast)
            takeBackFastRow();
    }
    /// Returns the playhead for writing, which takes the motion off the fast path.
    Playhead &head()
    {
        leaveFastPath();
        return m_head;
    }
    /// Must be called before it first writes, since other motions can take keys from it from then on.
    void activateClaims();
    /// Changes the length of a cycle, and keeps the progress.
    void stretchTo(double duration);
    void wake() const;
    void interrupt() { m_runs.beginNext(); }
    bool isPausedOrEnded(RunGuard run) const { return run.hasEnded() || m_state == State::Paused; }
    /// Takes these keys from every other motion on its clock.
    void overwriteOthers(Target &target, const KeyList &keys);
    /// Takes these keys from the motions that are still in their delay.
    void cancelWaiting(Target &target, const KeyList &keys);
    bool isCompleting() const { return m_completing; }
    /// Has the tracks read their start values, unless they already have. A `from` tween that repeats a
    /// running one keeps the end values of that one.
    void captureTracks(TweenTracks &tracks, Location caller) const;
    void call(const Callback<const Tween &> &callback);

private:
    void setCommonOptions(double delay, double timeScale, QObject *owner);
    bool died();
    Timing timing() const;
    Pace pace() const { return {m_timeScale * (m_unscaled ? 1 : targetRate()), m_unscaled}; }
    bool isReduced() const { return timebase->reducedMotion && !m_essential; }
    void openRun();
    bool beginNow();
    bool showPose(bool played);
    void passCycleEnds();
    bool restsBetweenCycles(double &over);
    bool beginCycle(qint64 skipped);
    int eventsPerCycle() const { return callsPerCycle() + (m_hooks && m_hooks->onRepeat); }
    void finish(bool played);
    bool closeRun(State state, EndReason reason, bool callsOnComplete);
    bool leave();
    void tryFastPath();
    void takeBackFastRow();

    Playhead m_head;
    Ref<ClockData> m_clock;
    std::unique_ptr<Hooks> m_hooks;
    double m_timeScale = 1;
    RunCounter m_runs;
    State m_state = State::Idle;
    EndReason m_reason : 8 = EndReason::Completed;
    Timing m_timing : 8 = Timing::Soft;
    bool m_hasTiming = false;
    bool m_runOpen = false; ///< Its onFinished is still to be called.
    bool m_unscaled = false;
    bool m_essential = false;
    bool m_reversed = false;
    bool m_completing = false;
    quint8 m_ticksUntilNextTry = 0; ///< A motion that could not use the fast path seldom tries again.
    bool m_isFast = false;
    bool m_isWaiting = true; ///< It has written nothing since it joined its clock.
    bool m_betweenCycles = false;

protected:
    bool m_overwrite = true;
    bool m_cancelsWaiting = false;
    bool m_begun = false;
};

template <class Options>
void Motion::configure(const Options &options)
{
    setCommonOptions(options.delay.count(), options.timeScale, options.owner);
    m_unscaled = options.unscaled;
    m_essential = options.essential;
    if constexpr (requires { options.overwrite; }) {
        m_overwrite = options.overwrite;
        m_cancelsWaiting = options.cancelWaiting;
    }
    if constexpr (requires { options.repeat; }) {
        setRepeat(options.repeat, options.yoyo);
        setRepeatDelay(options.repeatDelay.count());
        if (options.onRepeat)
            hooks().onRepeat = options.onRepeat;
        m_hasTiming = options.timing.has_value();
        m_timing = options.timing.value_or(Timing::Soft);
    }
    if (options.onStart || options.onUpdate || options.onComplete || options.onFinished) {
        hooks().onStart = options.onStart;
        hooks().onUpdate = options.onUpdate;
        hooks().onComplete = options.onComplete;
        hooks().onFinished = options.onFinished;
    }
}

} // namespace waggle::detail
