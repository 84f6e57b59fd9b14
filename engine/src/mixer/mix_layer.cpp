#include "mixer/mix_layer_data.h"

namespace waggle {

using detail::MixLayerData;

namespace {

/// Whether that was a change.
bool setLayerNumber(const MixLayer &layer, double MixLayerData::*setting, double value, const char *name)
{
    MixLayerData &data = MixLayerData::of(layer);
    if (!std::isfinite(value))
        warn(detail::Topic::Clip, data.declaredAt, QString("a layer's %1 must be finite").arg(name));
    if (!std::isfinite(value) || data.*setting == value)
        return false;
    data.prepareChange();
    data.*setting = value;
    return true;
}

} // namespace

MixLayer::MixLayer(QObject *parent) : Playable(new MixLayerData, parent) {}

void MixLayer::setClip(const QString &name)
{
    MixLayerData::of(*this).setClip(name);
}

void MixLayer::setBlendSpace(BlendSpace *space)
{
    MixLayerData::of(*this).setBlendSpace(space);
}

void MixLayer::setAnimator(Animator *animator)
{
    MixLayerData::of(*this).setGraph(animator ? detail::dataOf(*animator) : nullptr);
}

Animator *MixLayer::animator() const
{
    const detail::AnimatorData *graph = MixLayerData::of(*this).graph();
    return graph ? graph->q : nullptr;
}

Seconds MixLayer::blend() const
{
    return Seconds(MixLayerData::of(*this).blend);
}

void MixLayer::setBlend(Seconds time)
{
    if (setLayerNumber(*this, &MixLayerData::blend, time.count(), "blend"))
        Q_EMIT blendChanged();
}

double MixLayer::speed() const
{
    return MixLayerData::of(*this).speed;
}

void MixLayer::setSpeed(double speed)
{
    if (setLayerNumber(*this, &MixLayerData::speed, speed, "speed"))
        Q_EMIT speedChanged();
}

double MixLayer::weight() const
{
    return MixLayerData::of(*this).weight;
}

void MixLayer::setWeight(double weight)
{
    if (setLayerNumber(*this, &MixLayerData::weight, weight, "weight"))
        Q_EMIT weightChanged();
}

bool MixLayer::isAdditive() const
{
    return MixLayerData::of(*this).isAdditive;
}

void MixLayer::setAdditive(bool additive)
{
    if (additive == isAdditive())
        return;
    MixLayerData::of(*this).prepareChange();
    MixLayerData::of(*this).isAdditive = additive;
    Q_EMIT additiveChanged();
}

QStringList MixLayer::mask() const
{
    return MixLayerData::of(*this).mask();
}

void MixLayer::setMask(const QStringList &paths)
{
    if (paths == mask())
        return;
    MixLayerData::of(*this).setMask(paths);
    Q_EMIT maskChanged();
}

Seconds MixLayer::time() const
{
    d->timebase->catchUp();
    return Seconds(MixLayerData::of(*this).time());
}

double MixLayer::progress() const
{
    d->timebase->catchUp();
    return MixLayerData::of(*this).progress();
}

void MixLayer::seek(Seconds time)
{
    MixLayerData::of(*this).seekRequested(time.count(), true);
}

void MixLayer::setProgress(double progress)
{
    MixLayerData::of(*this).seekRequested(progress, false);
}

QVariantMap MixLayer::shares() const
{
    return MixLayerData::of(*this).shares();
}

} // namespace waggle
