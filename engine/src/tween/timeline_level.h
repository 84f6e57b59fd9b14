#pragma once

#include "tween/sequence.h"

namespace waggle::detail {

class Level;

/// The playback state of one cue.
struct TimelineChild {
    Cue cue;
    Level *level = nullptr;            ///< The level that it is in.
    Level *inner = nullptr;            ///< Only a nest has one.
    std::optional<TweenTracks> tracks; ///< Only a move has them.
    std::vector<QVariant> before;      ///< What each track held when the child captured.
    size_t number = 0;                 ///< It rises in the order in which the cues were added.
    double firstStart = 0;             ///< When the whole timeline first reaches it.
    bool entered = false;
    bool active = false;  ///< Entered, and its end has not been written yet.
    bool stacked = false; ///< Its tracks are on their keys' stacks.
    bool stopped = false;
    bool overwritten = false;     ///< Another motion has taken keys from it.
    bool needsOnFinished = false; ///< It is a nest that has called onStart, but not yet onFinished.

    bool firstStartsAfter(const TimelineChild &other) const;
    double phaseAt(double time) const;
    /// Returns its phase at the current time of its level.
    double phase() const;
    bool live() const { return tracks && !stopped && !tracks->targetDied(); }
};

/// Where the playhead is in one sequence: the timeline's own, or a nested one. It tells what happens next on
/// the way to another time, and runs no user code.
///
/// The children that start at or before its time have been entered, in order, and going back leaves them in
/// the opposite order. A nest is open from its start to its end, and its level then follows this one's time.
class Level
{
public:
    using Child = TimelineChild;

    struct Event {
        enum Kind {
            Enter,       ///< `child` starts.
            Leave,       ///< Going back past the start of `child`.
            ReachStart,  ///< Going back, `level` has come to its time 0.
            Restart,     ///< It plays forward from there again, with all children ahead.
            Close,       ///< The nest `child` ends.
            Reopen,      ///< Going back past its end.
            CycleOnward, ///< It goes into its next cycle.
            CycleBack,
        };

        Kind kind;
        double time; ///< A time of the level that was asked.
        Level *level;
        Child *child = nullptr;
    };

    /// `nest` is null for the timeline's top level.
    explicit Level(Child *nest = nullptr) : m_nest(nest) {}

    void add(Child &child);
    Child *nest() const { return m_nest; }
    double length() const { return m_nest->cue.nest->sequence.length(); }

    double time() const { return m_time; }
    /// Sets the time of this level and of the open levels in it. This causes no event.
    void setTime(double time);
    /// Returns the first event, here or in an open nest, between the current time and `target`. With
    /// `capturesOnly` it considers only the starts of children in their first cycle.
    std::optional<Event> nextEvent(bool rising, double target, bool capturesOnly = false);

    Child &enterNext();
    /// Leaves the child that was entered last and returns it, or returns null if none is entered.
    Child *leaveLast();
    void close(Child &nest);
    void reopen(Child &nest);
    const std::vector<Child *> &openNests() const { return m_open; }
    /// Returns them in reverse order of entry.
    std::vector<Child *> enteredChildren() const;
    /// Whether a child has been added since the waiting ones were sorted with the rest.
    bool hasLateChildren() const { return !m_sorted; }

    qint64 cycle() const { return m_cycle; }
    void setCycle(qint64 cycle) { m_cycle = cycle; }
    /// The cycle in which the time of the level around it lies.
    qint64 cycleNow() const;
    /// Whether it is in the backward cycle of a yoyo.
    bool runsBackward() const { return m_nest->cue.nest->options.yoyo && m_cycle % 2 != 0; }

    /// The moves that have a pose to write. User code may change the list.
    const std::vector<Child *> &activeChildren();
    void forgetEndedChildren();
    /// Returns an active child that has started or ended since it was last returned. It returns null if there
    /// is none, and while going backward.
    Child *nextStartedOrEnded();
    /// Has the list of active children rebuilt from all the entered children.
    void reviewActiveChildren() { m_wentBack = true; }

    int callsPerCycle = 0;  ///< This includes the calls in its nests.
    bool isAtStart = false; ///< It must be rewound before it plays on.

private:
    double localTime(double outerTime) const;
    double outerTime(double localTime) const;
    double cycleStart(qint64 cycle) const
    {
        return m_nest->cue.start + double(cycle) * m_nest->cue.nest->period();
    }
    void sortWaiting();
    std::optional<Event> ownEvent(bool rising);
    std::optional<Event> nestEvent(bool outerRises, double outerTarget, bool capturesOnly);

    Child *m_nest;
    std::vector<Child *> m_order; ///< The first m_entered have been entered; the rest wait, by start time.
    std::vector<Child *> m_active;
    std::vector<Child *> m_open;
    std::vector<Child *> m_closed; ///< In the order in which they ended.
    std::vector<Child *> m_byEnd;  ///< A heap of the first m_inHeap of m_active, less those that have ended.
    size_t m_inHeap = 0;
    size_t m_entered = 0;
    qint64 m_cycle = 0;
    double m_time = 0;
    bool m_sorted = true;
    bool m_waitingSorted = true;
    bool m_wentBack = false; ///< It has gone backward since m_active was last updated.
};

} // namespace waggle::detail
