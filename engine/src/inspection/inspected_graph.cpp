#include "inspection/inspected_graph.h"

#include "animator/animator_data.h"
#include "scene/node_data.h"

namespace waggle::detail::inspection {

InspectedGraph::InspectedGraph(AnimatorData *animator) : m_animator(animator) {}

InspectedGraph InspectedGraph::of(const Node2D &node)
{
    const PlayerSet &players = NodeData::of(node).players;
    return InspectedGraph(players.animator() ? players.animator() : players.machine());
}

quintptr InspectedGraph::id() const
{
    return quintptr(m_animator.get());
}

QObject *InspectedGraph::subject() const
{
    return m_animator->holder() ? m_animator->holder() : m_animator->q;
}

int InspectedGraph::stateCount() const
{
    return int(m_animator->spec().states().size());
}

StateInfo InspectedGraph::state(int index) const
{
    const GraphState &state = m_animator->spec().states()[index];
    return {state.name, state.exitTo, state.priority, state.lock || state.hold, state.where};
}

int InspectedGraph::indexOf(const QString &state) const
{
    return m_animator->spec().indexOf(state);
}

QString InspectedGraph::nameOf(int state) const
{
    return m_animator->nameOf(state);
}

int InspectedGraph::transitionCount() const
{
    return int(m_animator->spec().transitions().size());
}

TransitionInfo InspectedGraph::transition(int index) const
{
    const Transition &transition = m_animator->spec().transitions()[index];
    return {transition.from, transition.to, transition.event, transition.where};
}

TransitionOutcome InspectedGraph::outcome(int transition) const
{
    const TransitionRecord record = m_animator->recordOf(transition);
    return {record.verdict, record.whenHeard, record.heardIn,
            m_animator->spec().transitions()[transition].leaves(nameOf(current()))};
}

int InspectedGraph::current() const
{
    return m_animator->current();
}

int InspectedGraph::queued() const
{
    return m_animator->queued();
}

double InspectedGraph::timeInState() const
{
    return m_animator->timeInState();
}

bool InspectedGraph::isLocked() const
{
    return m_animator->locked();
}

void InspectedGraph::force(const QString &state) const
{
    if (const Ref<AnimatorData> animator = m_animator; animator && animator->q)
        animator->set(state, {.restart = true, .force = true}, {});
}

void InspectedGraph::send(const QString &event) const
{
    if (m_animator && m_animator->q)
        m_animator->send(event);
}

} // namespace waggle::detail::inspection
