#include "clip/baked_clip.h"

#include "property/arithmetic.h"
#include "property/ease_table.h"

namespace waggle::detail {
namespace {

bool isSameCurve(const Ease *a, const Ease *b)
{
    return a && b ? !a->name().isEmpty() && a->name() == b->name() : a == b;
}

} // namespace

BakedClip::BakedClip(const ClipSpec &spec) : m_duration(spec.duration.count())
{
    m_curves.reserve(spec.tracks.size());
    for (const Track &track : spec.tracks) {
        const Curve previous = m_curves.empty() ? Curve() : m_curves.back();
        Curve &curve = m_curves.emplace_back();
        const auto *keyed = std::get_if<PropertyTrack>(&track);
        if (!keyed || keyed->keys.isEmpty()) {
            m_isPlain = false;
            continue;
        }
        const QList<Keyframe> &keys = keyed->keys;
        curve = {&keys, quint32(m_keys.size()), quint32(keys.size())};
        for (size_t i = 0; const Keyframe &key : keys) {
            const Ease *ease = i + 1 < curve.keyCount ? easeAfter(keys, i) : nullptr;
            m_keys.push_back({key.t, key.value.parts[0], ease});
            m_isPlain = m_isPlain && key.value.kind == Quantity::Kind::Number
                        && !(ease && EaseTable::isUserCode(*ease));
            ++i;
        }
        curve.isTimedAsPrevious =
            std::ranges::equal(keysOf(curve), keysOf(previous), [](const BakedKey &a, const BakedKey &b) {
                return a.t == b.t && isSameCurve(a.easeAfter, b.easeAfter);
            });
    }
}

Pose BakedClip::sample(double phase) const
{
    Pose pose;
    KeyPosition position;
    for (const Curve &curve : m_curves) {
        if (!curve.source) {
            pose.append(Quantity());
            continue;
        }
        if (!curve.isTimedAsPrevious)
            position = positionIn(curve, phase);
        const Keyframe *key = &curve.source->at(qsizetype(position.key));
        pose.append(key->value.kind == Quantity::Kind::Number ? Quantity(numberAt(curve, position))
                    : position.share == 0                     ? key[0].value
                                          : mix(key[0].value, key[1].value, position.share));
    }
    return pose;
}

void mixFrom(std::span<const Quantity> start, Pose &pose, double share)
{
    for (size_t i = 0; i < start.size(); ++i) {
        if (Quantity &value = pose[qsizetype(i)]; value.kind == start[i].kind)
            value = mix(start[i], value, share);
    }
}

} // namespace waggle::detail
