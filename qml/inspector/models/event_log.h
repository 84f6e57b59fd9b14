#pragma once

#include "models/pane.h"

#include <array>
#include <deque>

namespace waggle::inspector {

/// The latest transitions, clip events, overwrites and warnings. It records whichever view is open.
class EventLog : public Pane, public Observer
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(waggle::inspector::Rows *rows READ rows CONSTANT)
    Q_PROPERTY(QStringList kinds READ kinds CONSTANT)
    Q_PROPERTY(QStringList hiddenKinds MEMBER m_hiddenKinds NOTIFY changed)
    Q_PROPERTY(QString pauseOn MEMBER m_pauseOn NOTIFY changed)
    Q_PROPERTY(int newest READ newest NOTIFY changed)

public:
    EventLog(Scope &scope, QObject *parent);

    Rows *rows() { return &m_rows; }
    static QStringList kinds() { return {"state", "clip", "overwrite", "warning"}; }
    /// Changes with every entry, also when the log is full and its length does not.
    int newest() const { return int(m_serial); }
    Q_INVOKABLE void toggleKind(const QString &kind);
    Q_INVOKABLE void clear();
    /// Has the engine pause at the next entry with this row's name, or cancels that.
    Q_INVOKABLE void togglePauseOn(int row);

    /// The session calls this at each of its ticks. It logs how many entries were left out, and pauses the
    /// engine for an event that came between frames.
    void endTick();
    /// Says which motion last took a property from which. It is empty if none did, or that was too long ago.
    QString takeoverOf(const QObject *object, const QString &property) const;

private:
    enum Kind { State, Clip, Overwrite, Warning, KindCount };
    struct Entry {
        Rows::Id serial;
        Kind kind;
        double time;
        QString name; ///< What `pauseOn` is compared with.
        QString text;
        Location where;
        Rows::Id id() const { return serial; }
    };
    struct Takeover {
        QPointer<QObject> object;
        QStringList keys;
        QString text;
    };

    void look() override;
    /// Returns false if so many entries of this kind have come since the last tick that it is only counted.
    bool admit(Kind kind, const QString &name);
    void append(Kind kind, const QString &name, const QString &text, Location where);
    void pauseIfRequested();

    void frameEnded() override { pauseIfRequested(); }
    void stateEntered(const InspectedGraph &graph, const QString &previous) override;
    void eventDecided(const InspectedGraph &graph, const TransitionInfo &transition,
                      const Verdict &verdict) override;
    void clipEvent(const EventSource &source, const QString &name) override;
    void overwritten(const InspectedTarget &target, const QStringList &keys, const InspectedMotion &loser,
                     const InspectedMotion &taker) override;
    void warned(Location where, const QString &message) override;

    RowsOf<Entry> m_rows;
    std::deque<Entry> m_entries;
    std::deque<Takeover> m_takeovers;
    std::array<int, KindCount> m_sinceTick{};
    Rows::Id m_serial = 0;
    QStringList m_hiddenKinds;
    QString m_pauseOn;
    bool m_pauseRequested = false;
};

} // namespace waggle::inspector
