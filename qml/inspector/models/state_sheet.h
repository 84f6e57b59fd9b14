#pragma once

#include "models/pane.h"

namespace waggle::inspector {

/// The state graphs that nodes hold, and of the selected one its states and what became of each transition.
/// It only reads the verdicts that the animator has recorded, so it never runs a condition.
class StateSheet : public Pane
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(waggle::inspector::Rows *graphs READ graphs CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *states READ states CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *transitions READ transitions CONSTANT)
    Q_PROPERTY(int selectedRow MEMBER m_selectedRow NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QVariantList arrows MEMBER m_arrows NOTIFY arrowsChanged)
    Q_PROPERTY(bool isLarge MEMBER m_isLarge NOTIFY isLargeChanged)
    Q_PROPERTY(bool hasAny MEMBER m_hasAny NOTIFY arrowsChanged)

public:
    StateSheet(Scope &scope, QObject *parent);

    Rows *graphs() { return &m_graphs; }
    Rows *states() { return &m_states; }
    Rows *transitions() { return &m_transitions; }
    /// "attack for 0.25 s · locked at 10 · queued: run"
    QString summary() const;

    Q_INVOKABLE void select(int row);
    /// Selects the graph that this object holds, if it holds one.
    void selectGraphOf(const QObject *object);
    /// Enters a state whatever the lock.
    Q_INVOKABLE void force(const QString &state);
    Q_INVOKABLE void send(const QString &event);

Q_SIGNALS:
    void arrowsChanged();
    void isLargeChanged();

private:
    struct StateRow {
        InspectedGraph graph;
        int index;
        Rows::Id id() const { return index; }
        StateInfo state() const { return graph.state(index); }
    };
    struct TransitionRow {
        InspectedGraph graph;
        int index;
        Rows::Id id() const { return index; }
        TransitionInfo transition() const { return graph.transition(index); }
        QString route() const;
        QString tone() const;
        QString refusal() const;
    };

    void look() override;
    void lookAtGraphs();
    void drawArrows();
    void setArrows(const QVariantList &arrows, bool hasAny);

    InspectedGraph m_selected;
    RowsOf<InspectedGraph> m_graphs;
    RowsOf<StateRow> m_states;
    RowsOf<TransitionRow> m_transitions;
    /// Each is `{ from, to, tone, dashed }`, by the rows of `states`; from -1 is from any state.
    QVariantList m_arrows;
    int m_selectedRow = -1;
    bool m_hasAny = false;
    bool m_isLarge = false; ///< The graph has too many states to be read as a diagram, and gets no arrows.
};

} // namespace waggle::inspector
