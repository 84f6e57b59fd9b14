#pragma once

#include "core/access.h"
#include "time/agenda.h"

#include <waggle/clip/clip.h>

#include <span>

namespace waggle::detail {

/// A value for each track of a clip. For a track that holds it is the index of a key, and those of function
/// and frame tracks are not used.
using Pose = QVarLengthArray<Quantity, 32>;

/// A moment, as a share of the way from one key to the next. At or outside a key the share is 0.
struct KeyPosition {
    size_t key = 0;
    double share = 0;
};

/// Where `t` lies among keys that are in order of time. There is at least one.
template <class Key>
Q_ALWAYS_INLINE KeyPosition findAmongKeys(std::span<const Key> keys, double t)
{
    // Most tracks have a few keys, for which a scan is quicker than bisection.
    constexpr size_t few = 8;
    const double reached = t + instant;
    size_t key = 0;
    if (keys.size() > few) {
        const auto isBefore = [](double time, const Key &next) { return time < next.t; };
        key = size_t(std::upper_bound(keys.begin() + 1, keys.end(), reached, isBefore) - keys.begin()) - 1;
    }
    while (key + 1 < keys.size() && keys[key + 1].t <= reached)
        ++key;
    const bool isBetween = key + 1 < keys.size() && t > keys[key].t;
    return {key, isBetween ? (t - keys[key].t) / (keys[key + 1].t - keys[key].t) : 0};
}

/// Returns the ease between this key and the next, or null for a straight line.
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
    Q_DISABLE_COPY_MOVE(BakedClip)
    ~BakedClip() = default;
    static const BakedClip &of(const Clip &clip) { return *dataOf(clip)->baked; }

    double duration() const { return m_duration; }
    /// The distance, in durations, within which a moment counts as reached.
    double slack() const { return std::min(instant / m_duration, 0.25); }
    /// Whether every track is a curve of numbers that does not hold, and no ease is the user's own function.
    bool isPlain() const { return m_isPlain; }

    /// It runs user code unless isPlain().
    Pose sample(double phase) const;
    /// Moves `pose` back toward `start`, so that `share` of the way from `start` remains. What holds stays.
    void mixFrom(std::span<const Quantity> start, Pose &pose, double share) const;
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
        double rise; ///< The difference to the next key's number.
        const Ease *easeAfter;
    };
    struct Curve {
        const QList<Keyframe> *source = nullptr; ///< Null for a track without keys.
        std::span<const BakedKey> keys{};
        /// It has the times and eases of the track before it, as y often has those of x.
        bool isTimedAsPrevious = false;
        bool holds = false;
    };

    /// With the ease applied.
    static Q_ALWAYS_INLINE KeyPosition positionIn(const Curve &curve, double phase)
    {
        const KeyPosition position = findAmongKeys(curve.keys, phase);
        const Ease *ease = curve.keys[position.key].easeAfter;
        if (!ease || position.share <= 0)
            return position;
        const double share = (*ease)(position.share);
        return share == 1 ? KeyPosition{position.key + 1, 0} : KeyPosition{position.key, share};
    }
    static double numberAt(const Curve &curve, KeyPosition position)
    {
        const BakedKey &key = curve.keys[position.key];
        return key.number + key.rise * position.share;
    }

    std::vector<Curve> m_curves; ///< One for each track.
    std::vector<BakedKey> m_keys;
    double m_duration;
    bool m_isPlain = true;
};

} // namespace waggle::detail
