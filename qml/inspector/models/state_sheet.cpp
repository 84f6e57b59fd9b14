#include "models/state_sheet.h"

#include "models/words.h"

namespace waggle::inspector {

QString StateSheet::TransitionRow::route() const
{
    return (transition().from.isEmpty() ? "any" : transition().from.join(", ")) + " → " + transition().to;
}

QString StateSheet::TransitionRow::tone() const
{
    using enum Verdict::Kind;
    switch (graph.outcome(index).latest.kind) {
    case Taken:
        return "good";
    case UnknownState:
        return "bad";
    case Locked:
    case Outscored:
    case WaitsForEnd:
    case CurrentHolds:
        return "warn";
    default:
        return graph.outcome(index).leavesCurrent ? "plain" : "faint";
    }
}

/// The verdict on an event lasts for one tick, which is too short to read, so the last refusal stays on show.
QString StateSheet::TransitionRow::refusal() const
{
    const TransitionOutcome outcome = graph.outcome(index);
    if (outcome.sentIn < 0 || outcome.whenSent.kind == Verdict::Kind::Taken)
        return {};
    return QString("last sent in %1: %2").arg(graph.nameOf(outcome.sentIn), words::verdict(outcome.whenSent));
}

StateSheet::StateSheet(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_graphs(this, {{"name", [](const InspectedGraph &g) { return words::object(g.subject()); }},
                      {"current", [](const InspectedGraph &g) { return g.nameOf(g.current()); }}}),
      m_states(this, {{"name", [](const StateRow &s) { return s.state().name; }},
                      {"current", [](const StateRow &s) { return s.index == s.graph.current(); }},
                      {"queued", [](const StateRow &s) { return s.index == s.graph.queued(); }},
                      {"locks", [](const StateRow &s) { return s.state().locks; }},
                      {"priority", [](const StateRow &s) { return s.state().priority; }}}),
      m_transitions(
          this,
          {{"route", &TransitionRow::route},
           {"event", [](const TransitionRow &t) { return t.transition().event; }},
           {"reason", [](const TransitionRow &t) { return words::verdict(t.graph.outcome(t.index).latest); }},
           {"refusal", &TransitionRow::refusal},
           {"tone", &TransitionRow::tone},
           {"place", [](const TransitionRow &t) { return words::place(t.transition().where); }}})
{}

QString StateSheet::summary() const
{
    if (!m_selected)
        return {};
    if (m_selected.current() < 0)
        return "not started";
    const StateInfo state = m_selected.state(m_selected.current());
    QStringList parts{state.name + " for " + words::seconds(m_selected.timeInState())};
    if (m_selected.isLocked())
        parts << "locked at " + words::number(state.priority);
    if (m_selected.queued() >= 0)
        parts << "queued: " + m_selected.nameOf(m_selected.queued());
    return parts.join(" · ");
}

void StateSheet::select(int row)
{
    if (const InspectedGraph *graph = m_graphs.at(row))
        m_selected = *graph;
    publish();
}

void StateSheet::selectGraphOf(const QObject *object)
{
    const auto *node = qobject_cast<const Node2D *>(object);
    if (const InspectedGraph graph = node ? InspectedGraph::of(*node) : InspectedGraph())
        m_selected = graph;
}

void StateSheet::force(const QString &state)
{
    m_selected.force(state);
}

void StateSheet::send(const QString &event)
{
    m_selected.send(event);
}

void StateSheet::lookAtGraphs()
{
    m_graphs.publish(engine() ? inspected().graphs() : std::vector<InspectedGraph>());
    m_selectedRow = m_graphs.rowOf(m_selected.id());
    if (m_selectedRow < 0 && m_graphs.count() > 0)
        m_selectedRow = 0;
    m_selected = m_selectedRow < 0 ? InspectedGraph() : *m_graphs.at(m_selectedRow);
}

void StateSheet::look()
{
    lookAtGraphs();
    std::vector<StateRow> states;
    std::vector<TransitionRow> transitions;
    if (m_selected) {
        for (int i = 0; i < m_selected.stateCount(); ++i)
            states.push_back({m_selected, i});
        for (int i = 0; i < m_selected.transitionCount(); ++i)
            transitions.push_back({m_selected, i});
    }
    // The diagram makes an item for every row, so it must never see the rows of a large graph.
    constexpr size_t mostInDiagram = 24;
    if (const bool isLarge = states.size() > mostInDiagram; std::exchange(m_isLarge, isLarge) != isLarge) {
        m_states.publish({});
        Q_EMIT isLargeChanged();
    }
    m_states.publish(std::move(states));
    m_transitions.publish(std::move(transitions));
    drawArrows();
}

void StateSheet::drawArrows()
{
    if (m_isLarge)
        return setArrows({}, false);
    QVariantList arrows;
    bool hasAny = false;
    const auto add = [&](int from, const QString &destination, const QString &tone, bool dashed) {
        if (const int to = m_selected.indexOf(destination); to >= 0 && to != from)
            arrows.append(QVariantMap{{"from", from}, {"to", to}, {"tone", tone}, {"dashed", dashed}});
    };
    for (const TransitionRow &row : m_transitions.all()) {
        const TransitionInfo transition = row.transition();
        if (transition.from.isEmpty()) {
            hasAny = true;
            add(-1, transition.to, row.tone(), false);
        }
        for (const QString &source : transition.from) {
            if (const int from = m_selected.indexOf(source); from >= 0)
                add(from, transition.to, from == m_selected.current() ? row.tone() : "faint", false);
        }
    }
    for (const StateRow &row : m_states.all()) {
        if (const QString exit = row.state().exitTo; !exit.isEmpty())
            add(row.index, exit, row.index == m_selected.current() ? "plain" : "faint", true);
    }
    setArrows(arrows, hasAny);
}

void StateSheet::setArrows(const QVariantList &arrows, bool hasAny)
{
    const bool anyChanged = std::exchange(m_hasAny, hasAny) != hasAny;
    if (std::exchange(m_arrows, arrows) != arrows || anyChanged)
        Q_EMIT arrowsChanged();
}

} // namespace waggle::inspector
