// How an animator picks a transition. It looks only at those that its graph lists for the current state and
// for the events that were sent. While a Journal listens it also writes down what became of each one.

#include "animator/animator_data.h"

namespace waggle::detail {

using Kind = Verdict::Kind;

/// Whether the flags, as they are, give no reason to leave the current state, whatever its clip does.
bool AnimatorData::flagsKeepState() const
{
    for (int state = 0; m_followsFlags && state < int(m_ownStates.size()); ++state) {
        if (state != m_current && flagOf(state) == true)
            return false;
    }
    return flagOf(m_current) != false || m_current == graph().initial();
}

/// choose(), for an animator that isIdle().
void AnimatorData::pollConditions()
{
    const RunGuard visit(runs);
    Candidates found;
    findByConditions(found);
    if (!found.isEmpty() && visit.goesOn())
        decide(found);
}

/// Conditions are asked only if no event is taken.
void AnimatorData::choose()
{
    const QStringList events = std::exchange(m_events, {});
    const bool hasChanged = std::exchange(m_undecided, false);
    m_hasEvents = false;
    const int state = m_current;
    if (state < 0)
        return;
    if (hasChanged || !m_flagsKeepState)
        m_flagsKeepState = flagsKeepState();
    checkTransitions();
    beginRecords(events);

    const RunGuard visit(runs);
    Candidates found;
    findByEvents(events, found);
    if (visit.goesOn() && found.isEmpty()) {
        findByConditions(found);
    } else if (visit.goesOn() && isRecording()) {
        graph().forEachEventless(state, [&](int index) {
            if (obstacleInGraph(index, events) == Kind::NotYetSeen)
                record(index, {Kind::EventFirst});
            return true;
        });
    }
    if (visit.goesOn())
        decide(found);
    if (isRecording())
        tellOfEvents(events, state);
}

/// Whether a transition's flag and condition allow it. One `depth` serves all the conditions of a choice.
Q_ALWAYS_INLINE bool AnimatorData::holds(int index, const Transition &transition,
                                         std::optional<CallDepth> &depth)
{
    if (transition.needsFlag && obstacleInFlags(index) != Kind::NotYetSeen)
        return false;
    bool result = transition.condition < 0;
    if (!result && (depth ? *depth : depth.emplace(transition.where)).admitted())
        callCatching(transition.where, [&] { result = m_conditions[transition.condition](); });
    return result;
}

void AnimatorData::findByEvents(const QStringList &events, Candidates &found)
{
    const Graph &all = graph();
    Candidates heard;
    for (const QString &event : events)
        heard.append(all.transitionsOn(event).data(), qsizetype(all.transitionsOn(event).size()));
    std::sort(heard.begin(), heard.end());
    const RunGuard visit(runs);
    std::optional<CallDepth> depth;
    for (const int index : heard) {
        if (visit.goesOn() && obstacleInGraph(index, events) == Kind::NotYetSeen
            && holds(index, all.transitions()[index], depth))
            found.append(index);
    }
}

void AnimatorData::findByConditions(Candidates &found)
{
    const Graph &all = graph();
    const RunGuard visit(runs);
    std::optional<CallDepth> depth;
    all.forEachEventless(m_current, [&](int index) {
        if (all.destinationOf(index) != m_current && holds(index, all.transitions()[index], depth))
            found.append(index);
        return visit.goesOn();
    });
}

void AnimatorData::decide(const Candidates &found)
{
    const Graph &all = graph();
    const auto best = std::ranges::max_element(found, {}, [&all](int index) { return all.scoreOf(index); });
    const int winner = best == found.end() ? -1 : *best;
    for (const int index : found)
        record(index, {Kind::Outscored, all.scoreOf(index), all.scoreOf(winner)});

    if (m_deferred >= 0) {
        // An event that waits for the end of the cycle gives way only to another event, or to a higher score.
        const auto isEvent = [&all](int index) { return !all.transitions()[index].event.isEmpty(); };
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

/// Returns the reason, from the graph and the events alone, why a transition cannot be taken. It is
/// NotYetSeen if there is none.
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

/// Does the same for the flags, if the transition needs one.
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
        if (!isHeld()) {
            m_queued = graph().destinationOf(index);
            m_queuedBy = index;
        }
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

/// Returns the reason why a transition cannot be taken, without asking its condition. It is NotYetSeen if
/// there is none.
Kind AnimatorData::obstacleTo(int index, const QStringList &events) const
{
    const Kind obstacle = obstacleInGraph(index, events);
    return obstacle == Kind::NotYetSeen && graph().transitions()[index].needsFlag ? obstacleInFlags(index)
                                                                                  : obstacle;
}

/// Records a verdict for each transition, which stands unless its condition turns out to be true.
void AnimatorData::beginRecords(const QStringList &events)
{
    const int count = int(graph().transitions().size());
    if (timebase->journals.empty()) {
        if (m_extras && m_extras->replaced.empty())
            m_extras.reset();
        else if (m_extras)
            m_extras->records.clear();
        return;
    }
    ensureExtras().records.resize(count);
    for (int index = 0; index < count; ++index) {
        const Kind obstacle = obstacleTo(index, events);
        record(index, {obstacle == Kind::NotYetSeen ? Kind::ConditionFalse : obstacle});
    }
}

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
    return {{obstacleTo(index, {})}};
}

} // namespace waggle::detail
