#pragma once

#include <QtGlobal>

#include <chrono>

namespace waggle {

/// Any std::chrono duration converts to it: `400ms`, `0.4s`.
using Seconds = std::chrono::duration<double>;

enum class Timing {
    Soft, ///< Time left over at the end of a cycle or a state is dropped; a sprite never skips a frame.
    Exact ///< Left-over time flows on, so the outcome does not depend on how time is cut into frames.
};

enum class Loop { Once, Repeat, PingPong };

/// As a `repeat` count.
inline constexpr int Forever = -1;

/// The clock as one frame sees it. Scaled time follows the pause, the time scale and hit-stop.
struct FrameTime {
    Seconds dt{};
    Seconds unscaledDt{};
    Seconds elapsed{};
    Seconds unscaledElapsed{};
    qint64 frame = 0;

    Seconds delta(bool unscaled) const { return unscaled ? unscaledDt : dt; }
};

} // namespace waggle
