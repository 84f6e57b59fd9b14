#pragma once

#include "models/event_log.h"
#include "models/history.h"
#include "models/player_rows.h"

#include <QMetaProperty>

namespace waggle::inspector {

/// The properties of the selected object: their values, who writes them, and their last ten seconds.
class PropertySheet : public Pane, public Observer
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY changed)
    Q_PROPERTY(bool gone READ isGone NOTIFY changed)
    Q_PROPERTY(waggle::inspector::Rows *rows READ rows CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *players READ players CONSTANT)
    Q_PROPERTY(QString plotted MEMBER m_plotted NOTIFY changed)
    Q_PROPERTY(QList<qreal> history MEMBER m_history NOTIFY historyChanged)

public:
    PropertySheet(Scope &scope, const EventLog &log, QObject *parent);

    void show(const InspectedTarget &target);
    const InspectedTarget &target() const { return m_target; }
    /// Returns null if nothing is selected, or the selected object is gone.
    QObject *object() const { return m_target.isAlive() ? m_target.object() : nullptr; }
    bool isGone() const { return m_target && !object(); }
    Rows *rows() { return &m_rows; }
    Rows *players() { return &m_players; }

    /// Returns false, and changes nothing, if the text is not a value for that property.
    Q_INVOKABLE bool edit(const QString &property, const QString &text);
    Q_INVOKABLE void plot(const QString &property);
    /// Shows another moment of what a row of players() plays.
    Q_INVOKABLE void scrub(int row, double progress);

Q_SIGNALS:
    void historyChanged();
    void objectChanged();

private:
    /// A property, or an attribute of a node.
    struct Field {
        QString name;
        QMetaProperty property{};
        std::optional<History> history{}; ///< Only a number has one.

        QVariant read(QObject &object) const;
    };
    struct Line {
        QString name, value, writer, takeover;
        bool writable, numeric, flag;
        Rows::Id id() const { return qHash(name); }
    };

    void look() override;
    void frameEnded() override { record(); }
    void findFields();
    void record();
    Field *find(const QString &name);

    const EventLog &m_log;
    InspectedTarget m_target;
    std::vector<Field> m_fields;
    RowsOf<Line> m_rows;
    PlayerRows m_players{this};
    QString m_title, m_place, m_plotted;
    QList<qreal> m_history;
    double m_time = 0; ///< The plot's clock. In a pause it runs only while the plotted value changes.
    double m_recordedAt = 0;
};

} // namespace waggle::inspector
