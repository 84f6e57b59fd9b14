#pragma once

#include "animator/graph.h"
#include "animator/verdict.h"
#include "core/access.h"
#include "core/pooled.h"
#include "player/playable_data.h"

namespace waggle::detail {

/// A cursor in a shared Graph, with the callbacks that are this animator's own. A run lasts for one visit of
/// a state. States and transitions are known by their indices, and -1 is none.
class WAGGLE_EXPORT AnimatorData final : public Player, public Pooled
{
public:
    void setPlayer(Playable *playable);
    /// Joins an engine's time, with its player.
    void setTimebase(const TimebaseRef &engineTime);

    void addState(const QString &name, const StateOptions &options, Location where);
    /// `condition` may be empty.
    int addTransition(const QStringList &from, const QString &to, const QString &event,
                      std::function<bool()> condition, const TransitionOptions &options, Location where);
    /// From now on the transition also needs the flag of its destination.
    void requireFlag(int transition);
    /// Says whether a state's flag holds. Flags are pushed, never polled.
    void setFlag(const QString &state, bool holds);
    /// Makes it a declared graph. That leaves a state whose flag is false, or a finished one with no exit,
    /// for the best state whose flag holds, or else the initial one.
    void followFlags() { m_followsFlags = true; }

    /// For a graph that follows flags: has the player take the clip and speed that a state has now, if that
    /// is the current one.
    void applyState(const QString &name);

    void start(const QString &name, Location where);
    /// For a graph that follows flags: warns of every clip that the player lacks, and enters the current
    /// state again unless the player is still on its clip, or at first the one that the flags choose.
    void begin();
    void beginOnNextTick();
    void set(const QString &name, const SetOptions &options, Location where);
    void send(const QString &event);

    double advance(double dt) override;
    /// The same for Animator::update(), which moves the player whether or not it has had its turn.
    void advanceByHand(double dt);
    void prefetchParts() const override;
    void credit(double dt) override;
    void report(Agenda &agenda, Pace pace) const override;
    void interrupt() override;
    /// The public object is gone or replaced, and the player goes on without it.
    void abandon();

    /// Adding a state or a transition ends the life of the result.
    const GraphSpec &spec() const { return m_graph ? *m_graph : m_extras ? m_extras->draft : emptySpec(); }
    int current() const { return m_current; }
    int queued() const { return m_queued; }
    double timeInState() const { return m_timeInState; }
    bool locked() const;
    QString nameOf(int state) const { return state < 0 ? QString() : stateAt(state).name; }
    /// The object of its newest host, or null.
    QObject *holder() const;
    /// What it wrote down for a Journal. Without that, what can be told without asking a condition.
    TransitionRecord recordOf(int index) const;

private:
    class Call;
    struct StateCallbacks {
        std::function<void()> onEnter, onExit, onComplete;
        SpanList spans;
        QPointer<BlendSpace> blendSpace;
    };
    struct OwnState {
        std::unique_ptr<StateCallbacks> callbacks;
        std::optional<bool> flag;
        bool warnedOfClip = false;
    };
    /// What an animator needs only while it is being built or inspected.
    struct Extras {
        GraphSpec draft; ///< In use while there is no `m_graph`.
        std::vector<TransitionRecord> records;
        /// Graphs and conditions that were replaced during a call, which may still be using them.
        std::vector<std::shared_ptr<const void>> replaced;
    };

    static const GraphSpec &emptySpec();
    Extras &ensureExtras() const;
    GraphSpec &editSpec();
    /// It lives until the outermost call into the animator returns.
    const Graph &graph() const { return m_graph ? *m_graph : sealDraft(); }
    const Graph &sealDraft() const;
    const GraphState &stateAt(int state) const { return spec().states()[state]; }
    OwnState &ownState(int state);
    std::optional<bool> flagOf(int state) const
    {
        return size_t(state) < m_ownStates.size() ? m_ownStates[state].flag : std::nullopt;
    }
    const StateCallbacks *callbacksOf(int state) const;
    BlendSpace *blendSpaceOf(int state) const;
    void checkTransitions();
    void checkClips();

    bool ownsClip() const { return m_clipRun && m_player && m_player->runs.number() == *m_clipRun; }
    bool isHeld() const;
    bool clipPlays() const { return ownsClip() && !m_player->finished; }
    /// Whether nothing but a condition or its clip can lead to another state, and nothing watches it.
    bool isIdle() const
    {
        return m_flagsKeepState && !m_undecided && !m_hasEvents && !m_notifiedLock && !hasListeners
               && !m_extras && m_queued < 0 && m_deferred < 0 && timebase->journals.empty();
    }
    void update(double dt, bool takesTurn);
    bool followExit();

    // See choice.cpp.
    using Candidates = QVarLengthArray<int, 8>;
    void choose();
    void pollConditions();
    bool flagsKeepState() const;
    void findByEvents(const QStringList &events, Candidates &found);
    void findByConditions(Candidates &found);
    bool holds(int index, const Transition &transition, std::optional<CallDepth> &depth);
    void decide(const Candidates &found);
    void beginRecords(const QStringList &events);
    Verdict::Kind obstacleTo(int index, const QStringList &events) const;
    Verdict::Kind obstacleInGraph(int index, const QStringList &events) const;
    Verdict::Kind obstacleInFlags(int index) const;
    bool outranksCurrent(int state) const;
    /// The best state whose flag holds and that can be reached from here, else the initial one.
    int fallback();
    void take(int index);
    void defer(int transition);
    bool isRecording() const { return m_extras && !m_extras->records.empty(); }
    void record(int transition, Verdict verdict);
    void tellOfEvents(const QStringList &events, int state);

    bool enter(int state, double blend = 0, bool beginsAnew = false);
    void leave(int next);
    void callBack(int state, std::function<void()> StateCallbacks::*callback);
    void tellHosts(bool entered, const QString &state, const QString &other);
    PlayableData::Request requestOf(int index, double blend) const;
    void amendClip();
    void beginClip(int index, double blend, bool isFirst);
    void notify(void (Animator::*signal)());

    // A tick reads this cache line and the next.
    alignas(64) mutable std::shared_ptr<const Graph> m_graph;
    Held<PlayableData> m_player;
    double m_timeInState = 0;
    int m_current = -1;
    int m_queued = -1;
    int m_queuedBy = -1;
    int m_deferred = -1;              ///< The transition that waits for the end of the cycle.
    std::optional<quint32> m_clipRun; ///< The player's run that this state started.

    std::vector<std::function<bool()>> m_conditions;
    mutable std::unique_ptr<Extras> m_extras;
    int m_depth = 0;              ///< Of calls into this animator.
    int m_changes = 0;            ///< Since the outermost of them began.
    int m_checkedTransitions = 0; ///< Those whose names have been looked up, and warned of.
    int m_notifiedQueued = -1;
    bool m_notifiedLock = false;
    bool m_followsFlags = false;
    bool m_beginPending = false;
    bool m_hasUncheckedClip = false; ///< The current state has been given a clip that the player lacks.
    bool m_completed = false;
    bool m_cutShort = false; ///< A looping clip was told to stop, so its end is no completion.
    bool m_leaving = false;
    bool m_warnedOfLock = false;
    bool m_undecided = false; ///< Something has changed since it last chose.
    bool m_hasEvents = false;
    bool m_flagsKeepState = false; ///< flagsKeepState(), as of the last choice.

    QStringList m_events;
    std::vector<OwnState> m_ownStates; ///< It ends after the last state that has anything of its own.

public:
    Animator *q = nullptr; ///< Null once the public object is gone.
};

} // namespace waggle::detail
