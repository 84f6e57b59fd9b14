#pragma once

#include "tween/sequence.h"

namespace waggle::detail {

class Level;

/// The state of play of one cue.
struct TimelineChild {
    Cue cue;
    Level *level = nullptr;            ///< The one that it is in.
    Level *inner = nullptr;            ///< For a nest.
    std::optional<TweenTracks> tracks; ///< For a move.
    std::vector<QVariant> before;      ///< What each track held when the child captured.
    size_t number = 0;                 ///< It rises in the order in which the cues were added.
    double firstStart = 0;             ///< When the whole timeline first reaches it.
    bool entered = false;
    bool active = false;  ///< Entered, and its end has not been written yet.
    bool stacked = false; ///< Its tracks are on their keys' stacks.
    bool stopped = false;
    bool overwritten = false;  ///< Another motion has taken keys from it.
    bool owesFinished = false; ///< A nest that has called onStart.

    bool firstStartsAfter(const TimelineChild &other) const;
    double phaseAt(double time) const;
    /// At the time of its level.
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
            Restart,     ///< It sets out from there again, and all of it is still to come.
            Close,       ///< The nest `child` ends.
            Reopen,      ///< Going back past its end.
            CycleOnward, ///< It goes into its next cycle.
            CycleBack,
        };

        Kind kind;
        double time; ///< In the level that was asked.
        Level *level;
        Child *child = nullptr;
    };

    /// `nest` is null for the timeline's own.
    explicit Level(Child *nest = nullptr) : m_nest(nest) {}

    void add(Child &child);
    Child *nest() const { return m_nest; }
    double length() const { return m_nest->cue.nest->sequence.length(); }

    double time() const { return m_time; }
    /// Of this level and of the open ones in it. It causes no event.
    void setTime(double time);
    /// The first event, here or in an open nest, on the way up or down to `target`. With `capturesOnly`, just
    /// the starts of children in their first cycle.
    std::optional<Event> nextEvent(bool rising, double target, bool capturesOnly = false);

    Child &enterNext();
    /// Null if none is entered.
    Child *leaveLast();
    void close(Child &nest);
    void reopen(Child &nest);
    const std::vector<Child *> &openNests() const { return m_open; }
    /// The last first.
    std::vector<Child *> enteredChildren() const;
    /// Whether a child has been added since the waiting ones were sorted with the rest.
    bool hasLateChildren() const { return !m_sorted; }

    qint64 cycle() const { return m_cycle; }
    void setCycle(qint64 cycle) { m_cycle = cycle; }
    /// The cycle in which the time of the level around it lies.
    qint64 cycleNow() const;
    /// In the backward cycle of a yoyo.
    bool runsBackward() const { return m_nest->cue.nest->options.yoyo && m_cycle % 2 != 0; }

    /// The moves that have a pose to write. User code may change the list.
    const std::vector<Child *> &activeChildren();
    void forgetEndedChildren();
    /// One of them that has started or ended since it was last returned. Null if there is none, and going
    /// back.
    Child *nextStartedOrEnded();
    /// Has the list of active children made anew from all the entered children.
    void reviewActiveChildren() { m_wentBack = true; }

    int callsPerCycle = 0;  ///< Those of its nests too.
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
    bool m_wentBack = false; ///< Since m_active was last brought up to date.
};

} // namespace waggle::detail
