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
    size_t keyCount = 0;
    for (const Track &track : spec.tracks) {
        if (const auto *keyed = std::get_if<PropertyTrack>(&track))
            keyCount += keyed->keys.size();
    }
    m_keys.reserve(keyCount); // The curves point into it.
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
        for (qsizetype i = 0; i < keys.size(); ++i) {
            const bool isLast = i + 1 == keys.size();
            const Ease *ease = isLast || keyed->hold ? nullptr : easeAfter(keys, i);
            const double number = keys[i].value.parts[0];
            const double rise = isLast ? 0 : keys[i + 1].value.parts[0] - number;
            m_keys.push_back({keys[i].t, number, std::isfinite(rise) ? rise : 0, ease});
            m_isPlain = m_isPlain && !keyed->hold && keys[i].value.kind == Quantity::Kind::Number
                        && !(ease && EaseTable::isUserCode(*ease));
        }
        curve = {&keys, std::span(m_keys).last(keys.size())};
        curve.holds = keyed->hold;
        curve.isTimedAsPrevious =
            std::ranges::equal(curve.keys, previous.keys, [](const BakedKey &a, const BakedKey &b) {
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
        if (curve.holds) {
            pose.append(Quantity(position.key));
            continue;
        }
        const Keyframe *key = &curve.source->at(qsizetype(position.key));
        pose.append(key->value.kind == Quantity::Kind::Number ? Quantity(numberAt(curve, position))
                    : position.share == 0                     ? key[0].value
                                          : mix(key[0].value, key[1].value, position.share));
    }
    return pose;
}

void BakedClip::mixFrom(std::span<const Quantity> start, Pose &pose, double share) const
{
    for (size_t i = 0; i < start.size(); ++i) {
        if (Quantity &value = pose[qsizetype(i)]; value.kind == start[i].kind && !m_curves[i].holds)
            value = mix(start[i], value, share);
    }
}

} // namespace waggle::detail
