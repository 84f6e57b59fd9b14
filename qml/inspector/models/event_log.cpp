#include "models/event_log.h"

#include "models/words.h"

namespace waggle::inspector {
namespace {

constexpr size_t entriesKept = 500;
constexpr int entriesPerTick = 50;

template <class T>
void pushBounded(std::deque<T> &queue, T item)
{
    if (queue.size() == entriesKept)
        queue.pop_front();
    queue.push_back(std::move(item));
}

} // namespace

EventLog::EventLog(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"kind", [](const Entry &entry) { return kinds().at(entry.kind); }},
                    {"time", [](const Entry &entry) { return words::seconds(entry.time); }},
                    {"name", &Entry::name},
                    {"message", &Entry::text},
                    {"place", [](const Entry &entry) { return words::place(entry.where); }}})
{}

void EventLog::toggleKind(const QString &kind)
{
    if (!m_hiddenKinds.removeOne(kind))
        m_hiddenKinds.append(kind);
    publish();
}

void EventLog::clear()
{
    m_entries.clear();
    publish();
}

void EventLog::togglePauseOn(int row)
{
    if (const Entry *entry = m_rows.at(row))
        m_pauseOn = m_pauseOn == entry->name ? QString() : entry->name;
    Q_EMIT changed();
}

void EventLog::look()
{
    const QStringList names = kinds();
    std::vector<Entry> shown;
    std::copy_if(m_entries.begin(), m_entries.end(), std::back_inserter(shown),
                 [&](const Entry &entry) { return !m_hiddenKinds.contains(names[entry.kind]); });
    m_rows.publish(std::move(shown));
}

bool EventLog::admit(Kind kind, const QString &name)
{
    const bool chosen = !m_pauseRequested && !m_pauseOn.isEmpty() && name == m_pauseOn;
    m_pauseRequested = m_pauseRequested || chosen;
    return engine() && (chosen || ++m_sinceTick[kind] <= entriesPerTick);
}

void EventLog::append(Kind kind, const QString &name, const QString &text, Location where)
{
    constexpr int longestText = 400;
    pushBounded(m_entries, {++m_serial, kind, inspected().creditedTime().elapsed.count(), name,
                            text.left(longestText), where});
}

void EventLog::endTick()
{
    for (int kind = 0; kind < KindCount; ++kind) {
        if (const int left = std::exchange(m_sinceTick[kind], 0) - entriesPerTick; left > 0 && engine())
            append(Kind(kind), {}, QString("and %1 more").arg(left), {});
    }
    pauseIfRequested();
}

void EventLog::pauseIfRequested()
{
    if (std::exchange(m_pauseRequested, false) && engine())
        engine()->setPaused(true);
}

void EventLog::stateEntered(const InspectedGraph &graph, const QString &previous)
{
    const StateInfo state = graph.state(graph.current());
    if (admit(State, state.name))
        append(State, state.name,
               QString("%1: %2 → %3")
                   .arg(words::object(graph.subject()), previous.isEmpty() ? "start" : previous, state.name),
               state.where);
}

void EventLog::eventDecided(const InspectedGraph &graph, const TransitionInfo &transition,
                            const Verdict &verdict)
{
    using enum Verdict::Kind;
    if (verdict.kind != Taken && verdict.kind != OtherSource && admit(State, transition.event))
        append(State, transition.event,
               QString("%1: \"%2\" did not lead to %3: %4")
                   .arg(words::object(graph.subject()), transition.event, transition.to,
                        words::verdict(verdict)),
               transition.where);
}

void EventLog::clipEvent(const EventSource &source, const QString &name)
{
    if (!admit(Clip, name))
        return;
    append(Clip, name, QString("%1: \"%2\" in %3").arg(words::object(source.subject()), name, source.clip()),
           source.where());
}

void EventLog::overwritten(const InspectedTarget &target, const QStringList &keys,
                           const InspectedMotion &loser, const InspectedMotion &taker)
{
    const QString name = keys.join(", ");
    if (!admit(Overwrite, name))
        return;
    const QString to = words::motion(taker);
    const QString from = words::motion(loser);
    append(Overwrite, name, QString("%1: %2 took %3 from %4").arg(words::target(target), to, name, from), {});
    pushBounded(m_takeovers, {target.object(), keys, QString("%1 took it from %2").arg(to, from)});
}

void EventLog::warned(Location where, const QString &message)
{
    const QString name = kinds().at(Warning);
    if (admit(Warning, name))
        append(Warning, name, message, where);
}

QString EventLog::takeoverOf(const QObject *object, const QString &property) const
{
    const auto found = std::find_if(m_takeovers.rbegin(), m_takeovers.rend(), [&](const Takeover &takeover) {
        return takeover.object == object && takeover.keys.contains(property);
    });
    return found != m_takeovers.rend() ? found->text : QString();
}

} // namespace waggle::inspector
