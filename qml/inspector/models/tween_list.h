#pragma once

#include "models/pane.h"
#include "models/tween_sheet.h"

namespace waggle::inspector {

/// Every live tween, spring, timeline and timer that passes the filter, and the one that is selected.
class TweenList : public Pane
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(waggle::inspector::Rows *rows READ rows CONSTANT)
    Q_PROPERTY(waggle::inspector::TweenSheet *sheet READ sheet CONSTANT)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(int selectedRow MEMBER m_selectedRow NOTIFY changed)

public:
    TweenList(Scope &scope, QObject *parent);

    Rows *rows() { return &m_rows; }
    TweenSheet *sheet() { return &m_sheet; }
    QString filter() const { return m_filter; }
    /// Every word must occur in the kind, target, keys or place.
    void setFilter(const QString &filter);
    Q_INVOKABLE void select(int row);

private:
    struct FilterResult {
        InspectedMotion motion; ///< It is held so that no other motion can get its id.
        bool passes;
    };

    void look() override;
    void applyFilter(std::vector<InspectedMotion> &motions);

    RowsOf<InspectedMotion> m_rows;
    TweenSheet m_sheet;
    QString m_filter;
    /// The results are kept because describing ten thousand motions for every publication would take too
    /// long.
    QHash<Rows::Id, FilterResult> m_filterResults;
    int m_total = 0;
    int m_selectedRow = -1;
};

} // namespace waggle::inspector
