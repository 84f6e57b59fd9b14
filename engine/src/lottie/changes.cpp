#include "lottie/changes.h"

#include <algorithm>

namespace waggle::detail::lottie {

void Changes::add(const Track &track)
{
    for (size_t i = 1; i < track.keys.size(); ++i) {
        const Track::Key &key = track.keys[i - 1];
        const Track::Key &next = track.keys[i];
        if (key.route || (!key.to.isEmpty() && key.to != key.from))
            add(key.time, next.time);
        else if (next.from != key.from)
            add(next.time, next.time);
    }
    if (track.keys.empty())
        return;
    if (track.before.kind != Track::Loop::None)
        add(-endOfTime, track.keys.front().time);
    if (track.after.kind != Track::Loop::None)
        add(track.keys.back().time, endOfTime);
}

void Changes::merge()
{
    std::ranges::sort(m_stretches);
    std::vector<Stretch> merged;
    for (const auto &stretch : m_stretches) {
        if (!merged.empty() && stretch.first <= merged.back().second)
            merged.back().second = std::max(merged.back().second, stretch.second);
        else
            merged.push_back(stretch);
    }
    // This bounds the work of copying them into every composition that uses theirs.
    constexpr size_t mostStretches = 64;
    if (merged.size() > mostStretches) {
        merged[mostStretches - 1].second = merged.back().second;
        merged.resize(mostStretches);
    }
    m_stretches = std::move(merged);
}

double Changes::stillSince(double frame) const
{
    const auto next = std::ranges::upper_bound(m_stretches, frame, {}, &Stretch::first);
    return next == m_stretches.begin() ? -endOfTime : std::min(frame, next[-1].second);
}

double Changes::stillFor(double frame, bool isBackward) const
{
    if (isBackward) {
        const auto next = std::ranges::upper_bound(m_stretches, frame, {}, &Stretch::first);
        return next == m_stretches.begin() ? endOfTime : std::max(frame - next[-1].second, 0.0);
    }
    const auto next = std::ranges::upper_bound(m_stretches, frame, {}, &Stretch::second);
    return next == m_stretches.end() ? endOfTime : std::max(next->first - frame, 0.0);
}

} // namespace waggle::detail::lottie
