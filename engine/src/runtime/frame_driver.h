#pragma once

#include "runtime/window_choice.h"
#include "time/agenda.h"
#include "time/timebase.h"

#include <waggle/runtime/engine.h>

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QPointer>
#include <QWindow>

#include <array>

namespace waggle::detail {

/// Turns real time into frames, and sleeps while none is needed.
///
/// Slept time is credited at the moment of waking, before whatever woke the engine takes effect. So it is
/// never capped, and never given to something that was started during the sleep.
class WAGGLE_EXPORT FrameDriver final : public QObject, public Sleeper
{
public:
    explicit FrameDriver(EngineData &engine) : m_engine(engine) {}

    Engine::Driver mode() const { return m_mode; }
    void setMode(Engine::Driver mode);
    /// Stops for good, without crediting the time slept.
    void stop();
    /// Returns the window that the VSync driver follows, or would follow.
    QWindow *window() const;
    void setWindow(QWindow *window, WindowSource source);

    void catchUp() override;
    void wake() override;

    double maxFps = 0;
    double maxDelta = 0.25;

protected:
    void timerEvent(QTimerEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    double now() const { return double(m_clock.nsecsElapsed()) * 1e-9; }
    bool followsWindow() const { return m_mode == Engine::Driver::VSync && m_window; }
    double period() const;
    void followBestWindow();
    void lookForWindow();
    void creditSleep();
    void setAsleep(bool asleep);
    void runFrame();
    void sleep(double seconds);
    void requestFrame();
    double earliestFrame() const;
    void awaitFrame();
    void startTimerIn(double seconds);

    EngineData &m_engine;
    Engine::Driver m_mode = Engine::Driver::Manual;
    QPointer<QWindow> m_window;
    std::array<QPointer<QWindow>, windowSourceCount> m_offeredWindows;
    QMetaObject::Connection m_windowDeath;
    int m_framesToNextLook = 0;
    QElapsedTimer m_clock;
    QBasicTimer m_timer;
    double m_credited = 0;   ///< The real time up to which the engine has been advanced.
    double m_quietUntil = 0; ///< While it sleeps, nothing is due before this time.
    double m_nextFrame = 0;
    bool m_asleep = false;
    bool m_windowStalls = false; ///< The last frame had to come from the timer.
    bool m_holdsRequest = false; ///< The timer will ask the window for a frame, and not run one itself.
};

} // namespace waggle::detail
