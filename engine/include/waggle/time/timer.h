#pragma once

#include <waggle/core/export.h>
#include <waggle/core/ref.h>

class QObject;

namespace waggle {

namespace detail {
class TimerData;
}

struct TimerOptions {
    bool unscaled = false;
    QObject *owner = nullptr; ///< Its death cancels the timer.
};

/// A handle on a timer from Engine::after() or Engine::every(). Copies share the timer, and dropping them
/// does not stop it.
class WAGGLE_EXPORT Timer
{
public:
    /// A timer that never runs.
    Timer();

    const Timer &pause() const;
    const Timer &resume() const;
    const Timer &cancel() const;
    /// False while paused, and once it has ended.
    bool running() const;

private:
    friend struct detail::Access;
    explicit Timer(detail::TimerData *data);

    detail::Ref<detail::TimerData> d;
};

} // namespace waggle
