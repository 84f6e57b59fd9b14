#pragma once

#include "tween/tween_tracks.h"

#include <waggle/tween/timeline.h>

namespace waggle::detail {

struct Nest;

/// One item of a timeline: what to do, and when. It holds no playback state, so another timeline can share
/// it.
struct Cue {
    /// A tween or a set, of one or several targets.
    using Move = TweenTracks::Recipe;

    double start = 0;
    double duration = 0;
    std::shared_ptr<const Move> move{}; ///< It is null for a call and for a nest.
    Ref<Target> target{};
    int index = 0;
    std::function<void()> call{};
    Location where{};
    std::shared_ptr<const Nest> nest{};
    bool firesBackward = false;
    bool isSkippable = false;

    double end() const { return start + duration; }
};

/// Lays cues out in time: the cursor, the labels and the length.
class WAGGLE_EXPORT Sequence
{
public:
    void move(const Targets &targets, Cue::Move move, const At &at, Location where);
    /// Adds a user's child by move() or nest(). It warns of options that only a nested child can have.
    void child(const Targets &targets, Cue::Move move, const At &at, Location where);
    /// Adds a whole sequence as one item, which keeps the delay, cycles, speed and callbacks in `options`.
    void nest(const Sequence &inner, TimelineOptions options, const At &at, Location where);
    void call(std::function<void()> function, const CallOptions &options, Location where);
    void include(const Sequence &other, const At &at, Location where);
    void wait(double seconds, Location where);
    void label(const QString &name, const At &at, Location where);
    /// Changes the move of a sequence that has only one, and leaves the start times as they are.
    void reshape(double duration, const Ease &ease);

    /// Returns the cues in the order in which they were added.
    const std::vector<Cue> &cues() const { return m_cues; }
    double length() const { return m_length; }
    std::optional<double> timeOfLabel(const QString &name) const;

private:
    double timeOf(const At &at, Location where) const;
    std::optional<double> timeOfText(const QString &text) const;
    void advanceTo(double start, double end);

    std::vector<Cue> m_cues;
    QHash<QString, double> m_labels;
    double m_cursor = 0;
    double m_previousStart = 0;
    double m_previousEnd = 0;
    double m_length = 0;
    int m_depth = 0; ///< How deeply sequences are nested in it.
};

/// A sequence that plays inside another, in cycles and at a speed of its own.
struct Nest {
    Sequence sequence;
    TimelineOptions options; ///< With a finite `repeat`, a positive `timeScale`, and its `delay` in the cue.

    /// Returns the length of a cycle and the gap after it, in the time of the sequence around it.
    double period() const { return (sequence.length() + options.repeatDelay.count()) / options.timeScale; }
    /// Whether it is a single tween with the `nest` option, on one target or on several.
    bool isOneMove() const
    {
        const std::vector<Cue> &cues = sequence.cues();
        return !cues.empty() && cues.front().move && cues.front().move == cues.back().move;
    }
    bool callsBack() const
    {
        return options.onStart || options.onUpdate || options.onRepeat || options.onComplete
               || options.onFinished;
    }
};

} // namespace waggle::detail
