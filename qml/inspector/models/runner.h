#pragma once

#include "time/timer_list.h"
#include "tween/external_motion.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

namespace waggle::inspector {

/// A tween, spring, timeline or timer, under one face. It stays readable after that has ended.
class Runner
{
public:
    Runner() = default;
    explicit Runner(detail::Ref<detail::Motion> motion) : m_motion(std::move(motion)) {}
    explicit Runner(detail::Ref<detail::TimerData> timer) : m_timer(std::move(timer)) {}

    /// Zero for none.
    quintptr id() const { return m_motion ? quintptr(m_motion.get()) : quintptr(m_timer.get()); }
    detail::Motion *motion() const { return m_motion.get(); }
    detail::TimerData *timer() const { return m_timer.get(); }
    template <class T>
    T *as() const
    {
        return dynamic_cast<T *>(motion());
    }
    /// The tracks of a tween, or of the first target of several. Null for anything else.
    const detail::TweenTracks *tracks() const;
    /// Null for anything but a tween.
    const Ease *ease() const;
    /// Null for anything but a spring.
    const detail::Oscillator *oscillator() const;

    static QString kindOf(const detail::Motion &motion);
    QString kind() const { return m_motion ? kindOf(*m_motion) : "timer"; }
    QString target() const;
    QString keys() const;
    QString state() const;
    Location where() const { return m_motion ? m_motion->where : m_timer->where; }
    double duration() const { return m_motion ? m_motion->playhead().duration : m_timer->interval; }
    /// The place of the pose that shows, from 0 to 1.
    double phase() const;
    bool isLive() const;
    /// Whether an engine ticks it.
    bool isListed() const { return m_motion ? m_motion->listSlot.taken() : isLive(); }
    bool isPaused() const;

    void setPaused(bool paused) const;
    /// Pauses it there.
    void scrub(double phase) const;
    void complete() const;
    void kill() const;

private:
    detail::Ref<detail::Motion> m_motion;
    detail::Ref<detail::TimerData> m_timer;
};

/// "x, y"
QString keysOf(const detail::TweenTracks &tracks);

} // namespace waggle::inspector
