#include "lottie/track.h"

#include <algorithm>

namespace waggle::detail::lottie {
namespace {

const Numbers &betweenKeys(const std::vector<Track::Key> &keys, double frame, Numbers &result)
{
    const auto next = std::ranges::upper_bound(keys, frame, {}, &Track::Key::time);
    if (next == keys.begin())
        return next->from;
    const Track::Key &key = next[-1];
    if (next == keys.end() || key.to.isEmpty())
        return key.from;

    const double linear = (frame - key.time) / (next->time - key.time);
    const double eased = key.eases[0] ? (*key.eases[0])(linear) : linear;
    if (key.route) {
        const QPointF point = key.route->curve().at(key.route->parameterAt(eased * key.route->length()));
        return result = {point.x(), point.y()};
    }
    result.resize(key.from.size());
    for (qsizetype i = 0; i < result.size(); ++i) {
        const bool hasOwnEase = i < std::ssize(key.eases) && key.eases[i] && key.eases[i] != key.eases[0];
        result[i] = key.from[i] + (key.to[i] - key.from[i]) * (hasOwnEase ? (*key.eases[i])(linear) : eased);
    }
    return result;
}

/// Adds `times` the way from `from` to `to`.
const Numbers &shifted(Numbers base, const Numbers &from, const Numbers &to, double times, Numbers &result)
{
    for (qsizetype i = 0; i < std::min({base.size(), from.size(), to.size()}); ++i)
        base[i] += (to[i] - from[i]) * times;
    return result = std::move(base);
}

const Numbers &beyondKeys(const std::vector<Track::Key> &keys, Track::Loop loop, double frame,
                          Numbers &result)
{
    const bool isAfter = frame > keys.front().time;
    if (loop.kind == Track::Loop::Continue) {
        const Track::Key &edge = isAfter ? keys.back() : keys.front();
        const double step = isAfter ? 0.01 : -0.01;
        const Numbers inside = betweenKeys(keys, edge.time - step, result);
        return shifted(edge.from, inside, edge.from, (frame - edge.time) / step, result);
    }
    const int all = int(keys.size()) - 1;
    const int segments = loop.segments > 0 ? std::min(loop.segments, all) : all;
    const Track::Key &first = keys[isAfter ? all - segments : 0];
    const Track::Key &last = keys[isAfter ? all : segments];
    const double length = last.time - first.time;
    if (!(length > 0))
        return betweenKeys(keys, frame, result);

    const double cycles = std::floor((frame - first.time) / length);
    const double into = frame - first.time - cycles * length;
    const bool runsBack = loop.kind == Track::Loop::PingPong && std::fmod(cycles, 2) != 0;
    const Numbers &value = betweenKeys(keys, runsBack ? last.time - into : first.time + into, result);
    return loop.kind == Track::Loop::Offset ? shifted(value, first.from, last.from, cycles, result) : value;
}

} // namespace

const Numbers &Track::at(double frame, Numbers &scratch) const
{
    if (keys.empty())
        return constant;
    if (after.kind != Loop::None && frame > keys.back().time)
        return beyondKeys(keys, after, frame, scratch);
    if (before.kind != Loop::None && frame < keys.front().time)
        return beyondKeys(keys, before, frame, scratch);
    return betweenKeys(keys, frame, scratch);
}

double Track::greatest() const
{
    double most = constant.value(0);
    for (const Key &key : keys)
        most = std::max({most, key.from.value(0), key.to.value(0)});
    return most;
}

} // namespace waggle::detail::lottie
