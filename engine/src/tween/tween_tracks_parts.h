#pragma once

#include "tween/route.h"
#include "tween/tween_tracks.h"

// The parts of a TweenTracks that few tweens need, and that only its own source files see.

namespace waggle::detail {

struct TweenTracks::Track::Extras {
    Value givenFrom, givenTo;
    Quantity from, to;
    Quantity captured;               ///< What the property held.
    std::vector<Quantity> keyframes; ///< If there are any, `from` and `to` are the first and the last.
    QVariant fixed;
    std::optional<double> shortWay;
};

struct TweenTracks::Shape {
    Shortest shortest;
    double arc;
    QList<QPointF> path;
    bool orient;
    Route route{};

    bool curves() const { return arc != 0 || !path.isEmpty() || orient; }
};

inline TweenTracks::Track::Extras &ensureExtras(TweenTracks::Track &track)
{
    if (!track.extras)
        track.extras = std::make_unique<TweenTracks::Track::Extras>();
    return *track.extras;
}

} // namespace waggle::detail
