#pragma once

#include "declarative/declared_run.h"
#include "script/object_list.h"
#include "tween/timeline_motion.h"

namespace waggle::qml {

class ClipStep;
class DeclaredCue;

/// `TweenTimeline`. It builds a timeline from its children for each start(). `progress` and `reversed` move
/// the timeline that it has. If its children have changed, they build a new one at the same position.
class DeclaredTimeline : public waggle::qml::DeclaredRun
{
    Q_OBJECT
    QML_NAMED_ELEMENT(TweenTimeline)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(bool reversed READ isReversed WRITE setReversed NOTIFY reversedChanged)
    Q_PROPERTY(double repeat MEMBER m_repeat NOTIFY optionsChanged)
    Q_PROPERTY(QVariant repeatDelay MEMBER m_repeatDelay NOTIFY optionsChanged)
    Q_PROPERTY(bool yoyo MEMBER m_yoyo NOTIFY optionsChanged)
    Q_PROPERTY(QVariant timing MEMBER m_timing NOTIFY optionsChanged)

public:
    explicit DeclaredTimeline(QObject *parent = nullptr) : DeclaredRun(parent) {}

    QQmlListProperty<QObject> data() { return m_data.property(this); }
    double progress() const { return m_progress; }
    void setProgress(double progress);
    bool isReversed() const { return m_reversed; }
    void setReversed(bool reversed);

    /// Plays from the current position toward the end that `reversed` names.
    Q_INVOKABLE void play();

    void componentComplete() override;
    void addTo(detail::Sequence &sequence) override;

Q_SIGNALS:
    void progressChanged();
    void reversedChanged();

private:
    void launch(Cause cause) override;
    void finishCreation() override;
    void followTarget() override {}
    void followOptions() override;
    void followDeclaration() override;
    void reportRepeat() override;
    void reportUpdate() override;

    TimelineOptions options() const;
    void addChildren(detail::Sequence &sequence) const;
    void addCue(detail::Sequence &sequence, DeclaredCue &cue) const;
    void addClip(detail::Sequence &sequence, const ClipStep &step) const;
    bool build(bool putsBack);
    bool showProgress();
    void playOn(bool isCorrection);
    void noteProgress(double progress);

    ObjectList<QObject> m_data;
    Ref<detail::TimelineMotion> m_built;
    QVariant m_repeatDelay, m_timing;
    double m_repeat = 0;
    double m_progress = 0;
    bool m_yoyo = false;
    bool m_reversed = false;
    bool m_hasDirection = false; ///< `reversed` has been given, even as false.
    bool m_isStale = false;      ///< The declaration has changed since m_built was made.
    bool m_isSteered = false;    ///< `progress` or `reversed` has moved it since the last start().
    bool m_isSought = false;     ///< It is at the position that `progress` gave it.
    bool m_isPosing = false;     ///< What changes now may be an effect of its own writes.
};

} // namespace waggle::qml
