#pragma once

#include "models/pane.h"

#include <array>
#include <deque>

namespace waggle::inspector {

/// The latest transitions, clip events, overwrites and warnings. It listens whichever view shows.
class EventLog : public Pane, public detail::Journal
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
    /// Makes a row's name the one to pause on, or no longer.
    Q_INVOKABLE void togglePauseOn(int row);

    void warned(Location where, const QString &message);
    /// To be called at every tick of the inspector: sums up a flood, and pauses for an event that came
    /// between frames.
    void settle();
    /// Who last took a property from whom. Empty if nobody did, or it is too long ago.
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
    /// False if too many of its kind have come since the last tick for it to be put in words.
    bool admit(Kind kind, const QString &name);
    void append(Kind kind, const QString &name, const QString &text, Location where);
    void pauseIfOwed();

    void frameEnded() override { pauseIfOwed(); }
    void entered(const detail::AnimatorData &animator, const QString &previous) override;
    void heard(const detail::AnimatorData &animator, const detail::Transition &transition,
               const detail::Verdict &verdict) override;
    void clipEvent(const detail::PlayableData &playback, const QString &name) override;
    void overwritten(detail::Target &target, const QStringList &keys, const detail::Motion &loser,
                     const detail::Motion &taker) override;

    RowsOf<Entry> m_rows;
    std::deque<Entry> m_entries;
    std::deque<Takeover> m_takeovers;
    std::array<int, KindCount> m_sinceTick{};
    Rows::Id m_serial = 0;
    QStringList m_hiddenKinds;
    QString m_pauseOn;
    bool m_pauseOwed = false;
};

} // namespace waggle::inspector
