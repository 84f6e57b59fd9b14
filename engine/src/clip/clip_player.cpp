#include "clip/clip_playback.h"
#include "player/player_host.h"

namespace waggle {

using detail::ClipPlayback;

ClipPlayer::ClipPlayer(QObject *parent) : Playable(new ClipPlayback, parent) {}

QObject *ClipPlayer::target() const
{
    return ClipPlayback::of(*this).target;
}

void ClipPlayer::setTarget(QObject *target)
{
    d->timebase->wake(); // The new target may go at another pace.
    if (std::exchange(ClipPlayback::of(*this).target, target) == target)
        return;
    if (detail::PlayerHost *host = d->host())
        host->workChanged();
    Q_EMIT targetChanged();
}

bool ClipPlayer::play(const QString &name, const ClipOptions &options, Location where)
{
    const Clip found = ClipPlayback::of(*this).find(name, where);
    play(found, options, where);
    return !found.isNull();
}

void ClipPlayer::play(const Clip &clip, const ClipOptions &options, Location where)
{
    ClipPlayback &playback = ClipPlayback::of(*this);
    if (!clip.isNull() && (options.restart || !playback.isPlaying() || playback.clip != clip.name()))
        playback.start(clip, options, {}, where);
}

void ClipPlayer::stop()
{
    d->stop();
}

void ClipPlayer::pause()
{
    ClipPlayback::of(*this).setPaused(true);
}

void ClipPlayer::resume()
{
    ClipPlayback::of(*this).setPaused(false);
}

bool ClipPlayer::isPlaying() const
{
    return ClipPlayback::of(*this).isPlaying();
}

bool ClipPlayer::isPaused() const
{
    return ClipPlayback::of(*this).isPaused();
}

Seconds ClipPlayer::time() const
{
    const Clip &current = ClipPlayback::of(*this).current();
    return current.isNull() ? Seconds() : current.spec().duration * progress();
}

double ClipPlayer::progress() const
{
    return ClipPlayback::of(*this).progress();
}

double ClipPlayer::speed() const
{
    return ClipPlayback::of(*this).speed();
}

void ClipPlayer::setSpeed(double speed)
{
    ClipPlayback::of(*this).setSpeed(speed);
}

} // namespace waggle
