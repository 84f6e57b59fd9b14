#pragma once

#include "animator/graph.h"
#include "core/access.h"
#include "time/playback.h"

namespace waggle::detail {

/// Where an animator is in its graph, and the rules that move it. Every callback may change its state, so
/// code that has called out goes on only if `m_visit` is unchanged.
class WAGGLE_EXPORT AnimatorData : public Shared, public Retainable
{
public:
    void setPlayer(Playable *playable);
    /// Joins an engine's time, with its player.
    void setTimebase(const Ref<Timebase> &engineTime);

    void addState(const QString &name, const StateOptions &options, Location where);
    void addTransition(Transition transition);
    void start(const QString &name, Location where);
    /// For a graph that follows flags: warns of every clip that the player lacks, and enters the current
    /// state again unless the player is still on its clip, or at first the one that the flags choose.
    void begin();
    void beginOnNextTick();
    void set(const QString &name, const SetOptions &options, Location where);
    void send(const QString &event);
    /// Says whether a state's flag holds. Flags are pushed, never polled.
    void setFlag(const QString &state, bool holds);

    void update(double dt, bool inNodePass);
    /// Stops whatever is under way: its node is gone.
    void interrupt();
    /// The public object is gone or replaced, and the player goes on without it.
    void abandon();
    void report(Agenda &agenda, Pace pace) const;

    bool locked() const;
    QString nameOf(int state) const { return state < 0 ? QString() : graph.states[state]->name; }

    Animator *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase = new Timebase;
    Held<Playback> player;
    Graph graph;
    int current = -1;
    int queued = -1;
    double timeInState = 0;
    /// A declared graph: it leaves a state whose flag is false, or a finished one with no exit, for the best
    /// state whose flag holds, else the first.
    bool followsFlags = false;
    /// The node that holds it.
    QPointer<QObject> holder;
    /// Tells a node's state machine's node of each exit and entry: `(entering, state, other state)`.
    std::function<void(bool, const QString &, const QString &)> announce;

private:
    bool ownsClip() const { return m_clipRun && player && player->run == *m_clipRun; }
    bool clipPlays() const { return ownsClip() && !player->finished; }
    double scoreOf(const Transition &transition) const;

    bool followExit();
    void choose();
    void decide(const QStringList &events);
    Transition *best(const QStringList &events);
    Verdict::Kind obstacleTo(Transition &transition, const QStringList &events, bool eventWon);
    /// The best state whose flag holds and that can be reached from here, else the initial one.
    int fallback();
    void checkClips();
    bool outranksCurrent(int state) const;
    void defer(Transition *transition);
    void take(Transition &transition);
    void queue(int state, const Transition *by);

    bool enter(int state, double blend = 0);
    void leave(int next);
    void beginClip(GraphState &state, double blend);
    void notify(void (Animator::*signal)());
    void notifyStatus();

    QStringList m_events;
    std::optional<quint32> m_clipRun; ///< The player's run that this state started.
    const Transition *m_queuedBy = nullptr;
    Transition *m_deferred = nullptr; ///< Waits for the end of the cycle.
    Turn m_turn;
    quint32 m_visit = 0;
    int m_depth = 0;   ///< Of calls into this animator.
    int m_changes = 0; ///< Since the outermost of them began.
    bool m_beginPending = false;
    bool m_completed = false;
    bool m_cutShort = false; ///< A looping clip was told to stop, so its end is no completion.
    bool m_leaving = false;
    bool m_warnedOfLock = false;
    bool m_undecided = false; ///< Something has changed since it last chose.
    std::pair<bool, int> m_notifiedStatus{false, -1};

    class Call;
};

} // namespace waggle::detail
