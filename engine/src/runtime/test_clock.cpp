#include <waggle/runtime/test_clock.h>

#include "core/diagnostics.h"
#include "time/frames.h"

#include <QAbstractAnimation>
#include <QCoreApplication>

namespace waggle {
namespace {

void deliverPostedEvents()
{
    // Qt starts an animation through two posted calls, one after the other.
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class Q_DECL_HIDDEN TestClock::QtAnimations final : public QAnimationDriver
{
public:
    QtAnimations()
    {
        install();
        m_keepAwake.start();
        deliverPostedEvents();
        advanceAnimation();
    }
    ~QtAnimations() override
    {
        m_keepAwake.stop();
        uninstall();
    }

    void pass(Seconds dt)
    {
        m_time += dt;
        advanceAnimation();
    }
    qint64 elapsed() const override { return qint64((m_time.count() + detail::instant) * 1000); }

private:
    /// An animation that never ends. If only pauses were running, such as a QML Timer, Qt would stop the
    /// driver and wait in real time.
    class Endless final : public QAbstractAnimation
    {
    public:
        int duration() const override { return -1; }

    private:
        void updateCurrentTime(int) override {}
    };

    Endless m_keepAwake;
    Seconds m_time{};
};

TestClock::TestClock(Engine &engine) : m_engine(&engine), m_driver(engine.driver())
{
    engine.setDriver(Engine::Driver::Manual);
    m_qt = std::make_unique<QtAnimations>();
}

TestClock::~TestClock()
{
    if (m_engine)
        m_engine->setDriver(m_driver);
}

void TestClock::step(Seconds dt)
{
    if (!detail::isStep(dt.count(), {}))
        return;
    deliverPostedEvents();
    if (m_engine)
        m_engine->step(dt, {});
    m_qt->pass(dt);
    deliverPostedEvents();
}

void TestClock::advance(Seconds time, double fps)
{
    detail::forEachFrame(time, fps, {}, [this](Seconds dt) {
        step(dt);
        return true;
    });
}

bool TestClock::settle(Seconds limit)
{
    const auto settled = [this] { return !m_engine || m_engine->settle({}); };
    deliverPostedEvents();
    detail::forEachFrame(limit, 60, {}, [&](Seconds dt) {
        if (settled())
            return false;
        step(dt);
        return true;
    });
    return settled();
}

} // namespace waggle
