#pragma once

#include <waggle/core/location.h>
#include <waggle/core/ref.h>
#include <waggle/core/result.h>
#include <waggle/property/ease.h>
#include <waggle/property/property.h>
#include <waggle/time/time.h>

#include <memory>

namespace waggle {

namespace detail {
class BakedClip;
}

struct ClipMoment;

struct Keyframe {
    double t = 0; ///< As a share of the clip.
    Quantity value{};
    /// Shapes the way here; and the way on, if the next key has no ease.
    std::optional<Ease> ease{};
    std::optional<Seconds> time{}; ///< If it is given, normalizeClip() works `t` out from it.
    QVariant held{};               ///< A QString or a bool, in place of `value`. It makes the track hold.
};

// The `target` of a track is a path of names below the player's target, such as "body/arm".

/// Holds its first and last key outside them.
struct PropertyTrack {
    Key property;
    QList<Keyframe> keys{};
    QString target{};
    bool hold = false; ///< Keeps each key until the next.
};

struct FunctionTrack {
    std::function<void(QObject *target, double progress, const ClipMoment &moment)> function;
    QString target{};
};

/// Spreads frames of the target's sprite evenly over the clip.
struct FrameTrack {
    int from = 0;
    std::optional<int> to{}; ///< Included. By default the sheet's last frame.
    QString target{};
};

using Track = std::variant<PropertyTrack, FunctionTrack, FrameTrack>;

struct ClipEvent {
    double at = 0; ///< As a share of the clip.
    QString name{};
    QVariant data{};
};

struct ClipSpec {
    Seconds duration{}; ///< Positive. One way of a ping-pong.
    Loop loop = Loop::Once;
    double speed = 1;
    QList<Track> tracks{};
    QList<ClipEvent> events{};
};

/// A validated keyframe clip, its keys and events in order of time. Immutable, and cheap to copy.
class Clip
{
public:
    Clip() = default;

    bool isNull() const { return !d; }
    /// These two need a clip that is not null.
    const QString &name() const { return d->name; }
    const ClipSpec &spec() const { return d->spec; }

    bool operator==(const Clip &) const = default;

private:
    friend detail::Access;
    friend WAGGLE_EXPORT Result<Clip> normalizeClip(const QString &, ClipSpec, Location);
    struct Data {
        QString name;
        ClipSpec spec;
        std::shared_ptr<const detail::BakedClip> baked{};
    };
    std::shared_ptr<const Data> d;
};

/// How far a clip has played.
struct ClipMoment {
    Clip clip;
    double u = 0;   ///< In durations, over all cycles.
    Seconds time{}; ///< The same, as a time.
};

struct ClipPose {
    double u = 0;
    double phase = 0;
    bool done = false;
    /// Of the property tracks, named as `angle` or `body/arm:angle`.
    QList<std::pair<QString, Quantity>> values;
    QList<std::pair<QString, QVariant>> held; ///< The same for the tracks of texts and booleans.
};

// Pure functions, for tools and tests.

WAGGLE_EXPORT Result<Clip> normalizeClip(const QString &name, ClipSpec spec,
                                         Location where = Location::current());
/// Clamps the times to 0..1 and sorts by them. Refuses what is not finite, and values of mixed kinds.
WAGGLE_EXPORT Result<QList<Keyframe>> normalizeKeys(QList<Keyframe> keys);
/// Needs normalised keys. No keys give 0.
WAGGLE_EXPORT Quantity sampleKeys(const QList<Keyframe> &keys, double t);
/// From durations played to progress, 0 to 1.
WAGGLE_EXPORT double clipPhase(double u, Loop loop);
/// The events, given in order of time, that playing from just after `fromU` up to `toU` fires. At most
/// 10,000.
WAGGLE_EXPORT QList<ClipEvent> eventsBetween(const QList<ClipEvent> &events, double fromU, double toU,
                                             Loop loop = Loop::Repeat);
WAGGLE_EXPORT ClipPose evalClip(const Clip &clip, Seconds time);

} // namespace waggle
