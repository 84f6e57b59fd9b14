// How an animator picks a transition. It looks only at those that its graph lists for the current state and
// for the events that were sent. While a Journal listens it also writes down what became of each one.

#include "animator/animator_data.h"

namespace waggle::detail {

using Kind = Verdict::Kind;

void AnimatorData::choose()
{
    const QStringList events =
        std::exchange(m_hasEvents, false) ? std::exchange(m_events, {}) : QStringList();
    m_undecided = false;
    const int state = m_current;
    if (state < 0)
        return;
    const size_t count = graph().transitions().size();
    if (size_t(m_checkedTransitions) < count)
        checkTransitions();
    if (!timebase->journals.empty() && count > 0) {
        ensureExtras().records.resize(count);
        for (int transition = 0; transition < int(count); ++transition)
            record(transition, {obstacleInGraph(transition, events)});
    } else if (isRecording()) {
        m_extras->records = std::vector<TransitionRecord>();
    }
    decide(events);
    if (isRecording())
        tellOfEvents(events, state);
}

void AnimatorData::decide(const QStringList &events)
{
    const RunGuard visit(runs);
    const int winner = best(events);
    if (visit.hasEnded())
        return;

    if (m_deferred >= 0) {
        // An event that waits for the end of the cycle gives way only to another event, or to a higher score.
        const Graph &all = graph();
        const auto isEvent = [&all](int transition) {
            return !all.transitions()[transition].event.isEmpty();
        };
        if (isEvent(m_deferred)
            && (winner < 0 || (!isEvent(winner) && all.scoreOf(winner) <= all.scoreOf(m_deferred)))) {
            if (winner >= 0)
                record(winner, {Kind::Outscored, all.scoreOf(winner), all.scoreOf(m_deferred)});
            return record(m_deferred, {Kind::WaitsForEnd});
        }
        defer(-1);
    }
    if (winner >= 0)
        take(winner);
    else if (m_followsFlags && flagOf(m_current) == false && !locked() && fallback() != m_current)
        enter(fallback());
}

/// Events first, and conditions only if no event is taken.
int AnimatorData::best(const QStringList &events)
{
    const Graph &all = graph();
    const RunGuard visit(runs);
    std::optional<CallDepth> depth;
    int winner = -1;
    const auto consider = [&](int index) {
        const Transition &transition = all.transitions()[index];
        Kind obstacle = transition.needsFlag ? obstacleInFlags(index) : Kind::NotYetSeen;
        if (obstacle == Kind::NotYetSeen && transition.condition >= 0) {
            bool holds = false;
            if ((depth ? *depth : depth.emplace(transition.where)).admitted())
                callCatching(transition.where, [&] { holds = m_conditions[transition.condition](); });
            obstacle = holds ? obstacle : Kind::ConditionFalse;
        }
        if (obstacle != Kind::NotYetSeen)
            return record(index, {obstacle});
        record(index, {Kind::Outscored, all.scoreOf(index)});
        if (winner < 0 || all.scoreOf(index) > all.scoreOf(winner))
            winner = index;
    };

    if (!events.isEmpty()) {
        QVarLengthArray<int, 16> heard;
        for (const QString &event : events)
            heard.append(all.transitionsOn(event).data(), qsizetype(all.transitionsOn(event).size()));
        std::sort(heard.begin(), heard.end());
        for (const int index : heard) {
            if (visit.goesOn() && obstacleInGraph(index, events) == Kind::NotYetSeen)
                consider(index);
        }
    }
    if (visit.hasEnded())
        return -1;
    all.forEachEventless(m_current, [&, eventWon = winner >= 0](int index) {
        if (const int destination = all.destinationOf(index); destination >= 0 && destination != m_current)
            eventWon ? record(index, {Kind::EventFirst}) : consider(index);
        return visit.goesOn();
    });
    if (winner >= 0 && isRecording()) {
        for (TransitionRecord &entry : m_extras->records)
            entry.verdict.rival = all.scoreOf(winner);
    }
    return winner;
}

/// What the graph and the events alone hold against a transition. NotYetSeen if nothing.
Kind AnimatorData::obstacleInGraph(int index, const QStringList &events) const
{
    const Transition &transition = graph().transitions()[index];
    const int destination = graph().destinationOf(index);
    if (destination < 0)
        return Kind::UnknownState;
    if (!transition.leaves(stateAt(m_current).name))
        return Kind::OtherSource;
    if (transition.event.isEmpty())
        return destination == m_current ? Kind::SameState : Kind::NotYetSeen;
    return events.contains(transition.event) ? Kind::NotYetSeen : Kind::NoEvent;
}

/// The same for the flags, if the transition needs one.
Kind AnimatorData::obstacleInFlags(int index) const
{
    const int destination = graph().destinationOf(index);
    if (flagOf(destination) != true)
        return Kind::ConditionFalse;
    const bool isEvent = !graph().transitions()[index].event.isEmpty();
    return isEvent || outranksCurrent(destination) ? Kind::NotYetSeen : Kind::CurrentHolds;
}

bool AnimatorData::outranksCurrent(int state) const
{
    const std::optional<bool> flag = flagOf(m_current);
    const double mine = stateAt(m_current).priority;
    const double theirs = stateAt(state).priority;
    // Of two states whose flags both hold the graph must prefer one, or it would swap them on every tick.
    if (flag == true)
        return theirs > mine || (theirs == mine && state < m_current);
    // A one-shot holds while it plays. A lock is left to take(), which queues the state.
    return flag == false || theirs >= mine || locked() || !clipPlays() || !m_player->ends();
}

int AnimatorData::fallback()
{
    checkTransitions();
    const Graph &all = graph();
    int found = -1;
    for (int index = 0; index < int(all.transitions().size()); ++index) {
        const Transition &transition = all.transitions()[index];
        const int state = all.destinationOf(index);
        if (state < 0 || !transition.needsFlag || !transition.event.isEmpty() || flagOf(state) != true)
            continue;
        const bool reachable = state == m_current || transition.leaves(nameOf(m_current));
        if (reachable && (found < 0 || stateAt(state).priority > stateAt(found).priority))
            found = state;
    }
    return found < 0 ? all.initial() : found;
}

void AnimatorData::take(int index)
{
    const Transition &transition = graph().transitions()[index];
    const double score = graph().scoreOf(index);
    if (const double lock = stateAt(m_current).priority; locked() && score <= lock) {
        record(index, {Kind::Locked, score, lock});
        m_queued = graph().destinationOf(index);
        m_queuedBy = index;
    } else if (transition.atEnd && clipPlays()) {
        record(index, {Kind::WaitsForEnd});
        defer(index);
    } else {
        record(index, {Kind::Taken});
        enter(graph().destinationOf(index), transition.blend);
    }
}

/// Has the clip finish at the end of its cycle, where followExit() takes the transition. -1 calls that off.
void AnimatorData::defer(int transition)
{
    m_deferred = transition;
    if (clipPlays())
        m_cutShort = m_player->finishAtCycleEnd(transition >= 0);
}

// For the inspector

void AnimatorData::record(int transition, Verdict verdict)
{
    if (m_extras && size_t(transition) < m_extras->records.size())
        m_extras->records[transition].verdict = verdict;
}

void AnimatorData::tellOfEvents(const QStringList &events, int state)
{
    for (size_t index = 0; !events.isEmpty() && index < m_extras->records.size(); ++index) {
        const Transition &transition = spec().transitions()[index];
        if (!events.contains(transition.event))
            continue;
        TransitionRecord &entry = m_extras->records[index];
        entry.whenHeard = entry.verdict;
        entry.heardIn = state;
        timebase->tell(&Journal::heard, *this, transition, entry.verdict);
    }
}

TransitionRecord AnimatorData::recordOf(int index) const
{
    if (m_extras && size_t(index) < m_extras->records.size())
        return m_extras->records[index];
    if (m_current < 0)
        return {};
    if (index == m_queuedBy)
        return {{Kind::Locked, graph().scoreOf(index), stateAt(m_current).priority}};
    if (index == m_deferred)
        return {{Kind::WaitsForEnd}};
    const Kind obstacle = obstacleInGraph(index, {});
    const bool isUpToFlags = obstacle == Kind::NotYetSeen && graph().transitions()[index].needsFlag;
    return {{isUpToFlags ? obstacleInFlags(index) : obstacle}};
}

} // namespace waggle::detail
