#include "clip/clip_player_data.h"
#include "player/player_host.h"

namespace waggle {

using detail::ClipPlayerData;

ClipPlayer::ClipPlayer(QObject *parent) : Playable(new ClipPlayerData, parent) {}

QObject *ClipPlayer::target() const
{
    return ClipPlayerData::of(*this).target;
}

void ClipPlayer::setTarget(QObject *target)
{
    d->timebase->wake(); // The new target may go at another pace.
    if (std::exchange(ClipPlayerData::of(*this).target, target) == target)
        return;
    if (detail::PlayerHost *host = d->host())
        host->workChanged();
    Q_EMIT targetChanged();
}

bool ClipPlayer::play(const QString &name, const ClipOptions &options, Location where)
{
    const Clip found = ClipPlayerData::of(*this).sources.find(name, where);
    play(found, options, where);
    return !found.isNull();
}

void ClipPlayer::play(const Clip &clip, const ClipOptions &options, Location where)
{
    ClipPlayerData &playback = ClipPlayerData::of(*this);
    if (clip.isNull())
        return;
    if (options.restart || !playback.isPlaying() || playback.clip != clip.name())
        playback.start(clip, options, {}, where);
    else
        playback.turn(options);
}

void ClipPlayer::stop()
{
    d->stop();
}

void ClipPlayer::pause()
{
    ClipPlayerData::of(*this).setPaused(true);
}

void ClipPlayer::resume()
{
    ClipPlayerData::of(*this).setPaused(false);
}

bool ClipPlayer::isPlaying() const
{
    return ClipPlayerData::of(*this).isPlaying();
}

bool ClipPlayer::isPaused() const
{
    return ClipPlayerData::of(*this).isPaused();
}

Seconds ClipPlayer::time() const
{
    return Seconds(ClipPlayerData::of(*this).time());
}

void ClipPlayer::seek(Seconds time)
{
    ClipPlayerData::of(*this).seekTime(time.count());
}

void ClipPlayer::setProgress(double progress)
{
    ClipPlayerData::of(*this).seek(progress);
}

double ClipPlayer::progress() const
{
    return ClipPlayerData::of(*this).progress();
}

double ClipPlayer::speed() const
{
    return ClipPlayerData::of(*this).speed();
}

void ClipPlayer::setSpeed(double speed)
{
    ClipPlayerData::of(*this).setSpeed(speed);
}

} // namespace waggle
