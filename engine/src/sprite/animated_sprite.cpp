#include "player/player_host.h"
#include "sprite/frame_geometry.h"
#include "sprite/play_options.h"
#include "sprite/sprite_data.h"

#include <QPainter>

namespace waggle {

using detail::SpriteData;

namespace {

void setFlip(AnimatedSprite &sprite, Qt::Orientation axis, bool flip)
{
    const detail::Ref<SpriteData> playback = &SpriteData::of(sprite);
    if (playback->flips.testFlag(axis) == flip)
        return;
    playback->flips.setFlag(axis, flip);
    playback->tellHosts(false);
    if (playback->q)
        Q_EMIT sprite.flipChanged();
}

} // namespace

AnimatedSprite::AnimatedSprite(const SpriteSheet &sheet, const SpriteConfig &config, QObject *parent,
                               Location where)
    : Playable(new SpriteData, parent)
{
    setSheet(sheet, config, where);
}

SpriteSheet AnimatedSprite::sheet() const
{
    return SpriteData::of(*this).sheet;
}

void AnimatedSprite::setSheet(const SpriteSheet &sheet, const SpriteConfig &config, Location where)
{
    SpriteData::of(*this).configure(sheet, config, false, where);
}

QStringList AnimatedSprite::animations() const
{
    return d->clipNames();
}

bool AnimatedSprite::play(const QString &name, const PlayOptions &options, Location where)
{
    return detail::playWith(*d, name, options, where);
}

int AnimatedSprite::frame() const
{
    return SpriteData::of(*this).frame;
}

void AnimatedSprite::setFrame(int index)
{
    SpriteData::of(*this).setFrame(index);
}

int AnimatedSprite::frameCount() const
{
    return int(SpriteData::of(*this).sheet.frames().size());
}

QString AnimatedSprite::frameName() const
{
    const Frame *drawn = SpriteData::of(*this).drawing();
    return drawn ? drawn->name : QString();
}

void AnimatedSprite::setFrameName(const QString &name)
{
    if (const int index = sheet().indexOf(name); index >= 0)
        SpriteData::of(*this).haltOn(index);
    else
        detail::warn(detail::Topic::Sprite, d->where, detail::unknownFrame(name, sheet()));
}

Seconds AnimatedSprite::time() const
{
    d->timebase->catchUp();
    return Seconds(SpriteData::of(*this).time());
}

double AnimatedSprite::progress() const
{
    const double duration = SpriteData::of(*this).duration();
    return duration > 0 ? std::min(time().count() / duration, 1.0) : 0;
}

void AnimatedSprite::seek(Seconds time)
{
    SpriteData::of(*this).seek(time.count());
}

void AnimatedSprite::setProgress(double progress)
{
    seek(Seconds(progress * SpriteData::of(*this).duration()));
}

bool AnimatedSprite::flipX() const
{
    return SpriteData::of(*this).flips.testFlag(Qt::Horizontal);
}

void AnimatedSprite::setFlipX(bool flip)
{
    setFlip(*this, Qt::Horizontal, flip);
}

bool AnimatedSprite::flipY() const
{
    return SpriteData::of(*this).flips.testFlag(Qt::Vertical);
}

void AnimatedSprite::setFlipY(bool flip)
{
    setFlip(*this, Qt::Vertical, flip);
}

double AnimatedSprite::speed() const
{
    return SpriteData::of(*this).speed;
}

void AnimatedSprite::setSpeed(double speed)
{
    if (!std::isfinite(speed) || speed < 0) {
        detail::warn(detail::Topic::Sprite, d->where, "a sprite's speed must be finite and not negative");
        return;
    }
    d->timebase->wake();
    if (std::exchange(SpriteData::of(*this).speed, speed) != speed)
        Q_EMIT speedChanged();
}

QSizeF AnimatedSprite::size() const
{
    return SpriteData::of(*this).box;
}

QRectF AnimatedSprite::slice(const QString &name) const
{
    const SpriteData &playback = SpriteData::of(*this);
    const Frame *drawn = playback.drawing();
    const std::optional<QRect> bounds = drawn ? playback.sheet.slice(name, playback.frame) : std::nullopt;
    if (!bounds)
        return {};
    const QRectF inBox = playback.frameToBox(*drawn).map(QRectF(*bounds));
    return playback.host() ? playback.host()->spriteToWorld().mapRect(inBox) : inBox;
}

void AnimatedSprite::draw(QPainter &painter, const QRectF &target) const
{
    const SpriteData &playback = SpriteData::of(*this);
    if (const Frame *drawn = playback.drawing()) {
        const detail::Affine placement = playback.frameToBox(*drawn) * detail::fit(playback.box, target);
        playback.sheet.drawFrame(painter, playback.frame, placement.map(QRectF({}, drawn->size)),
                                 playback.flips);
    }
}

} // namespace waggle
