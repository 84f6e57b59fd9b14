#include "models/state_sheet.h"

#include "models/words.h"

namespace waggle::inspector {

using detail::Verdict;

QString StateSheet::Way::route() const
{
    return (transition().from.isEmpty() ? "any" : transition().from.join(", ")) + " → " + transition().to;
}

QString StateSheet::Way::tone() const
{
    using enum Verdict::Kind;
    switch (animator->recordOf(index).verdict.kind) {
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
        return transition().leaves(animator->nameOf(animator->current())) ? "plain" : "faint";
    }
}

/// An event is over in one tick, far too soon for its verdict to be read.
QString StateSheet::Way::refusal() const
{
    const detail::TransitionRecord record = animator->recordOf(index);
    if (record.heardIn < 0 || record.whenHeard.kind == Verdict::Kind::Taken)
        return {};
    return QString("last sent in %1: %2")
        .arg(animator->nameOf(record.heardIn), words::verdict(record.whenHeard));
}

StateSheet::StateSheet(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_graphs(this, {{"name", [](const Graph &g) { return words::animator(*g.animator); }},
                      {"current", [](const Graph &g) { return g.animator->nameOf(g.animator->current()); }}}),
      m_states(this, {{"name", [](const State &s) { return s.state().name; }},
                      {"current", [](const State &s) { return s.index == s.animator->current(); }},
                      {"queued", [](const State &s) { return s.index == s.animator->queued(); }},
                      {"locks", [](const State &s) { return s.state().lock; }},
                      {"priority", [](const State &s) { return s.state().priority; }}}),
      m_transitions(
          this,
          {{"route", &Way::route},
           {"event", [](const Way &w) { return w.transition().event; }},
           {"reason", [](const Way &w) { return words::verdict(w.animator->recordOf(w.index).verdict); }},
           {"refusal", &Way::refusal},
           {"tone", &Way::tone},
           {"place", [](const Way &w) { return words::place(w.transition().where); }}})
{}

QString StateSheet::summary() const
{
    if (!m_selected)
        return {};
    const detail::AnimatorData &animator = *m_selected;
    if (animator.current() < 0)
        return "not started";
    const detail::GraphState &state = animator.spec().states()[animator.current()];
    QStringList parts{state.name + " for " + words::seconds(animator.timeInState())};
    if (animator.locked())
        parts << "locked at " + words::number(state.priority);
    if (animator.queued() >= 0)
        parts << "queued: " + animator.nameOf(animator.queued());
    return parts.join(" · ");
}

void StateSheet::select(int row)
{
    if (const Graph *graph = m_graphs.at(row))
        m_selected = graph->animator;
    publish();
}

void StateSheet::selectGraphOf(const QObject *object)
{
    const auto *node = qobject_cast<const Node2D *>(object);
    if (!node)
        return;
    const detail::NodeData &data = detail::NodeData::of(*node);
    if (data.players.animator())
        m_selected = data.players.animator();
    else if (data.players.machine())
        m_selected = data.players.machine();
}

void StateSheet::force(const QString &state)
{
    if (const Animator animator = m_selected; animator && animator->q)
        animator->set(state, {.restart = true, .force = true}, {});
}

void StateSheet::send(const QString &event)
{
    if (m_selected && m_selected->q)
        m_selected->send(event);
}

void StateSheet::lookAtGraphs()
{
    std::vector<Graph> graphs;
    if (engine()) {
        engine()->players->until([&](const detail::PlayerHost &host) {
            const auto &players = static_cast<const detail::PlayerSet &>(host);
            for (detail::AnimatorData *animator : {players.animator(), players.machine()}) {
                if (animator && animator->q)
                    graphs.push_back({animator});
            }
            return false;
        });
    }
    m_graphs.publish(std::move(graphs));
    m_selectedRow = m_graphs.rowOf(Rows::Id(m_selected.get()));
    if (m_selectedRow < 0 && m_graphs.count() > 0)
        m_selectedRow = 0;
    m_selected = m_selectedRow < 0 ? Animator() : m_graphs.at(m_selectedRow)->animator;
}

void StateSheet::look()
{
    lookAtGraphs();
    std::vector<State> states;
    std::vector<Way> ways;
    if (m_selected) {
        for (size_t i = 0; i < m_selected->spec().states().size(); ++i)
            states.push_back({m_selected, int(i)});
        for (size_t i = 0; i < m_selected->spec().transitions().size(); ++i)
            ways.push_back({m_selected, int(i)});
    }
    // The diagram makes an item for every row, so it must never see the rows of a large graph.
    constexpr size_t mostInDiagram = 24;
    if (const bool isLarge = states.size() > mostInDiagram; std::exchange(m_isLarge, isLarge) != isLarge) {
        m_states.publish({});
        Q_EMIT isLargeChanged();
    }
    m_states.publish(std::move(states));
    m_transitions.publish(std::move(ways));
    drawArrows();
}

void StateSheet::drawArrows()
{
    if (m_isLarge)
        return setArrows({}, false);
    QVariantList arrows;
    bool hasAny = false;
    const auto add = [&](int from, const QString &destination, const QString &tone, bool dashed) {
        if (const int to = m_selected->spec().indexOf(destination); to >= 0 && to != from)
            arrows.append(QVariantMap{{"from", from}, {"to", to}, {"tone", tone}, {"dashed", dashed}});
    };
    for (const Way &way : m_transitions.all()) {
        if (way.transition().from.isEmpty()) {
            hasAny = true;
            add(-1, way.transition().to, way.tone(), false);
        }
        for (const QString &source : way.transition().from) {
            if (const int from = m_selected->spec().indexOf(source); from >= 0)
                add(from, way.transition().to, from == m_selected->current() ? way.tone() : "faint", false);
        }
    }
    for (const State &row : m_states.all()) {
        if (const QString &exit = row.state().exitTo; !exit.isEmpty())
            add(row.index, exit, row.index == m_selected->current() ? "plain" : "faint", true);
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
