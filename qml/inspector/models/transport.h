#pragma once

#include "models/draw_meter.h"
#include "models/pane.h"

#include <QElapsedTimer>

#include <array>

namespace waggle::inspector {

/// The engine's clock: its controls, what its frames cost, and why it is awake.
class Transport : public Pane, public Observer
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY changed)
    Q_PROPERTY(bool exact READ isExact WRITE setExact NOTIFY changed)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(waggle::inspector::Rows *figures READ figures CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *stages READ stages CONSTANT)
    Q_PROPERTY(waggle::inspector::Rows *activities READ activities CONSTANT)
    Q_PROPERTY(bool moreActivities MEMBER m_moreActivities NOTIFY changed)
    Q_PROPERTY(QList<qreal> frameTimes MEMBER m_shownTimes NOTIFY frameTimesChanged)

public:
    Transport(Scope &scope, QObject *parent);

    bool isPaused() const { return engine() && engine()->isPaused(); }
    void setPaused(bool paused);
    double timeScale() const { return engine() ? engine()->timeScale() : 1; }
    void setTimeScale(double scale);
    bool isExact() const { return engine() && engine()->timing() == Timing::Exact; }
    void setExact(bool exact);
    /// Pauses, and plays one sixtieth of a second.
    Q_INVOKABLE void step();

    Rows *figures() { return &m_figures; }
    Rows *stages() { return &m_stages; }
    Rows *activities() { return &m_activities; }

Q_SIGNALS:
    void frameTimesChanged();

private:
    static constexpr int stageCount = int(Stage::Camera) + 1;
    static constexpr int framesKept = 120;
    struct Frame {
        std::array<double, stageCount> milliseconds{};
        qint64 began = 0;
    };
    /// A row of any of the three lists.
    struct Line {
        Rows::Id number;
        QString name, value;
        double share = 0;
        Rows::Id id() const { return number; }
    };

    void look() override;
    void lookAtFrames();
    void lookAtFigures();
    void lookAtAgenda();
    void frameBegan() override;
    void stageEnded(Stage stage) override;
    Frame &latest(qint64 framesAgo = 0) { return m_frames[(m_frameCount - 1 - framesAgo) % framesKept]; }

    RowsOf<Line> m_figures, m_stages, m_activities;
    std::array<Frame, framesKept> m_frames;
    qint64 m_frameCount = 0;
    qint64 m_shownFrame = 0;
    DrawMeter m_drawing;
    QElapsedTimer m_clock;
    qint64 m_lap = 0;
    QList<qreal> m_shownTimes;
    QString m_status;
    bool m_moreActivities = false;
};

} // namespace waggle::inspector
