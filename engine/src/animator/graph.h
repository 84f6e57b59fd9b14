#pragma once

#include <waggle/animator/animator.h>

#include <QHash>

#include <memory>
#include <span>
#include <vector>

namespace waggle::detail {

/// StateOptions without the callbacks and spans, which each animator keeps for itself.
struct GraphState {
    QString name;
    QString clip; ///< Empty if it plays nothing.
    QString exitTo;
    std::optional<Loop> loop;
    std::optional<double> speed;
    double priority;
    double blend;
    bool lock;
    bool hold;
    Location where;

    bool operator==(const GraphState &) const = default;
};

struct Transition {
    QStringList from; ///< Empty for any state.
    QString to;
    QString event{}; ///< Empty unless it waits for one.
    double priority = 0;
    double blend = 0;
    bool atEnd = false;
    bool needsFlag = false; ///< The flag of its destination must hold.
    int condition = -1;     ///< The index of its function among the animator's, if it has one.
    Location where{};

    bool leaves(const QString &state) const { return from.isEmpty() || from.contains(state); }
    bool operator==(const Transition &) const = default;
};

/// States and transitions as they are being built. Nothing is ever taken out, so indices stay valid.
class WAGGLE_EXPORT GraphSpec
{
public:
    /// Adds or replaces a state, and returns its index.
    int add(const QString &name, const StateOptions &options, Location where);
    int add(Transition transition);
    void requireFlag(int transition) { m_transitions[transition].needsFlag = true; }

    const std::vector<GraphState> &states() const { return m_states; }
    const std::vector<Transition> &transitions() const { return m_transitions; }
    int initial() const { return m_initial; }
    int indexOf(const QString &name) const { return m_indices.value(name, -1); }
    /// indexOf(), with a warning if there is no such state.
    int find(const QString &name, Location where) const;
    QStringList names() const;

    bool operator==(const GraphSpec &other) const;

private:
    std::vector<GraphState> m_states;
    std::vector<Transition> m_transitions;
    QHash<QString, int> m_indices;
    int m_initial = 0;
};

/// A GraphSpec with its transitions indexed by state and by event. It never changes, and all animators that
/// were built alike share one.
class WAGGLE_EXPORT Graph final : public GraphSpec
{
public:
    /// The graph in use that equals this spec, or else a new one.
    static std::shared_ptr<const Graph> of(const GraphSpec &spec);

    /// The index of the state that a transition leads to, or -1 if there is none of that name.
    int destinationOf(int transition) const { return m_destinations[transition]; }
    /// Needs a destination.
    double scoreOf(int transition) const
    {
        return transitions()[transition].priority + states()[destinationOf(transition)].priority;
    }
    /// The transitions that wait for this event, from whatever state.
    std::span<const int> transitionsOn(const QString &event) const;

    bool hasEventless(int state) const { return !m_fromAny.empty() || !m_fromState[state].empty(); }
    /// Calls `visit` with each transition that leads from a state to a known one without an event, in the
    /// order of declaration, for as long as it returns true.
    template <class Visit>
    void forEachEventless(int state, Visit visit) const
    {
        const std::vector<int> &own = m_fromState[state];
        for (auto a = own.begin(), b = m_fromAny.begin(); a != own.end() || b != m_fromAny.end();) {
            if (!visit(b == m_fromAny.end() || (a != own.end() && *a < *b) ? *a++ : *b++))
                return;
        }
    }

private:
    explicit Graph(const GraphSpec &spec);

    std::vector<int> m_destinations;
    std::vector<std::vector<int>> m_fromState;
    std::vector<int> m_fromAny;
    QHash<QString, std::vector<int>> m_onEvent;
};

} // namespace waggle::detail
