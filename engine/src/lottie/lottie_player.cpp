#include "lottie/lottie_data.h"
#include "sprite/play_options.h"

#include <QPainter>

namespace waggle {

using detail::LottieData;

LottiePlayer::LottiePlayer(const LottieFile &file, const LottieConfig &config, QObject *parent,
                           Location where)
    : Playable(new LottieData, parent)
{
    setFile(file, config, where);
}

LottieFile LottiePlayer::file() const
{
    return LottieData::of(*this).look.file();
}

void LottiePlayer::setFile(const LottieFile &file, const LottieConfig &config, Location where)
{
    const detail::Ref<LottieData> playback = &LottieData::of(*this);
    const QString name = config.animation.isEmpty() ? LottieData::wholeFile() : config.animation;
    playback->setFile(file, config.animations, name, where);
    if (!file.isNull() && !playback->clipNames().contains(name))
        detail::warn(detail::Topic::Sprite, where,
                     detail::unknownName("animation", name, playback->clipNames()));
    playback->look.warnOfFaults(where);
}

QStringList LottiePlayer::animations() const
{
    return d->clipNames();
}

bool LottiePlayer::play(const QString &name, const PlayOptions &options, Location where)
{
    if (animations().contains(name))
        LottieData::of(*this).setHeld(false);
    return detail::playWith(*d, name, options, where);
}

double LottiePlayer::frame() const
{
    d->timebase->catchUp();
    return LottieData::of(*this).frame();
}

double LottiePlayer::progress() const
{
    d->timebase->catchUp();
    return LottieData::of(*this).progress();
}

void LottiePlayer::setProgress(double progress)
{
    if (std::isnan(progress))
        return detail::warn(detail::Topic::Sprite, {}, "a Lottie animation's progress must be a number");
    LottieData::of(*this).seek(std::clamp(progress, 0.0, 1.0));
}

double LottiePlayer::speed() const
{
    return LottieData::of(*this).speed;
}

void LottiePlayer::setSpeed(double speed)
{
    if (!std::isfinite(speed) || speed < 0)
        return detail::warn(detail::Topic::Sprite, d->where,
                            "a Lottie animation's speed must be finite and not negative; use play(name, "
                            "{ backward: true })");
    d->timebase->wake();
    if (std::exchange(LottieData::of(*this).speed, speed) != speed)
        Q_EMIT speedChanged();
}

bool LottiePlayer::isEssential() const
{
    return LottieData::of(*this).isEssential;
}

void LottiePlayer::setEssential(bool essential)
{
    d->timebase->wake();
    if (std::exchange(LottieData::of(*this).isEssential, essential) != essential)
        Q_EMIT essentialChanged();
}

QVariantMap LottiePlayer::colors() const
{
    return LottieData::of(*this).look.colors();
}

void LottiePlayer::setColors(const QVariantMap &colors)
{
    const detail::Ref<LottieData> playback = &LottieData::of(*this);
    playback->setValues(colors, slotValues());
    playback->look.warnOfFaults(playback->where);
}

QVariantMap LottiePlayer::slotValues() const
{
    return LottieData::of(*this).look.slotValues();
}

void LottiePlayer::setSlotValues(const QVariantMap &values)
{
    const detail::Ref<LottieData> playback = &LottieData::of(*this);
    playback->setValues(colors(), values);
    playback->look.warnOfFaults(playback->where);
}

void LottiePlayer::draw(QPainter &painter, const QRectF &target) const
{
    d->timebase->catchUp();
    const QTransform device = painter.deviceTransform();
    const detail::lottie::PlacedPicture picture = LottieData::of(*this).pictureIn(
        target, {device.m11(), device.m12(), device.m21(), device.m22(), device.dx(), device.dy()});
    if (picture.image.isNull())
        return;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(picture.toDevice.toTransform() * device.inverted(), true);
    painter.drawImage(0, 0, picture.image);
    painter.restore();
}

void LottiePlayer::connectNotify(const QMetaMethod &signal)
{
    const bool hadListeners = d->hasListeners;
    Playable::connectNotify(signal);
    if (d->hasListeners != hadListeners)
        d->timebase->wake();
}

} // namespace waggle
