#pragma once

#include "tween/blend.h"
#include "tween/route.h"

// The parts of a Blend that few tweens need, and that only its own source files see.

namespace waggle::detail {

struct Blend::Lane::Rich {
    Value givenFrom, givenTo;
    Quantity from, to;
    Quantity captured;               ///< What the property held.
    std::vector<Quantity> keyframes; ///< If there are any, `from` and `to` are the first and the last.
    QVariant fixed;
    std::optional<double> shortWay;
};

struct Blend::Shape {
    Shortest shortest;
    double arc;
    QList<QPointF> path;
    bool orient;
    Route route{};

    bool curves() const { return arc != 0 || !path.isEmpty() || orient; }
};

inline Blend::Lane::Rich &richOf(Blend::Lane &lane)
{
    if (!lane.rich)
        lane.rich = std::make_unique<Blend::Lane::Rich>();
    return *lane.rich;
}

} // namespace waggle::detail
