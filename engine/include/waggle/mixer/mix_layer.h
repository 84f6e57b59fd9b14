#pragma once

#include <waggle/animator/animator.h>

namespace waggle {

/// One layer of a Mixer. It plays a clip, a BlendSpace, or what the states of its Animator ask for.
class WAGGLE_EXPORT MixLayer : public waggle::Playable
{
    Q_OBJECT
    Q_PROPERTY(QString clip READ clip WRITE setClip NOTIFY clipChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(double weight READ weight WRITE setWeight NOTIFY weightChanged)
    Q_PROPERTY(bool additive READ isAdditive WRITE setAdditive NOTIFY additiveChanged)
    Q_PROPERTY(QStringList mask READ mask WRITE setMask NOTIFY maskChanged)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(QVariantMap shares READ shares NOTIFY progressChanged)

public:
    /// These two take effect in the next frame, and cross-fade by blend(). An empty name plays nothing, and a
    /// blend space plays in place of the clip. It stays the caller's.
    void setClip(const QString &name);
    void setBlendSpace(BlendSpace *space);
    /// The animator then plays on this layer, and hears the mixer's events. It stays the caller's.
    void setAnimator(Animator *animator);
    Animator *animator() const;

    /// How long a cross-fade lasts, unless a state or a transition says.
    Seconds blend() const;
    void setBlend(Seconds time);
    /// Multiplies the time of its clips, but not of a cross-fade. Negative runs backward, and fires no
    /// events.
    double speed() const;
    void setSpeed(double speed);
    /// 0 leaves what lies below, and 1 replaces it. A negative one counts as 0.
    double weight() const;
    void setWeight(double weight);
    /// It adds how far its clips are from the rest pose to what lies below.
    bool isAdditive() const;
    void setAdditive(bool additive);
    /// The paths of the parts that it moves, each with all below it. Empty means all.
    QStringList mask() const;
    void setMask(const QStringList &paths);

    /// Within the cycle of what it started last.
    Seconds time() const;
    double progress() const;
    /// These three show another moment at once, and fire no events.
    void seek(Seconds time);
    void setTime(Seconds time) { seek(time); }
    void setProgress(double progress);
    /// The share of each clip that it mixes, by name, with "" for playing nothing. They sum to 1.
    QVariantMap shares() const;

Q_SIGNALS:
    void blendChanged();
    void speedChanged();
    void weightChanged();
    void additiveChanged();
    void maskChanged();
    void progressChanged();

protected:
    friend class Mixer;
    explicit MixLayer(QObject *parent);
};

} // namespace waggle
