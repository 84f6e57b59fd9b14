#pragma once

#include "core/prefetch.h"
#include "core/run_guard.h"
#include "property/target.h"

#include <waggle/tween/options.h>

namespace waggle::detail {

class Route;
class FastTweenPose;
struct BoundProperty;
struct FastRow;

/// The pose of one target as a function of phase: for each key, a channel, a start and an end. It knows
/// nothing of time. A tween has one, and so has each child of a timeline.
class WAGGLE_EXPORT TweenTracks
{
public:
    /// To and FromTo hold the start where no end is given; From ends on the current value; Set writes its
    /// values, of any type, whatever the phase.
    enum class Mode : quint8 { To, From, FromTo, Set };

    struct Track {
        enum class Role : quint8 { Number, Wide, Fixed, RouteX, RouteY, Heading };
        struct Extras;

        explicit Track(Key name = ""); ///< QVarLengthArray asks for the default, and never uses it.
        Track(Track &&) noexcept;
        ~Track();

        Key key;
        double from = 0, to = 0;
        /// It is null for a plain number that goes straight to its end.
        std::unique_ptr<Extras> extras;
        [[no_unique_address]] Channel channel; ///< The members after it fit in its padding.
        Role role = Role::Number;
        bool owned = true;            ///< It is false once another motion has taken it.
        bool shadowed = false;        ///< A later child of the same timeline has it.
        bool fromIsGiven : 1 = false; ///< It was given as a plain number. Other values are in `extras`.
        bool toIsGiven : 1 = false;

        /// The result is empty if that side was not given.
        Value givenFrom() const;
        Value givenTo() const;
    };
    /// Most tweens have one or two, and need no allocation for them.
    using List = QVarLengthArray<Track, 2>;

    /// The arguments that it is made from.
    struct Recipe {
        Mode mode;
        Properties from, to;
        TweenOptions options;
    };

    /// `index` is the target's place among several.
    TweenTracks(Ref<Target> target, int index, Mode mode, const Properties &from, const Properties &to,
                const TweenOptions &options);
    ~TweenTracks();
    Q_DISABLE_COPY_MOVE(TweenTracks)

    Mode mode() const { return m_mode; }
    Target *target() const { return m_target.get(); }
    bool targetDied() const { return m_target && !m_target->alive(); }
    List &list() { return m_list; }
    const List &list() const { return m_list; }
    KeyList ownedKeys() const;
    /// Of the options, the result has only those that shape the pose.
    Recipe recipe() const;
    /// Returns null unless it has captured an arc or a path.
    const Route *route() const;

    bool captured() const { return m_captured; }
    /// Resolves the paths and reads the current values, unless that has been done.
    void capture(Location where);
    void invalidate() { m_captured = false; }
    /// Whether both are a `from` with the same starts, and this one still owns all its keys. Both have
    /// captured.
    bool isSameFromAs(const TweenTracks &other) const;
    void takeEndsOf(const TweenTracks &sameFrom);
    /// Whether these start and end values have the mode and the keys that it was made with.
    bool fits(const Properties &from, const Properties &to) const;
    /// Replaces the given values with ones that fit(). The values that it has read from the target stay.
    void setEnds(const Properties &from, const Properties &to, Location where);
    /// Whether it has one track, which it owns, and which goes straight from a captured number to a given
    /// one.
    bool goesToOneNumber() const;
    /// Reads its start value again, and gives it this end. goesToOneNumber() must be true.
    void restartToward(double end, Location where);
    /// Writes the values that a `from` tween ends on, whatever the phase and the ease.
    void writeCaptured() const;
    void ownAll();
    /// Gives up these keys, or all for null. Returns true if that leaves it with none.
    bool drop(const KeyList *keys);

    /// Returns what each track shows at phase 0.
    std::vector<QVariant> startValues() const;
    /// Phase runs from 0 to 1. Stops early if user code ends the run.
    void write(double phase, RunGuard run) const;
    /// Returns the velocity of a key in units a second, if a cycle takes `duration`. Pass a negative duration
    /// for a backward cycle.
    std::optional<Vector> velocity(const KeyData *key, double phase, double duration) const;
    /// Returns false unless all its tracks are numbers that go straight to fields of a node, and nothing
    /// listens to these.
    bool fillFastRow(FastRow &row);
    Q_ALWAYS_INLINE void prefetchParts() const
    {
        prefetch<2>(m_target.get());
        for (const Track &track : m_list)
            prefetch(track.channel.accessor());
    }

    void saveBindings() const;
    void restoreBindings() const;
    /// Returns a text such as `x, y on Node2D "hero"`.
    QString describe() const;

    [[no_unique_address]] Ease ease;

private:
    struct Shape;

    Track &track(const Key &key);
    const Track *find(const Key &key) const;
    void give(const Properties &from, const Properties &to);
    void captureTrack(Track &track, Location where);
    void resolveEnds(Track &track, const BoundProperty &property, const Quantity &current);
    void resolveKeyframes(Track &track, const BoundProperty &property, const Value &from, const Value &to);
    Quantity capturedValue(const Track &track) const;
    void captureRoute();
    Quantity valueAt(const Track &track, double share) const;

    Mode m_mode;
    bool m_captured = false;
    bool m_restoresBindings;
    int m_index;
    Ref<Target> m_target;
    List m_list;
    std::unique_ptr<Shape> m_shape; ///< It is made only for turns and curves.
    std::unique_ptr<FastTweenPose> m_fastPose;
};

/// The mode that these two sides mean.
inline TweenTracks::Mode modeOf(const Properties &from, const Properties &to)
{
    return from.empty() ? TweenTracks::Mode::To
           : to.empty() ? TweenTracks::Mode::From
                        : TweenTracks::Mode::FromTo;
}

/// The duration of a tween with these options, or the default if that is unusable.
inline double durationOf(const TweenOptions &options)
{
    const double duration = options.duration.count();
    return std::isfinite(duration) && duration >= 0 ? duration : TweenOptions().duration.count();
}

/// Warns of an unknown ease and an unusable duration.
void checkOptions(const TweenOptions &options, Location where);

} // namespace waggle::detail
