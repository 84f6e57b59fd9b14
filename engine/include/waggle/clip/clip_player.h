#pragma once

#include <waggle/clip/clip.h>
#include <waggle/time/playable.h>

namespace waggle {

struct ClipOptions {
    std::optional<double> speed{}; ///< These two replace the clip's own.
    std::optional<Loop> loop{};
    bool restart = false; ///< Even if this clip is playing.
    Seconds blend{};      ///< Cross-fades from the pose at this moment.
    std::function<void()> onEnd{};
    /// Runs from the end, or turns the playing clip round where it is. It fires no events, and a clip that
    /// plays once ends at its start.
    bool backward = false;
};

/// The data of a node's `key` event, and of the event that has the key's own name.
struct KeyEvent {
    Clip clip;
    ClipEvent event;
};

/// Plays keyframe clips on one QObject. Its timing is always exact. Every Node2D has one; for another
/// object, see Engine::createClipPlayer().
class WAGGLE_EXPORT ClipPlayer : public waggle::Playable
{
    Q_OBJECT
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY targetChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool paused READ isPaused NOTIFY playingChanged)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY playingChanged)

public:
    /// A manual player, which knows no clips by name.
    explicit ClipPlayer(QObject *parent = nullptr);

    QObject *target() const;
    /// Applies from the next clip that starts.
    void setTarget(QObject *target);

    /// Writes the first pose and fires the events at 0. The clip that is playing goes on, unless `restart`.
    /// False, with a warning, if the engine has no clip of this name.
    bool play(const QString &name, const ClipOptions &options = {}, Location where = Location::current());
    void play(const Clip &clip, const ClipOptions &options = {}, Location where = Location::current());
    /// Forgets the clip, and leaves the pose as it is.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();

    /// True while paused too.
    bool isPlaying() const;
    bool isPaused() const;
    /// Within the cycle.
    Seconds time() const;
    double progress() const;
    /// These three show another moment of the current clip at once, and fire no events.
    void seek(Seconds time);
    void setTime(Seconds time) { seek(time); }
    void setProgress(double progress);
    /// Of this play only. Negative runs backward, and fires no events.
    double speed() const;
    void setSpeed(double speed);

Q_SIGNALS:
    void keyEvent(const QString &name, const QVariant &data);
    /// A clip that plays once has reached its end.
    void ended(const QString &name);
    void targetChanged();
    void playingChanged();
    void progressChanged();
};

} // namespace waggle
