#include "mixer/mixer_data.h"

namespace waggle {

Mixer::Mixer(QObject *parent) : QObject(parent), d(new detail::MixerData)
{
    d->q = this;
}

Mixer::~Mixer()
{
    d->q = nullptr;
    d->interrupt();
}

QObject *Mixer::target() const
{
    return d->target();
}

void Mixer::setTarget(QObject *target)
{
    if (target == d->target())
        return;
    d->setTarget(target);
    Q_EMIT targetChanged();
}

void Mixer::setClips(const QList<Clip> &clips)
{
    auto own = std::make_unique<ClipLibrary>();
    own->add(clips);
    d->setClips(std::move(own));
}

bool Mixer::isUnscaled() const
{
    return d->isUnscaled();
}

void Mixer::setUnscaled(bool unscaled)
{
    if (unscaled == d->isUnscaled())
        return;
    d->setUnscaled(unscaled);
    Q_EMIT unscaledChanged();
}

MixLayer *Mixer::addLayer(const QString &clip, Location where)
{
    auto *layer = new MixLayer(this);
    detail::MixLayerData::of(*layer).declaredAt = where;
    d->addLayer(detail::MixLayerData::of(*layer));
    layer->setClip(clip);
    return layer;
}

QList<MixLayer *> Mixer::layers() const
{
    QList<MixLayer *> all;
    for (const detail::Ref<detail::MixLayerData> &layer : d->layers())
        all.append(static_cast<MixLayer *>(layer->q));
    return all;
}

void Mixer::send(const QString &event)
{
    d->send(event);
}

void Mixer::update(Seconds dt)
{
    d->timebase->wake();
    d->advance(std::isfinite(dt.count()) ? std::max(dt.count(), 0.0) : 0);
}

} // namespace waggle
