#pragma once

#include "inspection/values.h"

#include <waggle/core/ref.h>
#include <waggle/world/node2d.h>

namespace waggle::detail {
class AnimatorData;
}

namespace waggle::detail::inspection {

struct StateInfo {
    QString name;
    QString exitTo;
    double priority;
    bool locks;
    Location where;
};

struct TransitionInfo {
    QStringList from; ///< An empty list means any state.
    QString to;
    QString event;
    Location where;
};

/// What an animator has recorded about one transition. It records only while it is observed.
struct TransitionOutcome {
    Verdict latest;
    /// The verdict from the last time that its event was sent, and the state that was current then, or -1.
    Verdict whenSent;
    int sentIn;
    bool leavesCurrent;
};

/// A handle on an animator. States and transitions are known by their indices, and -1 means none. Reading
/// never runs a condition.
class WAGGLE_EXPORT InspectedGraph
{
public:
    InspectedGraph() = default;
    explicit InspectedGraph(AnimatorData *animator);
    /// Returns the node's animator, or else its state machine, or else an empty handle.
    static InspectedGraph of(const Node2D &node);

    explicit operator bool() const { return bool(m_animator); }
    quintptr id() const;
    /// Returns the object that holds the animator, or else the Animator itself.
    QObject *subject() const;

    int stateCount() const;
    StateInfo state(int index) const;
    int indexOf(const QString &state) const;
    /// Returns an empty name for -1.
    QString nameOf(int state) const;
    int transitionCount() const;
    TransitionInfo transition(int index) const;
    TransitionOutcome outcome(int transition) const;

    int current() const;
    int queued() const;
    double timeInState() const;
    bool isLocked() const;

    /// Enters a state despite any lock. This may run user code.
    void force(const QString &state) const;
    void send(const QString &event) const;

private:
    Ref<AnimatorData> m_animator;
};

} // namespace waggle::detail::inspection
