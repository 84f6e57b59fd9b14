#pragma once

#include "lottie/track.h"

#include <limits>

namespace waggle::detail::lottie {

inline constexpr double endOfTime = std::numeric_limits<double>::infinity();

/// The stretches of time in which something changes. A jump is a stretch of no length.
class Changes
{
public:
    using Stretch = std::pair<double, double>;

    void add(const Track &track);
    void add(double from, double to) { m_stretches.emplace_back(from, to); }
    /// To be called after the last add(), and before the functions below.
    void merge();

    const std::vector<Stretch> &stretches() const { return m_stretches; }
    /// Equal for two frames if nothing changes between them. In the middle of a change it is the frame
    /// itself.
    double stillSince(double frame) const;
    /// The number of frames from this one to the next change.
    double stillFor(double frame, bool isBackward) const;

private:
    std::vector<Stretch> m_stretches;
};

} // namespace waggle::detail::lottie
