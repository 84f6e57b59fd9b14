#pragma once

#include "tween/blend.h"

#include <waggle/tween/timeline.h>

namespace waggle::detail {

/// What a timeline was told to do, and when. It holds no state of play, so another timeline can share it.
struct Cue {
    /// A tween or a set, of one or several targets.
    using Move = Blend::Recipe;

    double start = 0;
    double duration = 0;
    std::shared_ptr<const Move> move{}; ///< Null for a call.
    Ref<Target> target{};
    int index = 0;
    std::function<void()> call{};
    Location where{};

    double end() const { return start + duration; }
};

/// Lays cues out in time: the cursor, the labels and the length.
class WAGGLE_EXPORT Sequence
{
public:
    void move(const Targets &targets, Cue::Move move, const At &at, Location where);
    /// move(), for a child that a user adds: it warns of the options that only a whole tween has.
    void child(const Targets &targets, Cue::Move move, const At &at, Location where);
    void call(std::function<void()> function, const At &at, Location where);
    void include(const Sequence &other, const At &at, Location where);
    void wait(double seconds, Location where);
    void label(const QString &name, const At &at, Location where);
    /// For a sequence of one move: changes that move, and leaves the starts where they are.
    void reshape(double duration, const Ease &ease);

    /// In the order added.
    const std::vector<Cue> &cues() const { return m_cues; }
    double length() const { return m_length; }
    std::optional<double> timeOfLabel(const QString &name) const;

private:
    double timeOf(const At &at, Location where) const;
    void advanceTo(double start, double end);

    std::vector<Cue> m_cues;
    QHash<QString, double> m_labels;
    double m_cursor = 0;
    double m_previousStart = 0;
    double m_length = 0;
};

} // namespace waggle::detail
