#include "script/script_tween.h"

#include "script/options.h"
#include "script/script_clock.h"
#include "script/script_target.h"
#include "time/timer_list.h"
#include "tween/motion.h"

namespace waggle::qml {

using detail::dataOf;

ScriptTween::ScriptTween(Vault &vault, const Tween &tween) : m_vault(&vault), m_tween(tween)
{
    dataOf(m_tween)->retainer = &vault;
}

ScriptTween::~ScriptTween()
{
    // It is still on a clock only if the script engine is going.
    m_vault->close();
    dataOf(m_tween)->retainer = nullptr;
    if (dataOf(m_tween)->seat.taken())
        m_tween.cancel();
}

bool ScriptTween::overwrite() const
{
    return dataOf(m_tween)->overwrites();
}

QObject *ScriptTween::clock() const
{
    return ScriptClock::find(m_tween.clock(), m_vault->bridge());
}

ScriptTween *ScriptTween::seek(const QJSValue &time)
{
    return after(m_tween.seek(toSeconds(time)));
}

ScriptTween *ScriptTween::update(const QJSValue &time)
{
    return after(time.isObject() ? m_tween.update(toFrameTime(time)) : m_tween.update(toSeconds(time)));
}

ScriptTween *ScriptTween::steal(const QJSValue &target, const QJSValue &keys)
{
    if (const Ref<detail::Target> victim = toTarget(target, *m_vault, {}))
        dataOf(m_tween)->steal(*victim, detail::toKeyList(toKeys(keys)));
    return this;
}

QJSValue ScriptTween::then(const QJSValue &fulfilled, const QJSValue &rejected)
{
    const QJSValue pair = m_vault->bridge().newPromise();
    m_tween.then([resolve = m_vault->keep(pair.property("resolve"))](EndReason reason) {
        resolve->call({reasonName(reason)}, {});
    });
    const QJSValue promise = pair.property("promise");
    return promise.property("then").callWithInstance(promise, {fulfilled, rejected});
}

ScriptSpring::ScriptSpring(Vault &vault, const Spring &spring, const QJSValue &targets)
    : ScriptTween(vault, spring), m_spring(spring), m_targets(vault.keep(targets))
{}

ScriptSpring *ScriptSpring::to(const QJSValue &goals)
{
    if (goals.isNumber())
        m_spring.to(goals.toNumber());
    else
        m_spring.to(toProperties(goals, m_targets->value(), *m_vault, dataOf(*tween())->where));
    return this;
}

ScriptTimer::ScriptTimer(Vault &vault, Timer timer) : m_vault(&vault), m_timer(std::move(timer))
{
    dataOf(m_timer)->retainer = &vault;
}

ScriptTimer::~ScriptTimer()
{
    m_vault->close();
    dataOf(m_timer)->retainer = nullptr;
    m_timer.cancel();
}

} // namespace waggle::qml
