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
    /// Selects a node, and unfolds the way to it.
    void reveal(Node2D &node);

private:
    struct Entry {
        Ref<detail::Target> target;
        int depth = 0;
        bool branches = false;
        Rows::Id id() const { return Rows::Id(target.get()); }
    };

    void look() override;
    void listNodes(std::vector<Entry> &entries) const;
    void meetTargets();
    void meet(const Ref<detail::Target> &target);
    bool isExpanded(const detail::Target *target) const { return m_expanded.contains(target); }

    RowsOf<Entry> m_rows;
    PropertySheet m_sheet;
    QHash<const detail::Target *, Ref<detail::Target>> m_expanded;
    std::vector<Ref<detail::Target>> m_others;
    int m_nextMotion = 0;
    int m_nextHost = 0;
    int m_selectedRow = -1;
};

} // namespace waggle::inspector
