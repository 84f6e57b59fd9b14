#pragma once

#include "core/access.h"
#include "time/agenda.h"

#include <waggle/clip/clip.h>

#include <span>

namespace waggle::detail {

/// A value for each track of a clip. Those of function and frame tracks are not used.
using Pose = QVarLengthArray<Quantity, 8>;

/// A moment, as a share of the way from one key to the next. At or outside a key the share is 0.
struct KeyPosition {
    size_t key = 0;
    double share = 0;
};

/// Where `t` lies among keys that are in order of time. There is at least one.
template <class Key>
KeyPosition findAmongKeys(std::span<const Key> keys, double t)
{
    const auto next = std::upper_bound(keys.begin(), keys.end(), t + instant,
                                       [](double time, const Key &key) { return time < key.t; });
    if (next == keys.begin())
        return {};
    const auto previous = std::prev(next);
    const bool isBetween = next != keys.end() && t > previous->t;
    return {size_t(previous - keys.begin()), isBetween ? (t - previous->t) / (next->t - previous->t) : 0};
}

/// The ease of the way from this key to the next, or null for a straight line.
inline const Ease *easeAfter(const QList<Keyframe> &keys, size_t key)
{
    const std::optional<Ease> &own = keys[qsizetype(key)].ease;
    const std::optional<Ease> &ease = keys[qsizetype(key) + 1].ease ? keys[qsizetype(key) + 1].ease : own;
    return ease ? &*ease : nullptr;
}

/// The keys of a clip, laid out for sampling. It is made once, and shared by all who play the clip.
class WAGGLE_EXPORT BakedClip
{
public:
    /// It refers into the tracks, which must stay as they are.
    explicit BakedClip(const ClipSpec &spec);
    static const BakedClip &of(const Clip &clip) { return *dataOf(clip)->baked; }

    double duration() const { return m_duration; }
    /// The distance, in durations, within which a moment counts as reached.
    double slack() const { return std::min(instant / m_duration, 0.25); }
    /// Whether every track is a curve of numbers, and no ease is the user's own function.
    bool isPlain() const { return m_isPlain; }

    /// It runs user code unless isPlain().
    Pose sample(double phase) const;
    /// For a plain clip: calls `take(track, number)` for each track.
    template <class Take>
    void sampleNumbers(double phase, Take take) const
    {
        KeyPosition position;
        for (int track = 0; const Curve &curve : m_curves) {
            if (!curve.isTimedAsPrevious)
                position = positionIn(curve, phase);
            take(track++, numberAt(curve, position));
        }
    }

private:
    struct BakedKey {
        double t;
        double number;
        const Ease *easeAfter;
    };
    struct Curve {
        const QList<Keyframe> *source = nullptr; ///< Null for a track without keys.
        quint32 firstKey = 0;
        quint32 keyCount = 0;
        /// It has the times and eases of the track before it, as y often has those of x.
        bool isTimedAsPrevious = false;
    };

    std::span<const BakedKey> keysOf(const Curve &curve) const
    {
        return {m_keys.data() + curve.firstKey, curve.keyCount};
    }
    /// With the ease applied.
    KeyPosition positionIn(const Curve &curve, double phase) const
    {
        KeyPosition position = findAmongKeys(keysOf(curve), phase);
        if (const Ease *ease = keysOf(curve)[position.key].easeAfter; ease && position.share > 0)
            position.share = (*ease)(position.share);
        return position;
    }
    double numberAt(const Curve &curve, KeyPosition position) const
    {
        const BakedKey *key = &keysOf(curve)[position.key];
        return position.share == 0   ? key[0].number
               : position.share == 1 ? key[1].number
                                     : key[0].number + (key[1].number - key[0].number) * position.share;
    }

    std::vector<Curve> m_curves; ///< One for each track.
    std::vector<BakedKey> m_keys;
    double m_duration;
    bool m_isPlain = true;
};

/// Moves `pose` back toward `start`, so that `share` of the way from `start` remains.
void mixFrom(std::span<const Quantity> start, Pose &pose, double share);

} // namespace waggle::detail
