#pragma once

#include <waggle/runtime/engine.h>

#include <QPointer>

namespace waggle {

/// Time for a test that does not sleep. While it exists the engine is manual, and so are Qt's own animations
/// and QML's Timer; QTimer is not. One at a time, and not under the threaded render loop, which has a clock
/// of its own for them.
class WAGGLE_EXPORT TestClock
{
public:
    explicit TestClock(Engine &engine);
    /// Gives the engine its driver back.
    ~TestClock();
    Q_DISABLE_COPY_MOVE(TestClock)

    /// One frame. Posted events are delivered before and after it.
    void step(Seconds dt);
    /// Frames of 1 / `fps`, and a shorter one for the rest.
    void advance(Seconds time, double fps = 60);
    /// Steps until all that can end in the engine has ended, for at most `limit`, and returns whether it has.
    bool settle(Seconds limit = Seconds(60));

private:
    class QtAnimations;

    QPointer<Engine> m_engine;
    Engine::Driver m_driver;
    std::unique_ptr<QtAnimations> m_qt;
};

} // namespace waggle
