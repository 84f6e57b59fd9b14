#pragma once

#include <waggle/animator/animator.h>

#include <QVariant>

namespace waggle {

/// What a node's handlers get. The engine's own events carry these as `data`: a KeyEvent for `key` and for a
/// key's own name, the Clip for `clipEnd`, a StateEvent for `stateEnter` and `stateExit`.
struct NodeEvent {
    QString name;
    QVariant data;
};

struct StateEvent {
    QString state;
    QString other; ///< The previous state on entering, the next on exiting.
};

/// A whole graph over a node's keyframe clips, for Node2D::stateMachine().
struct MachineSpec {
    struct State {
        QString name;
        StateOptions options{}; ///< Here a state without `clip` plays nothing.
    };
    struct Transition {
        From from;
        QString to;
        QString on{};                 ///< An event of the node.
        std::function<bool()> when{}; ///< With `on`, both must hold.
        TransitionOptions options{};
    };

    QString initial{}; ///< By default the first state.
    QList<State> states{};
    QList<Transition> transitions{};
};

} // namespace waggle
