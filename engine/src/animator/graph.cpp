#include "animator/graph.h"

#include "core/diagnostics.h"

#include <QMutex>
#include <QVarLengthArray>

namespace waggle::detail {
namespace {

QBasicMutex graphTableMutex;

/// The graphs in use, by their hash. Never freed, because an animator in a static object may outlive it.
QMultiHash<size_t, std::weak_ptr<const Graph>> &graphTable()
{
    static auto *graphs = new QMultiHash<size_t, std::weak_ptr<const Graph>>;
    return *graphs;
}

size_t hashOf(const GraphSpec &spec)
{
    size_t hash = spec.initial();
    for (const GraphState &s : spec.states())
        hash = qHashMulti(hash, s.name, s.clip, s.exitTo, int(s.loop.value_or(Loop::Once)),
                          s.speed.value_or(1), s.priority, s.blend, s.lock, s.where.line);
    for (const Transition &t : spec.transitions())
        hash = qHashMulti(hash, t.from, t.to, t.event, t.priority, t.blend, t.atEnd, t.where.line);
    return hash;
}

void forgetUnusedGraphs(size_t hash)
{
    const QMutexLocker lock(&graphTableMutex);
    for (auto entry = graphTable().find(hash); entry != graphTable().end() && entry.key() == hash;)
        entry = entry->expired() ? graphTable().erase(entry) : std::next(entry);
}

} // namespace

int GraphSpec::add(const QString &name, const StateOptions &options, Location where)
{
    int index = indexOf(name);
    if (index < 0) {
        index = int(m_states.size());
        m_indices.insert(name, index);
        m_states.emplace_back();
    }
    m_states[index] = {name,
                       options.clip.value_or(name),
                       options.exitTo,
                       options.loop,
                       options.speed,
                       options.priority,
                       options.blend.count(),
                       options.lock,
                       options.hold,
                       where};
    if (options.initial)
        m_initial = index;
    return index;
}

int GraphSpec::add(Transition transition)
{
    if (transition.from.contains(u"*"))
        transition.from.clear();
    m_transitions.push_back(std::move(transition));
    return int(m_transitions.size()) - 1;
}

int GraphSpec::find(const QString &name, Location where) const
{
    const int index = indexOf(name);
    if (index < 0)
        warn(Topic::Animator, where, unknownName("state", name, names()));
    return index;
}

QStringList GraphSpec::names() const
{
    QStringList all;
    for (const GraphState &state : m_states)
        all.append(state.name);
    return all;
}

bool GraphSpec::operator==(const GraphSpec &other) const
{
    return m_initial == other.m_initial && m_states == other.m_states && m_transitions == other.m_transitions;
}

Graph::Graph(const GraphSpec &spec) : GraphSpec(spec), m_fromState(states().size())
{
    for (int index = 0; index < int(transitions().size()); ++index) {
        const Transition &transition = transitions()[index];
        m_destinations.push_back(indexOf(transition.to));
        if (!transition.event.isEmpty()) {
            m_onEvent[transition.event].push_back(index);
            continue;
        }
        if (m_destinations.back() < 0)
            continue;
        if (transition.from.isEmpty())
            m_fromAny.push_back(index);
        for (const QString &name : transition.from) {
            const int source = indexOf(name);
            if (source >= 0 && (m_fromState[source].empty() || m_fromState[source].back() != index))
                m_fromState[source].push_back(index);
        }
    }
}

std::shared_ptr<const Graph> Graph::of(const GraphSpec &spec)
{
    const size_t hash = hashOf(spec);
    // These are released after the lock, because releasing the last user of a graph takes it.
    QVarLengthArray<std::shared_ptr<const Graph>, 2> candidates;
    const QMutexLocker lock(&graphTableMutex);
    for (auto [entry, end] = std::as_const(graphTable()).equal_range(hash); entry != end; ++entry) {
        candidates.append(entry->lock());
        if (candidates.last() && *candidates.last() == spec)
            return candidates.last();
    }
    std::shared_ptr<const Graph> graph(new Graph(spec), [hash](const Graph *unused) {
        forgetUnusedGraphs(hash);
        delete unused;
    });
    graphTable().insert(hash, graph);
    return graph;
}

std::span<const int> Graph::transitionsOn(const QString &event) const
{
    const auto found = m_onEvent.find(event);
    return found == m_onEvent.end() ? std::span<const int>() : *found;
}

} // namespace waggle::detail
