#pragma once

#include <waggle/clip/clip.h>

namespace waggle::detail {

/// Plays forward from just after `from` to `to`, in passes that are each one duration long. In each pass it
/// calls `fire(event)` for every event crossed, and then `reach(progress, wraps)` with the position reached
/// and whether the next pass begins again at 0. Either stops the walk by returning false. `slack` is the
/// distance within which a time counts as reached.
template <class Fire, class Reach>
void walkPasses(const QList<ClipEvent> &events, double from, double to, Loop loop, double slack, Fire fire,
                Reach reach)
{
    const double first = loop == Loop::Once ? 0 : std::floor(from + slack);
    const double last = loop == Loop::Once ? 0 : std::floor(to + slack);
    for (qint64 n = 0; double(n) <= last - first; ++n) {
        const double pass = first + double(n);
        const double end = std::clamp(to - pass, 0.0, 1.0);
        const bool returning = loop == Loop::PingPong && std::fmod(pass, 2) != 0;
        const auto before = [](double time, const ClipEvent &event) { return time < event.at; };
        auto event = returning ? events.end()
                               : std::upper_bound(events.begin(), events.end(), from - pass + slack, before);
        for (; event != events.end() && event->at <= end + slack; ++event) {
            if (!fire(*event))
                return;
        }
        if (!reach(returning ? 1 - end : end, loop == Loop::Repeat && pass < last))
            return;
    }
}

} // namespace waggle::detail
