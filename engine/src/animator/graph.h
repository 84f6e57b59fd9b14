#pragma once

#include "time/span_set.h"

#include <waggle/animator/animator.h>

#include <QHash>

#include <memory>
#include <vector>

namespace waggle::detail {

/// What became of a transition when the animator last looked at it. The code that decides writes it.
struct Verdict {
    enum class Kind {
        NotYetSeen,
        OtherSource,  ///< It does not leave the current state.
        SameState,    ///< A condition never re-enters.
        UnknownState, ///< Its destination does not exist.
        NoEvent,
        ConditionFalse,
        CurrentHolds, ///< So does the current state, by its flag or as a one-shot, and it ranks higher.
        EventFirst,   ///< Not asked, because an event won.
        Outscored,    ///< By `rival`.
        Locked,       ///< Its score does not beat the lock, `rival`.
        WaitsForEnd,
        Taken,
    };
    Kind kind = Kind::NotYetSeen;
    double score = 0;
    double rival = 0;
};

struct GraphState {
    QString name;
    StateOptions options;
    SpanList spans;
    Location where;
    /// For a graph that follows flags: whether this state's holds, if it has one.
    std::optional<bool> flag{};
    bool warnedOfClip = false;

    QString clip() const { return options.clip.value_or(name); }
};

struct Transition {
    QStringList from; ///< Empty for any state.
    QString to;
    QString event{};                   ///< Empty for a condition.
    std::function<bool()> condition{}; ///< Polled.
    bool needsFlag = false;            ///< The flag of its destination must hold.
    TransitionOptions options{};
    Location where{};

    Verdict verdict{};
    Verdict whenHeard{};  ///< The verdict when its event last came, which the next tick does not replace.
    int heardIn = -1;     ///< The state that was current then.
    int destination = -1; ///< The index of `to`, once it has been found.
    bool checked = false; ///< Its names have been looked up, and warned of.

    bool leaves(const QString &state) const { return from.isEmpty() || from.contains(state); }
};

/// The states and transitions of an animator. User code may add to them while one is in use, and nothing is
/// ever taken out, so indices and references stay good.
class WAGGLE_EXPORT Graph
{
public:
    void add(const QString &name, const StateOptions &options, Location where);
    void add(Transition transition);

    int indexOf(const QString &name) const { return m_indices.value(name, -1); }
    /// indexOf(), with a warning if there is no such state.
    int find(const QString &name, Location where) const;
    /// The index of a transition's destination, or -1. The first call warns of every unknown name in it.
    int destinationOf(Transition &transition) const;
    QStringList names() const;
    bool listensFor(const QString &event) const;

    std::vector<std::unique_ptr<GraphState>> states;
    std::vector<std::unique_ptr<Transition>> transitions;
    int initial = 0;

private:
    QHash<QString, int> m_indices;
};

} // namespace waggle::detail
