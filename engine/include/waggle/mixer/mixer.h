#pragma once

#include <waggle/clip/clip.h>
#include <waggle/mixer/mix_layer.h>

namespace waggle {

namespace detail {
class MixerData;
}

/// Mixes keyframe clips over an object and its parts. Each frame starts from the rest pose and applies the
/// layers in order. See Engine::createMixer().
class WAGGLE_EXPORT Mixer : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY targetChanged)
    Q_PROPERTY(bool unscaled READ isUnscaled WRITE setUnscaled NOTIFY unscaledChanged)

public:
    /// A manual mixer, which knows only the clips from setClips().
    explicit Mixer(QObject *parent = nullptr);
    ~Mixer() override;

    QObject *target() const;
    /// The target before goes back to rest in the next frame.
    void setTarget(QObject *target);
    /// Its own clips, which hide the engine's of the same names. What is playing takes the new definition,
    /// and keeps its place.
    void setClips(const QList<Clip> &clips);
    /// It runs on real time.
    bool isUnscaled() const;
    void setUnscaled(bool unscaled);

    /// A new layer over the others, and a child of the mixer. Delete it to remove it.
    MixLayer *addLayer(const QString &clip = {}, Location where = Location::current());
    /// The lowest first.
    QList<MixLayer *> layers() const;

    /// Passes an event to the animator of every layer, as Node2D::send() on the target does.
    Q_INVOKABLE void send(const QString &event);
    /// Advances by hand, and writes the pose. Not needed for a mixer that an engine made.
    void update(Seconds dt);

Q_SIGNALS:
    void keyEvent(const QString &name, const QVariant &data);
    /// A clip that plays once has reached its end.
    void ended(const QString &name);
    void targetChanged();
    void unscaledChanged();

private:
    friend struct detail::Access;
    detail::Ref<detail::MixerData> d;
};

} // namespace waggle
