#include "runtime/frame_driver.h"

#include "runtime/engine_data.h"

#include <QScreen>

namespace waggle::detail {

void FrameDriver::setMode(Engine::Driver mode)
{
    const bool wasManual = m_mode == Engine::Driver::Manual;
    // An engine that is made manual before its first frame has had no time at all.
    if (mode == Engine::Driver::Manual && m_engine.time.frame == 0)
        setAsleep(false);
    wake();
    m_mode = mode;
    if (mode == Engine::Driver::Manual) {
        m_timer.stop();
    } else if (wasManual) {
        m_clock.start();
        m_credited = m_nextFrame = 0;
        if (const double due = m_engine.agenda(Agenda::Question::NextFrame).due(); due == never)
            sleep(due);
        else
            requestFrame();
    }
}

void FrameDriver::stop()
{
    setAsleep(false);
    m_mode = Engine::Driver::Manual;
    m_timer.stop();
}

QWindow *FrameDriver::window() const
{
    return m_window ? m_window.data() : windowOfAnimatedItems(m_engine);
}

void FrameDriver::setWindow(QWindow *window, WindowSource source)
{
    m_offeredWindows[size_t(source)] = window;
    followBestWindow();
}

void FrameDriver::followBestWindow()
{
    const auto offered = std::find_if(m_offeredWindows.begin(), m_offeredWindows.end(),
                                      [](const QPointer<QWindow> &window) { return !window.isNull(); });
    QWindow *best = offered != m_offeredWindows.end() ? offered->data() : nullptr;
    const bool hasDied = m_windowDeath && !m_window;
    if (best == m_window && !hasDied)
        return;
    if (m_window)
        m_window->removeEventFilter(this);
    disconnect(std::exchange(m_windowDeath, {}));
    m_window = best;
    m_windowStalls = false;
    if (best) {
        best->installEventFilter(this);
        m_windowDeath = connect(best, &QObject::destroyed, this, &FrameDriver::followBestWindow);
        if (followsWindow() && !m_asleep)
            best->requestUpdate();
    }
    if (m_engine.q)
        Q_EMIT m_engine.q->windowChanged();
}

/// The search may visit every tween, so it is done after a sleep, and then only now and again.
void FrameDriver::lookForWindow()
{
    const bool isGiven = m_window && m_window != m_offeredWindows[size_t(WindowSource::Items)];
    if (m_mode != Engine::Driver::VSync || isGiven || --m_framesToNextLook > 0)
        return;
    m_framesToNextLook = 30;
    if (QWindow *found = windowOfAnimatedItems(m_engine))
        setWindow(found, WindowSource::Items);
}

double FrameDriver::period() const
{
    if (!followsWindow() || m_windowStalls)
        return 1 / (maxFps > 0 ? maxFps : 60);
    const double refreshRate = std::max(m_window->screen() ? m_window->screen()->refreshRate() : 60, 1.0);
    return 1 / (maxFps > 0 ? std::min(maxFps, refreshRate) : refreshRate);
}

void FrameDriver::setAsleep(bool asleep)
{
    m_asleep = asleep;
    m_engine.timebase->sleeper = asleep ? this : nullptr;
}

/// Leaves the driver awake, and with no frame requested.
void FrameDriver::creditSleep()
{
    setAsleep(false);
    const double until = std::min(now(), m_quietUntil);
    if (const double slept = until - m_credited; slept > 0) {
        m_credited = until;
        m_engine.credit(slept);
    }
}

void FrameDriver::catchUp()
{
    // Crediting visits everything, so a loop that reads many times must not do it for each.
    if (!m_asleep || now() - m_credited < 0.001)
        return;
    creditSleep();
    setAsleep(true);
}

void FrameDriver::wake()
{
    if (!m_asleep)
        return;
    creditSleep();
    m_credited = m_nextFrame = now();
    requestFrame();
}

void FrameDriver::runFrame()
{
    const Ref<EngineData> keep(&m_engine);
    m_timer.stop();
    if (m_asleep)
        creditSleep();
    const double start = now();
    m_engine.frame(std::min(start - std::exchange(m_credited, start), maxDelta));
    lookForWindow();
    if (m_mode == Engine::Driver::Manual)
        return;
    if (const double due = m_engine.agenda(Agenda::Question::NextFrame).due(); due > period())
        sleep(due);
    else
        requestFrame();
}

void FrameDriver::sleep(double seconds)
{
    // The margin makes sure that whatever is due happens in a real frame.
    constexpr double margin = 1e-5;
    m_quietUntil = m_credited + seconds - margin;
    m_framesToNextLook = 0;
    setAsleep(true);
    if (seconds < never)
        startTimerIn(m_credited + seconds - now());
    else
        m_timer.stop();
}

void FrameDriver::requestFrame()
{
    // Aiming at deadlines, not at intervals, makes whole milliseconds average out to the rate.
    m_nextFrame += period();
    if (m_nextFrame < m_credited + period() / 2 || m_nextFrame > m_credited + period() * 1.5)
        m_nextFrame = m_credited + period();
    awaitFrame();
}

/// A window that has nothing to draw does not wait for the screen, and would send frames far more often. Only
/// maxFps is held to its deadlines: a screen's true rate is never quite the one that it reports.
double FrameDriver::earliestFrame() const
{
    return (maxFps > 0 ? m_nextFrame : m_credited + period()) - period() / 4;
}

void FrameDriver::awaitFrame()
{
    // Each request has the window drawn, so under maxFps none is made until its frame would be used.
    m_holdsRequest = followsWindow() && !m_windowStalls && maxFps > 0 && now() < earliestFrame();
    if (m_holdsRequest)
        return startTimerIn(earliestFrame() - now());
    if (followsWindow())
        m_window->requestUpdate();
    constexpr double patience = 0.05;
    startTimerIn(m_nextFrame - now() + (followsWindow() && !m_windowStalls ? patience : 0));
}

void FrameDriver::startTimerIn(double seconds)
{
    constexpr double day = 86'400'000;
    m_timer.start(int(std::clamp(std::ceil(seconds * 1000), 0.0, day)), Qt::PreciseTimer, this);
}

void FrameDriver::timerEvent(QTimerEvent *)
{
    // An event loop inside a callback must not begin a frame within the frame.
    if (m_engine.inFrame())
        return startTimerIn(period());
    if (m_holdsRequest && !m_asleep)
        return awaitFrame();
    m_windowStalls = m_windowStalls || (followsWindow() && !m_asleep);
    runFrame();
}

bool FrameDriver::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::UpdateRequest || !followsWindow() || m_asleep || m_engine.inFrame())
        return false;
    m_windowStalls = false;
    if (now() < earliestFrame()) {
        awaitFrame();
        return false;
    }
    const QPointer<QWindow> window = m_window;
    runFrame();
    return !window; // A callback may have deleted it.
}

} // namespace waggle::detail
