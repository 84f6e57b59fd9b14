#include "declarative/declared_motion.h"

#include "core/warn_once.h"
#include "property/value_resolver.h"
#include "runtime/engine_data.h"
#include "script/script_engine.h"
#include "script/script_target.h"

namespace waggle::qml {
namespace {

/// A colour, a point and the like may come as a live reference to the property that they were read from.
QJSValue copyOf(const QJSValue &value, const QObject *owner)
{
    const auto quantity = value.isObject() && !isPlainObject(value) ? toQuantity(value) : std::nullopt;
    QQmlEngine *js = qmlEngine(owner);
    return quantity && js ? js->toScriptValue(quantity->toVariant()) : value;
}

} // namespace

DeclaredMotion::DeclaredMotion(QObject *parent) : QObject(parent), EngineUser(this)
{
    connect(this, &DeclaredMotion::optionsChanged, this, [this] {
        const detail::WarnOnce once(m_warnings);
        if (live())
            applyOptions(*live());
    });
}

DeclaredMotion::~DeclaredMotion()
{
    if (!m_motion)
        return;
    m_motion->hooks().onFinished = {};
    m_motion->end(EndReason::Cancelled);
}

void DeclaredMotion::setTargets(const QJSValue &target)
{
    m_target = target;
    m_hasNewTarget = true;
    Q_EMIT targetChanged();
}

void DeclaredMotion::setFrom(const QJSValue &from)
{
    m_from = copyOf(from, this);
    Q_EMIT fromChanged();
}

void DeclaredMotion::setTo(const QJSValue &to)
{
    if (m_to.strictlyEquals(to))
        return;
    m_to = copyOf(to, this);
    const QPointer<DeclaredMotion> alive(this);
    if (isComplete() && m_wanted.value_or(m_property.isValid()))
        launch(false);
    if (alive)
        Q_EMIT toChanged();
}

void DeclaredMotion::setRunning(bool running)
{
    m_wanted = running;
    if (!isComplete() || running == m_running)
        return;
    if (running)
        launch(true);
    else
        m_motion->end(EndReason::Cancelled);
}

void DeclaredMotion::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    if (live())
        live()->setPaused(paused);
    Q_EMIT pausedChanged();
}

void DeclaredMotion::start()
{
    m_wanted = true;
    if (isComplete())
        launch(true);
}

void DeclaredMotion::complete()
{
    if (live())
        live()->complete();
}

void DeclaredMotion::componentComplete()
{
    const detail::WarnOnce once(m_warnings);
    EngineUser::complete();
    if (m_wanted.value_or(m_property.isValid() && (!isMissing(m_from) || repeats()))) {
        launch(true);
    } else if (m_property.isValid() && !m_wanted) {
        const Ref<Vault> vault = new Vault(Bridge::of(this));
        jumpTo(targets(*vault), ends(m_to, *vault));
    }
}

void DeclaredMotion::attach()
{
    if (live())
        scriptEngine()->engine().tweens().add(detail::Access::make<Tween>(live()));
}

Targets DeclaredMotion::targets(Vault &vault) const
{
    if (m_property.isValid())
        return m_property.object();
    return m_target.isUndefined() ? Targets(parent()) : toTargets(m_target, vault, where());
}

Properties DeclaredMotion::ends(const QJSValue &value, Vault &vault) const
{
    if (isMissing(value))
        return {};
    if (!m_property.isValid() && !value.isObject()) {
        warn(Topic::Tween,
             "without `on`, `from` and `to` are objects in parentheses, as in to: ({ x: 200 })");
        return {};
    }
    return m_property.isValid() ? toProperty(m_property.name(), value, vault, where())
                                : toProperties(value, m_target, vault, where());
}

void DeclaredMotion::jumpTo(const Targets &targets, const Properties &values) const
{
    const Location declared = where(); // A write may delete this.
    const auto &list = detail::TargetList::of(targets);
    for (int index = 0; index < list.size(); ++index) {
        for (const auto &[key, value] : list[index] ? values : Properties()) {
            const detail::Channel channel = list[index]->open(key, Topic::Tween, declared);
            const detail::ValueResolver resolver{*list[index], key, channel, index, Topic::Tween, declared};
            if (const auto quantity = channel ? resolver.quantity(value, channel.read()) : std::nullopt)
                channel.write(*quantity);
        }
    }
}

void DeclaredMotion::launch(bool useFrom)
{
    if (!scriptEngine() || !scriptEngine()->bridge().js())
        return;
    const detail::WarnOnce once(m_warnings);
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    const Properties from = useFrom ? ends(m_from, *vault) : Properties();
    const Properties to = ends(m_to, *vault);
    if (!std::exchange(m_hasNewTarget, false) && from.empty() && live() && redirect(*live(), to))
        return;

    const QPointer<DeclaredMotion> alive(this);
    const Ref<detail::Motion> motion = make(targets(*vault), from, to, {*vault, where()});
    if (!alive || !scriptEngine()) // A spring has jumped to `from`.
        return;
    motion->hooks().onStart = [alive] {
        if (alive && !std::exchange(alive->m_saidStarted, false))
            Q_EMIT alive->started();
    };
    motion->hooks().onComplete = [alive] {
        if (alive)
            Q_EMIT alive->completed();
    };
    motion->hooks().onFinished = [alive, which = motion.get()](EndReason reason) {
        if (alive)
            alive->finish(which, reason);
    };
    const Ref<detail::Motion> previous = std::exchange(m_motion, motion);
    const bool wasRunning = std::exchange(m_running, true);
    m_saidStarted = false;
    m_launchFrame = scriptEngine()->engine().time().frame;
    watchUpdates();
    detail::dataOf(scriptEngine()->engine())->launch(*motion, true);
    if (previous && wasRunning)
        previous->end(EndReason::Overwritten);
    if (alive && m_paused)
        motion->setPaused(true);
    if (alive && !wasRunning)
        Q_EMIT runningChanged();
}

void DeclaredMotion::finish(const detail::Motion *motion, EndReason reason)
{
    const QPointer<DeclaredMotion> alive(this);
    if (motion == m_motion.get()) {
        m_running = false;
        Q_EMIT runningChanged();
        if (alive)
            reportRest();
    }
    if (alive)
        Q_EMIT ended(reasonName(reason));
}

void DeclaredMotion::applyOptions(detail::Motion &motion)
{
    motion.setTimeScale(m_timeScale, where());
    motion.setUnscaled(m_unscaled);
    if (!scriptEngine() || !scriptEngine()->bridge().js()
        || m_launchFrame != scriptEngine()->engine().time().frame)
        return;
    const bool hadBegun = motion.isMoving();
    motion.amendDelay(toSeconds(scriptEngine()->bridge().js()->toScriptValue(m_delay)).count());
    m_saidStarted = m_saidStarted || (hadBegun && !motion.isMoving());
}

// A tween that nobody watches runs on the clock's fast path, so the hook is set only for a listener.

void DeclaredMotion::connectNotify(const QMetaMethod &signal)
{
    m_watched = m_watched || signal.name() == "updated" || signal.name() == "velocityChanged";
    watchUpdates();
}

void DeclaredMotion::watchUpdates()
{
    if (!live() || live()->hooks().onUpdate || !m_watched)
        return;
    live()->hooks().onUpdate = [alive = QPointer(this)] {
        if (alive)
            alive->reportUpdate();
    };
}

} // namespace waggle::qml
