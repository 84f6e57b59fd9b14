#include "script/script_clock.h"

#include "script/convert.h"
#include "script/script_target.h"

namespace waggle::qml {

ScriptClock *ScriptClock::find(TweenClock *clock, Bridge &bridge)
{
    if (!clock)
        return nullptr;
    for (ScriptClock *known : clock->findChildren<ScriptClock *>()) {
        if (known->m_bridge.get() == &bridge)
            return known;
    }
    return new ScriptClock(*clock, &bridge);
}

void ScriptClock::apply(void (TweenClock::*operation)(const Tween &), const QJSValue &tween)
{
    if (const auto *handle = qobject_cast<ScriptTween *>(tween.toQObject()))
        (m_clock.*operation)(*handle->tween());
    else
        detail::warn(Topic::Script, m_bridge->caller(), "expected a tween, not " + tween.toString());
}

// A callback may delete the engine and this object, so each function makes its result before it acts.

QJSValue ScriptClock::add(const QJSValue &tween)
{
    apply(&TweenClock::add, tween);
    return tween;
}

QJSValue ScriptClock::remove(const QJSValue &tween)
{
    apply(&TweenClock::remove, tween);
    return m_bridge->wrap(this);
}

QJSValue ScriptClock::overwrite(const QJSValue &tween)
{
    QJSValue self = m_bridge->wrap(this);
    apply(&TweenClock::overwrite, tween);
    return self;
}

QJSValue ScriptClock::kill(const QJSValue &target, const QJSValue &keys)
{
    QJSValue self = m_bridge->wrap(this);
    const Ref<Vault> vault = new Vault(m_bridge);
    m_clock.kill(toTargets(target, *vault, {}), toKeys(keys));
    return self;
}

QJSValue ScriptClock::tick(const QJSValue &time)
{
    QJSValue self = m_bridge->wrap(this);
    m_clock.tick(toFrameTime(time));
    return self;
}

QJSValue ScriptClock::clear()
{
    QJSValue self = m_bridge->wrap(this);
    m_clock.clear();
    return self;
}

} // namespace waggle::qml
