// How an animator picks a transition. Each one is told what became of it, for the inspector.

#include "animator/animator_data.h"

namespace waggle::detail {

using Kind = Verdict::Kind;

void AnimatorData::choose()
{
    const QStringList events = std::exchange(m_events, {});
    m_undecided = false;
    const int state = current;
    if (state < 0)
        return;
    decide(events);
    if (events.isEmpty())
        return;
    for (const auto &transition : graph.transitions) {
        if (!events.contains(transition->event))
            continue;
        transition->whenHeard = transition->verdict;
        transition->heardIn = state;
        timebase->tell(&Journal::heard, *this, *transition);
    }
}

void AnimatorData::decide(const QStringList &events)
{
    const quint32 visit = m_visit;
    Transition *winner = best(events);
    if (visit != m_visit)
        return;

    // An event that waits for the end of the cycle gives way only to another event, or to a higher score.
    const bool eventWaits = m_deferred && !m_deferred->event.isEmpty();
    if (eventWaits && (!winner || (winner->event.isEmpty() && scoreOf(*winner) <= scoreOf(*m_deferred)))) {
        if (winner)
            winner->verdict = {Kind::Outscored, scoreOf(*winner), scoreOf(*m_deferred)};
        m_deferred->verdict.kind = Kind::WaitsForEnd;
        return;
    }
    defer(nullptr);
    if (winner)
        take(*winner);
    else if (followsFlags && graph.states[current]->flag == false && !locked() && fallback() != current)
        enter(fallback());
}

/// Events first, and conditions only if no event is taken.
Transition *AnimatorData::best(const QStringList &events)
{
    const quint32 visit = m_visit;
    Transition *winner = nullptr;
    for (const bool ofEvents : {true, false}) {
        const bool eventWon = winner != nullptr;
        for (size_t i = 0; i < graph.transitions.size() && visit == m_visit; ++i) {
            Transition &transition = *graph.transitions[i];
            if (transition.event.isEmpty() == ofEvents)
                continue;
            transition.verdict = {obstacleTo(transition, events, eventWon)};
            if (transition.verdict.kind != Kind::Outscored)
                continue;
            transition.verdict.score = scoreOf(transition);
            if (!winner || scoreOf(transition) > scoreOf(*winner))
                winner = &transition;
        }
    }
    for (const auto &transition : graph.transitions) {
        if (winner && transition->verdict.kind == Kind::Outscored)
            transition->verdict.rival = scoreOf(*winner);
    }
    return winner;
}

/// Why a transition cannot be taken; Outscored if only a rival could stop it.
Kind AnimatorData::obstacleTo(Transition &transition, const QStringList &events, bool eventWon)
{
    const GraphState &state = *graph.states[current];
    const int destination = graph.destinationOf(transition);
    const bool isEvent = !transition.event.isEmpty();
    if (destination < 0)
        return Kind::UnknownState;
    if (!transition.leaves(state.name))
        return Kind::OtherSource;
    if (isEvent && !events.contains(transition.event))
        return Kind::NoEvent;
    if (!isEvent && destination == current)
        return Kind::SameState;
    if (eventWon)
        return Kind::EventFirst;
    if (transition.needsFlag && graph.states[destination]->flag != true)
        return Kind::ConditionFalse;
    if (transition.needsFlag && !isEvent && !outranksCurrent(destination))
        return Kind::CurrentHolds;

    bool holds = !transition.condition;
    if (transition.condition)
        callOut(transition.where, [&] { holds = transition.condition(); });
    return holds ? Kind::Outscored : Kind::ConditionFalse;
}

bool AnimatorData::outranksCurrent(int state) const
{
    const std::optional<bool> flag = graph.states[current]->flag;
    const double mine = graph.states[current]->options.priority;
    const double theirs = graph.states[state]->options.priority;
    // Of two states whose flags both hold the graph must prefer one, or it would swap them on every tick.
    if (flag == true)
        return theirs > mine || (theirs == mine && state < current);
    // A one-shot holds while it plays. A lock is left to take(), which queues the state.
    return flag == false || theirs >= mine || locked() || !clipPlays() || !player->ends();
}

int AnimatorData::fallback()
{
    int found = -1;
    for (const auto &transition : graph.transitions) {
        const int state = graph.destinationOf(*transition);
        if (state < 0 || !transition->needsFlag || !transition->event.isEmpty()
            || graph.states[state]->flag != true)
            continue;
        const bool reachable = state == current || transition->leaves(nameOf(current));
        if (reachable
            && (found < 0 || graph.states[state]->options.priority > graph.states[found]->options.priority))
            found = state;
    }
    return found < 0 ? graph.initial : found;
}

double AnimatorData::scoreOf(const Transition &transition) const
{
    return transition.options.priority + graph.states[transition.destination]->options.priority;
}

void AnimatorData::take(Transition &transition)
{
    const double lock = graph.states[current]->options.priority;
    if (locked() && scoreOf(transition) <= lock) {
        transition.verdict = {Kind::Locked, scoreOf(transition), lock};
        queue(transition.destination, &transition);
    } else if (transition.options.atEnd && clipPlays()) {
        transition.verdict.kind = Kind::WaitsForEnd;
        defer(&transition);
    } else {
        transition.verdict.kind = Kind::Taken;
        enter(transition.destination, transition.options.blend.count());
    }
}

/// Has the clip stop at the end of its cycle, where followExit() takes the transition. Null calls that off.
void AnimatorData::defer(Transition *transition)
{
    m_deferred = transition;
    if (!clipPlays())
        return;
    player->stopsAtCycleEnd = false;
    m_cutShort = transition && !player->ends();
    player->stopsAtCycleEnd = m_cutShort;
}

} // namespace waggle::detail
