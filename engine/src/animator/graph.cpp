#include "animator/graph.h"

#include "core/diagnostics.h"

namespace waggle::detail {

void Graph::add(const QString &name, const StateOptions &options, Location where)
{
    if (name.isEmpty()) {
        warn(Topic::Animator, where, "a state needs a name");
        return;
    }
    if (!m_indices.contains(name)) {
        m_indices.insert(name, int(states.size()));
        states.push_back(std::make_unique<GraphState>());
    }
    GraphState &state = *states[indexOf(name)];
    state = {name,  options,    SpanList(options.spans.begin(), options.spans.end()),
             where, state.flag, state.warnedOfClip && state.options.clip == options.clip};
    if (options.initial)
        initial = indexOf(name);
}

void Graph::add(Transition transition)
{
    if (transition.from.contains(u"*"))
        transition.from.clear();
    transitions.push_back(std::make_unique<Transition>(std::move(transition)));
}

int Graph::find(const QString &name, Location where) const
{
    const int index = indexOf(name);
    if (index < 0)
        warn(Topic::Animator, where, unknownName("state", name, names()));
    return index;
}

int Graph::destinationOf(Transition &transition) const
{
    if (!std::exchange(transition.checked, true)) {
        find(transition.to, transition.where);
        for (const QString &source : std::as_const(transition.from))
            find(source, transition.where);
    }
    if (transition.destination < 0)
        transition.destination = indexOf(transition.to);
    return transition.destination;
}

QStringList Graph::names() const
{
    QStringList all;
    for (const auto &state : states)
        all.append(state->name);
    return all;
}

bool Graph::listensFor(const QString &event) const
{
    return !event.isEmpty()
           && std::any_of(transitions.begin(), transitions.end(),
                          [&](const auto &transition) { return transition->event == event; });
}

} // namespace waggle::detail
