#include "declarative/deferred_check.h"

#include "script/engine_user.h"
#include "script/script_engine.h"

namespace waggle::qml {

void DeferredCheck::schedule()
{
    if (std::exchange(m_due, true))
        return;
    QMetaObject::invokeMethod(this, &DeferredCheck::runIfDue, Qt::QueuedConnection);
    // An engine that is stepped by hand may run without an event loop.
    if (ScriptEngine *front = m_user.scriptEngine())
        m_nextFrame =
            front->engine().after(Seconds(0), [this] { runIfDue(); }, {.unscaled = true, .owner = this}, {});
}

void DeferredCheck::runIfDue()
{
    m_nextFrame.cancel();
    if (std::exchange(m_due, false))
        m_check();
}

} // namespace waggle::qml
