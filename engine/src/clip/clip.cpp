#include <waggle/clip/clip.h>

#include "clip/baked_clip.h"
#include "clip/crossing.h"
#include "clip/track_binding.h"
#include "property/arithmetic.h"
#include "property/ease_table.h"
#include "time/agenda.h"

namespace waggle {

using detail::instant;

namespace {

QString kindOfKey(const Keyframe &key)
{
    if (!key.held.isValid())
        return detail::kindName(key.value.kind);
    return key.held.typeId() == QMetaType::Bool ? "a boolean" : "a text";
}

} // namespace

Result<Clip> normalizeClip(const QString &name, ClipSpec spec, Location where)
{
    const auto refuse = [&](const QString &field, const QString &cause) {
        return Error{.place = QString("clip \"%1\", %2").arg(name, field), .cause = cause};
    };
    if (!std::isfinite(spec.duration.count()) || spec.duration.count() <= 0)
        return refuse("duration", "a clip needs a duration above 0");
    if (!std::isfinite(spec.speed))
        return refuse("speed", "it must be finite");

    const auto isOutside = [](double share) { return share < 0 || share > 1; };
    bool isClamped = false;
    for (qsizetype i = 0; i < spec.tracks.size(); ++i) {
        const QString place = QString("tracks[%1]").arg(i);
        if (const auto *frames = std::get_if<FrameTrack>(&spec.tracks[i]);
            frames && std::min(frames->from, frames->to.value_or(0)) < 0)
            return refuse(place, "frames count from 0");
        auto *track = std::get_if<PropertyTrack>(&spec.tracks[i]);
        if (!track)
            continue;
        for (Keyframe &key : track->keys) {
            if (key.time) {
                key.t = *key.time / spec.duration;
                key.time = std::clamp(*key.time, Seconds(), spec.duration);
            }
            isClamped = isClamped || isOutside(key.t);
            track->hold = track->hold || key.held.isValid();
        }
        Result<QList<Keyframe>> keys = normalizeKeys(track->keys);
        if (!keys)
            return refuse(place + '.' + keys.error().place, keys.error().cause);
        track->keys = *std::move(keys);
        for (const Keyframe &key : std::as_const(track->keys))
            detail::checkEase(key.ease.value_or(Ease()), detail::Topic::Clip, where);
    }

    for (qsizetype i = 0; i < spec.events.size(); ++i) {
        ClipEvent &event = spec.events[i];
        if (event.name.isEmpty() || !std::isfinite(event.at))
            return refuse(QString("events[%1]").arg(i), "an event needs a name, and an `at` from 0 to 1");
        isClamped = isClamped || isOutside(event.at);
        event.at = std::clamp(event.at, 0.0, 1.0);
    }
    if (isClamped)
        detail::warn(detail::Topic::Clip, where,
                     QString("clip \"%1\": `t` and `at` are shares of the duration, and are clamped to 0..1")
                         .arg(name));
    std::stable_sort(spec.events.begin(), spec.events.end(),
                     [](const ClipEvent &a, const ClipEvent &b) { return a.at < b.at; });

    auto data = std::make_shared<Clip::Data>(Clip::Data{name, std::move(spec)});
    data->baked = std::make_shared<const detail::BakedClip>(data->spec);
    Clip clip;
    clip.d = std::move(data);
    return clip;
}

Result<QList<Keyframe>> normalizeKeys(QList<Keyframe> keys)
{
    for (qsizetype i = 0; i < keys.size(); ++i) {
        Keyframe &key = keys[i];
        const Keyframe &first = keys.first();
        if (!std::isfinite(key.t) || !detail::isFinite(key.value))
            return Error{.place = QString("keys[%1]").arg(i), .cause = "its time and value must be finite"};
        if (key.held.isValid() && key.held.typeId() != QMetaType::Bool
            && key.held.typeId() != QMetaType::QString)
            return Error{.place = QString("keys[%1]").arg(i), .cause = "`held` must be a QString or a bool"};
        if (key.value.kind != first.value.kind || key.held.typeId() != first.held.typeId())
            return Error{
                .place = QString("keys[%1]").arg(i),
                .cause = QString("it is %1, but the first key is %2").arg(kindOfKey(key), kindOfKey(first))};
        key.t = std::clamp(key.t, 0.0, 1.0);
    }
    std::stable_sort(keys.begin(), keys.end(),
                     [](const Keyframe &a, const Keyframe &b) { return a.t < b.t; });
    return keys;
}

Quantity sampleKeys(const QList<Keyframe> &keys, double t)
{
    if (keys.isEmpty())
        return {};
    const auto [index, share] = detail::findAmongKeys(std::span(keys.data(), keys.size()), t);
    const Keyframe *key = &keys[qsizetype(index)];
    if (share == 0)
        return key->value;
    const Ease *ease = detail::easeAfter(keys, index);
    return detail::mix(key[0].value, key[1].value, ease ? (*ease)(share) : share);
}

double clipPhase(double u, Loop loop)
{
    switch (loop) {
    case Loop::Repeat:
        return u - std::floor(u);
    case Loop::PingPong:
        return std::abs(std::remainder(u, 2));
    case Loop::Once:
        break;
    }
    return std::clamp(u, 0.0, 1.0);
}

QList<ClipEvent> eventsBetween(const QList<ClipEvent> &events, double fromU, double toU, Loop loop)
{
    QList<ClipEvent> crossed;
    int passes = 0;
    detail::walkPasses(
        events, fromU, toU, loop, instant,
        [&](const ClipEvent &event) {
            crossed.append(event);
            return crossed.size() < detail::maxEvents;
        },
        [&](double, bool) { return ++passes <= 2 * detail::maxEvents; });
    return crossed;
}

ClipPose evalClip(const Clip &clip, Seconds time)
{
    ClipPose pose;
    if (clip.isNull())
        return pose;
    const ClipSpec &spec = clip.spec();
    pose.u = time / spec.duration;
    pose.done = spec.loop == Loop::Once && time >= spec.duration - Seconds(instant);
    pose.phase = pose.done ? 1 : clipPhase(pose.u, spec.loop);
    for (const Track &track : spec.tracks) {
        const auto *keyed = std::get_if<PropertyTrack>(&track);
        if (!keyed)
            continue;
        const QString name = detail::fullNameOf(*keyed);
        if (!keyed->hold || keyed->keys.isEmpty()) {
            pose.values.append({name, sampleKeys(keyed->keys, pose.phase)});
            continue;
        }
        const std::span keys(keyed->keys.data(), keyed->keys.size());
        const Keyframe &key = keys[detail::findAmongKeys(keys, pose.phase).key];
        if (key.held.isValid())
            pose.held.append({name, key.held});
        else
            pose.values.append({name, key.value});
    }
    return pose;
}

} // namespace waggle
