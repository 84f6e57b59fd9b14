#include "script/script_tween.h"

#include "property/ease_table.h"
#include "script/options.h"
#include "script/script_clock.h"
#include "script/script_target.h"
#include "time/timer_list.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

namespace waggle::qml {

using detail::dataOf;

namespace {

constexpr std::pair<const char *, Callback<const Tween &> detail::Motion::Hooks::*> hookFields[] = {
    {"onStart", &detail::Motion::Hooks::onStart},
    {"onUpdate", &detail::Motion::Hooks::onUpdate},
    {"onRepeat", &detail::Motion::Hooks::onRepeat},
    {"onComplete", &detail::Motion::Hooks::onComplete}};

/// Returns null for a timeline, a spring, or a tween of a list.
detail::TweenMotion *singleTween(const Tween &tween)
{
    return dynamic_cast<detail::TweenMotion *>(dataOf(tween));
}

} // namespace

ScriptTween::ScriptTween(Vault &vault, const Tween &tween, const QJSValue &target, const QJSValue &options)
    : m_vault(&vault), m_tween(tween)
{
    detail::Motion &motion = *dataOf(m_tween);
    motion.retainer = &vault;
    if (target.isObject() && !(singleTween(tween) && toObject(target)))
        m_target = vault.keep(target);
    for (const Hook which : {OnStart, OnUpdate, OnRepeat, OnComplete}) {
        const auto &[name, hook] = hookFields[which];
        if (motion.hasHooks() && std::exchange(motion.hooks().*hook, {}))
            setCallback(which, options.property(name));
    }
    if (motion.hasHooks() && std::exchange(motion.hooks().onFinished, {}))
        setCallback(OnFinished, options.property("onFinished"));
}

QJSValue ScriptTween::callback(Hook which) const
{
    return m_callbacks[which] ? m_callbacks[which]->value() : QJSValue(QJSValue::NullValue);
}

/// The hook looks the function up at each call, so a callback may replace itself.
void ScriptTween::setCallback(Hook which, const QJSValue &function)
{
    m_callbacks[which] = function.isCallable() ? m_vault->keep(function) : Ref<Kept>();
    detail::Motion &motion = *dataOf(m_tween);
    const auto call = [this, which, vault = m_vault, where = motion.where](const QJSValue &argument) {
        // The handle is gone once its vault has no owner.
        if (const Ref<Kept> current = vault->self().isQObject() ? m_callbacks[which] : Ref<Kept>())
            current->call({argument}, where);
    };
    if (which == OnFinished) {
        if (auto &hook = motion.hooks().onFinished; !hook)
            hook = [call](EndReason reason) { call(reasonName(reason)); };
    } else if (auto &hook = motion.hooks().*hookFields[which].second; !hook) {
        hook = [call, vault = m_vault.get()] { call(vault->self()); };
    }
}

QJSValue ScriptTween::target() const
{
    if (m_target)
        return m_target->value();
    const detail::Target *own = singleTween(m_tween) ? singleTween(m_tween)->tracks().target() : nullptr;
    return m_vault->bridge().wrap(own ? own->object() : nullptr);
}

void ScriptTween::reshape(double duration, const Ease &ease)
{
    if (!singleTween(m_tween))
        detail::warn(Topic::Tween, m_vault->bridge().caller(),
                     "only a tween of one target can change its duration or ease");
    else if (!std::isfinite(duration) || duration < 0)
        detail::warn(Topic::Tween, m_vault->bridge().caller(), "duration must be finite and not negative");
    else
        singleTween(m_tween)->reshape(duration, ease);
}

void ScriptTween::setDuration(double seconds)
{
    reshape(seconds, singleTween(m_tween) ? singleTween(m_tween)->tracks().ease : Ease());
}

void ScriptTween::setEase(const QJSValue &ease)
{
    const Location where = m_vault->bridge().caller();
    const Ease curve = toEase(ease, *m_vault, where);
    detail::checkEase(curve, Topic::Tween, where);
    reshape(duration(), curve);
}

double ScriptTween::easeAt(double t) const
{
    return singleTween(m_tween) ? singleTween(m_tween)->tracks().ease(t) : Ease()(t);
}

void ScriptTween::setDelay(double seconds)
{
    dataOf(m_tween)->setDelay(seconds);
}

void ScriptTween::setRepeat(double count)
{
    dataOf(m_tween)->setRepeat(toRepeat(count), yoyo());
}

double ScriptTween::repeatDelay() const
{
    return dataOf(m_tween)->repeatDelay();
}

void ScriptTween::setRepeatDelay(double seconds)
{
    dataOf(m_tween)->setRepeatDelay(seconds);
}

void ScriptTween::setYoyo(bool yoyo)
{
    dataOf(m_tween)->setRepeat(m_tween.repeat(), yoyo);
}

void ScriptTween::setOverwrite(bool overwrite)
{
    dataOf(m_tween)->setOverwrites(overwrite);
}

ScriptTween::~ScriptTween()
{
    // It is still on a clock only if the script engine is being destroyed.
    m_vault->close();
    dataOf(m_tween)->retainer = nullptr;
    if (dataOf(m_tween)->listSlot.taken())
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
    const auto *timeline =
        time.isString() ? dynamic_cast<detail::TimelineMotion *>(dataOf(m_tween)) : nullptr;
    const auto label = timeline ? timeline->sequence().timeOfLabel(time.toString()) : std::nullopt;
    return after(m_tween.seek(label ? Seconds(*label) : toSecondsOrWarn(time)));
}

ScriptTween *ScriptTween::update(const QJSValue &time)
{
    return after(time.isObject() ? m_tween.update(toFrameTime(time))
                                 : m_tween.update(time.isString() ? toSecondsOrWarn(time) : toSeconds(time)));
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
    const QJSValue next = promise.property("then").callWithInstance(promise, {fulfilled, rejected});
    if (fulfilled.isCallable())
        m_vault->bridge().reportIfRejected(next, m_vault->pages);
    return next;
}

ScriptSpring::ScriptSpring(Vault &vault, const Spring &spring, const QJSValue &targets,
                           const QJSValue &options)
    : ScriptTween(vault, spring, targets, options), m_spring(spring)
{}

ScriptSpring *ScriptSpring::to(const QJSValue &goals)
{
    const auto &motion = static_cast<detail::SpringMotion &>(*dataOf(*tween()));
    if (goals.isNumber())
        m_spring.to(goals.toNumber());
    else if (const std::optional<Key> key = isPlainObject(goals) ? std::nullopt : motion.firstKey())
        m_spring.to(toProperty(key->name(), goals, *m_vault, motion.where));
    else
        m_spring.to(toProperties(goals, target(), *m_vault, motion.where));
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
