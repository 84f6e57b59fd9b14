#pragma once

#include <waggle/core/export.h>

#include <QList>
#include <QObject>

namespace waggle {

namespace detail {
class SpanSet;
}

/// A stretch of an animation, such as the hit frames of an attack. Every entered() has its exited(): also
/// when one tick jumps the whole span, when the animation is interrupted, and when its node is removed.
/// Give it to a state of an Animator, or to Playable::addSpan().
class WAGGLE_EXPORT Span : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QList<int> frames READ frames WRITE setFrames NOTIFY rangeChanged)
    Q_PROPERTY(QList<qreal> progress READ progress WRITE setProgress NOTIFY rangeChanged)
    Q_PROPERTY(QString clip READ clip WRITE setClip NOTIFY rangeChanged)
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)

public:
    explicit Span(QObject *parent = nullptr) : QObject(parent) {}

    /// The first and the last position in the animation, both included; or just one.
    QList<int> frames() const { return m_frames; }
    void setFrames(const QList<int> &range);

    /// Instead of frames: where it begins and ends, from 0 to 1.
    QList<qreal> progress() const { return m_progress; }
    void setProgress(const QList<qreal> &range);

    /// With Playable::addSpan(), the one animation that it applies to. Empty means all.
    QString clip() const { return m_clip; }
    void setClip(const QString &name);

    bool isActive() const { return m_active; }

Q_SIGNALS:
    void entered();
    void exited();
    void activeChanged();
    void rangeChanged();

private:
    friend class detail::SpanSet;
    void setActive(bool active);

    QList<int> m_frames;
    QList<qreal> m_progress;
    QString m_clip;
    bool m_active = false;
};

} // namespace waggle
