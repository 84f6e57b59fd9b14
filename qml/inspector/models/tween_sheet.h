#pragma once

#include "models/pane.h"

namespace waggle::inspector {

/// The selected tween, spring, timeline or timer. It stays after its end, to be tuned and played again.
class TweenSheet : public Pane
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString kind READ kind NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool live READ isLive NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(double phase READ phase NOTIFY changed)
    Q_PROPERTY(double length READ length NOTIFY changed)
    Q_PROPERTY(QList<qreal> curve READ curve NOTIFY curveChanged)
    Q_PROPERTY(waggle::inspector::Rows *settings READ settings CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *bars READ bars CONSTANT)
    Q_PROPERTY(QStringList easeNames READ easeNames CONSTANT)

public:
    TweenSheet(Scope &scope, QObject *parent);

    void show(const InspectedMotion &motion);
    const InspectedMotion &motion() const { return m_motion; }

    /// Returns an empty text if nothing is selected.
    QString kind() const;
    QString title() const;
    QString summary() const;
    bool isLive() const { return m_motion.isLive(); }
    bool isPaused() const { return m_motion.isPaused(); }
    double phase() const { return m_motion.id() ? m_motion.phase() : 0; }
    double length() const { return m_motion.id() ? m_motion.duration() : 0; }
    /// Returns the share of the distance that is covered, at even steps of time.
    QList<qreal> curve() const { return m_curve; }
    Rows *settings() { return &m_settings; }
    Rows *bars() { return &m_bars; }
    /// Returns one name for each different curve.
    static QStringList easeNames();

    Q_INVOKABLE void togglePaused();
    Q_INVOKABLE void scrub(double phase);
    Q_INVOKABLE void complete();
    Q_INVOKABLE void kill();
    Q_INVOKABLE void replay();
    /// Returns false, and changes nothing, if the text is not a value for that setting.
    Q_INVOKABLE bool edit(const QString &setting, const QString &text);
    Q_INVOKABLE void copyAsQml() const;
    Q_INVOKABLE void copyAsCpp() const;

Q_SIGNALS:
    void curveChanged();

private:
    struct Setting {
        QString name, value;
        Rows::Id id() const { return qHash(name); }
    };
    struct Bar {
        Rows::Id number;
        InspectedMotion timeline;
        Rows::Id id() const { return number; }
        TimelineItem item() const { return timeline.item(int(number)); }
        QString label() const;
    };

    void look() override;
    template <class Action>
    void act(Action action);
    void traceCurve();

    InspectedMotion m_motion;
    std::shared_ptr<void> m_keptCallbacks; ///< Keeps a script's callbacks for a replay.
    RowsOf<Setting> m_settings;
    RowsOf<Bar> m_bars;
    QList<qreal> m_curve;
};

} // namespace waggle::inspector
