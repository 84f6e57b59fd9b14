#pragma once

#include "time/journal.h"

#include <waggle/core/ref.h>
#include <waggle/time/time.h>

#include <vector>

namespace waggle::detail {

/// The interface through which the parts of an engine wake its driver. To credit time is to add it to all
/// clocks without running a frame.
class Sleeper
{
public:
    /// Credits the time slept so far, and stays asleep.
    virtual void catchUp() = 0;
    /// Credits the time slept so far, and asks for a frame.
    virtual void wake() = 0;

protected:
    ~Sleeper() = default;
};

/// What every part of one engine shares. It outlives the engine if a part does.
class Timebase : public Shared
{
public:
    /// Must be called before anything is started or has its pace changed, so that the time slept so far
    /// passes under the old settings.
    void wake() const
    {
        if (sleeper)
            sleeper->wake();
    }
    /// Must be called before a time is read.
    void catchUp() const
    {
        if (sleeper)
            sleeper->catchUp();
    }

    /// Calls a function of every journal. There are none unless an inspector is open.
    template <class... Params, class... Args>
    void tell(void (Journal::*event)(Params...), Args &&...args) const
    {
        // NOLINTNEXTLINE(modernize-loop-convert): one may leave when the frame ends
        for (size_t i = 0; i < journals.size(); ++i)
            (journals[i]->*event)(args...);
    }

    Timing timing = Timing::Soft;
    bool reducedMotion = false;
    /// The number of the pass over the players that is under way, or zero between passes.
    quint32 playerPass = 0;
    /// The number of the frame that is being run, or zero between frames.
    qint64 frameUnderWay = 0;
    /// It is set only while the driver sleeps.
    Sleeper *sleeper = nullptr;
    std::vector<Journal *> journals;
};

/// A part's view of its engine's Timebase. Without an engine it gives the default settings.
class WAGGLE_EXPORT TimebaseRef
{
public:
    TimebaseRef() = default;
    TimebaseRef(Ref<Timebase> timebase) : m_timebase(std::move(timebase)) {}

    const Timebase &operator*() const { return m_timebase ? *m_timebase : ofNoEngine(); }
    const Timebase *operator->() const { return &**this; }

private:
    static const Timebase &ofNoEngine();

    Ref<Timebase> m_timebase;
};

} // namespace waggle::detail
