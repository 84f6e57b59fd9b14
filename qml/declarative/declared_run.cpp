#include "declarative/declared_run.h"

#include "core/access.h"
#include "core/warn_once.h"
#include "declarative/creation_signal.h"
#include "script/script_engine.h"
#include "script/script_target.h"

#include <QMetaMethod>

namespace waggle::qml {

/// Tells a run when all of its component is complete.
class CreationWatch : public QObject
{
    Q_OBJECT

public:
    static void watch(DeclaredRun &run)
    {
        static const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("tell()"));
        static thread_local CreationWatch receiver;
        connectToCreation(run, receiver, slot);
    }

private Q_SLOTS:
    void tell()
    {
        auto &run = static_cast<DeclaredRun &>(*sender()->parent());
        run.m_created = true;
        if (!run.isChild())
            run.finishCreation();
        else if (run.m_wanted.value_or(false))
            run.tryToLaunch(DeclaredRun::Cause::Binding);
    }
};

DeclaredRun::~DeclaredRun()
{
    if (!m_motion)
        return;
    m_motion->hooks().onFinished = {};
    m_motion->end(EndReason::Cancelled);
}

void DeclaredRun::setTargets(const QJSValue &target)
{
    const bool isNew = !std::exchange(m_target, target).strictlyEquals(target);
    const QPointer<DeclaredRun> alive(this);
    if (isNew && isComplete())
        followTarget();
    if (alive && isNew)
        followDeclaration();
    if (alive)
        Q_EMIT targetChanged();
}

void DeclaredRun::setRunning(bool running)
{
    m_wanted = running;
    if (running && !m_running && m_created)
        tryToLaunch(Cause::Binding);
    else if (!running && m_running)
        m_motion->end(EndReason::Cancelled);
}

void DeclaredRun::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    if (live())
        live()->setPaused(paused);
    Q_EMIT pausedChanged();
}

void DeclaredRun::start()
{
    m_wanted = true;
    if (isComplete())
        tryToLaunch(Cause::Call);
}

void DeclaredRun::tryToLaunch(Cause cause)
{
    if (isChild())
        warn(Topic::Tween, "the child of a TweenTimeline cannot be started; start the timeline");
    else
        launch(cause);
}

void DeclaredRun::complete()
{
    if (live())
        live()->complete();
}

void DeclaredRun::componentComplete()
{
    EngineUser::complete();
    CreationWatch::watch(*this);
}

void DeclaredRun::joinTimeline(DeclaredRun &timeline)
{
    m_timeline = &timeline;
    watchOptions();
}

void DeclaredRun::followDeclaration()
{
    if (m_timeline)
        m_timeline->followDeclaration();
}

At DeclaredRun::position() const
{
    return toAt(scriptEngine()->bridge().js()->toScriptValue(m_at));
}

QJSValue DeclaredRun::inheritedTarget() const
{
    return m_target.isUndefined() && m_timeline ? m_timeline->inheritedTarget() : m_target;
}

Targets DeclaredRun::targets(Vault &vault) const
{
    if (!m_target.isUndefined())
        return toTargets(m_target, vault, where());
    return m_timeline ? m_timeline->targets(vault) : Targets(parent());
}

void DeclaredRun::attach()
{
    if (live())
        scriptEngine()->engine().tweens().add(detail::Access::make<Tween>(live()));
}

bool DeclaredRun::canRun() const
{
    return scriptEngine() && scriptEngine()->bridge().js();
}

bool DeclaredRun::isUnderWay() const
{
    using enum detail::Motion::State;
    return live() && (live()->state() == Running || live()->state() == Paused);
}

bool DeclaredRun::isFresh() const
{
    return live() && canRun() && m_launchFrame == scriptEngine()->engine().time().frame;
}

std::shared_ptr<QSet<QString>> DeclaredRun::warnings() const
{
    if (!m_warnings)
        m_warnings = std::make_shared<QSet<QString>>();
    return m_warnings;
}

void DeclaredRun::watchOptions()
{
    if (std::exchange(m_watchesOptions, true))
        return;
    connect(this, &DeclaredRun::optionsChanged, this, [this] {
        const detail::WarnOnce once(warnings());
        const QPointer<DeclaredRun> alive(this);
        followOptions();
        if (alive)
            followDeclaration();
    });
}

void DeclaredRun::setHooks(detail::Motion &motion)
{
    const QPointer<DeclaredRun> alive(this);
    motion.hooks().onStart = [alive] {
        if (alive && !std::exchange(alive->m_saidStarted, true))
            Q_EMIT alive->started();
    };
    if (motion.playhead().repeat != 0)
        motion.hooks().onRepeat = [alive] {
            if (alive)
                alive->reportRepeat();
        };
    motion.hooks().onComplete = [alive] {
        if (alive)
            Q_EMIT alive->completed();
    };
    motion.hooks().onFinished = [alive, which = &motion](EndReason reason) {
        if (alive)
            alive->finish(which, reason);
    };
}

void DeclaredRun::beginRun(const Ref<detail::Motion> &motion, Cause cause, bool isCorrection,
                           const std::function<void()> &setOff)
{
    const QPointer<DeclaredRun> alive(this);
    setHooks(*motion);
    const Ref<detail::Motion> previous = std::exchange(m_motion, motion);
    const bool wasRunning = std::exchange(m_running, true);
    const bool replaces = wasRunning && previous != motion;
    if (replaces && isCorrection)
        previous->hooks().onFinished = {};
    m_saidStarted = m_saidStarted && isCorrection;
    m_cause = cause;
    m_launchFrame = scriptEngine()->engine().time().frame;
    watchUpdates();
    motion->launchOn(scriptEngine()->engine().tweens(), !setOff);
    if (setOff)
        setOff();
    if (alive && setOff && !std::exchange(m_saidStarted, true))
        Q_EMIT started();
    if (replaces)
        previous->end(EndReason::Overwritten);
    if (alive && m_paused)
        motion->setPaused(true);
    if (alive && !wasRunning)
        Q_EMIT runningChanged();
}

void DeclaredRun::noteRedirection()
{
    m_cause = Cause::Binding;
    m_launchFrame = scriptEngine()->engine().time().frame;
}

void DeclaredRun::finish(const detail::Motion *motion, EndReason reason)
{
    const QPointer<DeclaredRun> alive(this);
    // A handler of completed() may have set the same motion off again.
    if (motion == m_motion.get() && !isUnderWay()) {
        m_running = false;
        Q_EMIT runningChanged();
        if (alive)
            reportRest();
    }
    if (alive)
        Q_EMIT ended(reasonName(reason));
}

void DeclaredRun::applyCommonOptions()
{
    detail::Motion &motion = *live();
    motion.setTimeScale(m_timeScale, where());
    motion.setUnscaled(m_unscaled);
    if (isFresh() && m_cause == Cause::Call)
        motion.amendDelay(toSeconds(scriptEngine()->bridge().js()->toScriptValue(m_delay)).count());
}

// A tween that nobody watches runs on the clock's fast path, so the hook is set only for a listener.

void DeclaredRun::connectNotify(const QMetaMethod &signal)
{
    if (signal.name() == "updated" || signal.name() == "velocityChanged")
        followUpdates();
}

void DeclaredRun::followUpdates()
{
    m_watched = true;
    watchUpdates();
}

void DeclaredRun::watchUpdates()
{
    if (!live() || !m_watched || live()->hooks().onUpdate)
        return;
    live()->hooks().onUpdate = [alive = QPointer(this)] {
        if (alive)
            alive->reportUpdate();
    };
}

} // namespace waggle::qml

#include "declared_run.moc"
