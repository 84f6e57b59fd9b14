#pragma once

#include "models/pane.h"
#include "models/property_sheet.h"

namespace waggle::inspector {

/// The node tree as indented rows, followed by the items, widgets and other objects seen being animated.
class ObjectTree : public Pane
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(waggle::inspector::Rows *rows READ rows CONSTANT)
    Q_PROPERTY(waggle::inspector::PropertySheet *sheet READ sheet CONSTANT)
    Q_PROPERTY(int selectedRow MEMBER m_selectedRow NOTIFY changed)

public:
    ObjectTree(Scope &scope, const EventLog &log, QObject *parent);

    Rows *rows() { return &m_rows; }
    PropertySheet *sheet() { return &m_sheet; }

    Q_INVOKABLE void select(int row);
    Q_INVOKABLE void setExpanded(int row, bool expanded);
    /// Selects a node, and expands its ancestors.
    void reveal(Node2D &node);

private:
    using Entry = InspectedEngine::NodeRow;

    void look() override;
    void findOtherTargets();
    void addOther(const InspectedTarget &target);

    RowsOf<Entry> m_rows;
    PropertySheet m_sheet;
    QHash<Rows::Id, InspectedTarget> m_expanded;
    std::vector<InspectedTarget> m_others;
    InspectedEngine::SearchPosition m_search;
    int m_selectedRow = -1;
};

} // namespace waggle::inspector
