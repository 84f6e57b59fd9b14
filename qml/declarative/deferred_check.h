#pragma once

#include <waggle/time/timer.h>

#include <QObject>

#include <functional>

namespace waggle::qml {

class EngineUser;

/// Runs a check once a declared object's properties have all changed.
///
/// Bindings that depend on one value write their properties one at a time, and in between the properties may
/// disagree. A warning about such a disagreement waits for the next frame or turn of the event loop.
class DeferredCheck : public QObject
{
    Q_OBJECT

public:
    DeferredCheck(const EngineUser &user, std::function<void()> check)
        : m_user(user), m_check(std::move(check))
    {}

    void schedule();

private:
    void runIfDue();

    const EngineUser &m_user;
    std::function<void()> m_check;
    Timer m_nextFrame;
    bool m_due = false;
};

} // namespace waggle::qml
