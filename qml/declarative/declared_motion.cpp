#include "declarative/declared_motion.h"

#include "core/warn_once.h"
#include "property/bound_property.h"
#include "script/script_engine.h"
#include "tween/clock_data.h"

namespace waggle::qml {

// Following the properties

void DeclaredMotion::setFrom(const QJSValue &from)
{
    const bool isNew = !m_from.strictlyEquals(from);
    m_from = from.isObject() ? detached(from, *Bridge::of(this)) : from;
    const QPointer<DeclaredMotion> alive(this);
    if (isNew && live() && !m_redirected && isCorrectable() && m_usedFrom) {
        if (!tryToRedirect(true) && alive)
            run(Cause::Binding, true, true);
    } else if (isNew && live() && repeats() && !isMissing(m_from)) {
        followEnds();
    }
    if (alive && isNew)
        followDeclaration();
    if (alive)
        Q_EMIT fromChanged();
}

void DeclaredMotion::setTo(const QJSValue &to)
{
    if (m_to.strictlyEquals(to))
        return;
    m_to = to.isObject() ? detached(to, *Bridge::of(this)) : to;
    const QPointer<DeclaredMotion> alive(this);
    if (isComplete() && follows())
        followEnds();
    else
        followDeclaration();
    if (alive)
        Q_EMIT toChanged();
}

void DeclaredMotion::followEnds()
{
    if (!isCreated() && !m_hasLaunched) {
        if (!runsAtCreation())
            jump();
        return;
    }
    const QPointer<DeclaredMotion> alive(this);
    // A goal that moves in every frame would otherwise replace each run just ahead of its first tick.
    if (const Ref<detail::ClockData> clock = live() ? live()->clock() : nullptr)
        clock->tickEarly(*live());
    const bool isJump = alive && jumps();
    if (isJump)
        complete();
    if (!alive || !follows())
        return;
    if (isJump)
        return jump();
    if (tryToRestart())
        return;
    const bool useFrom = !isMissing(m_from) && (repeats() || (m_usedFrom && isFresh()));
    if (!tryToRedirect(useFrom) && alive)
        run(Cause::Binding, useFrom, false);
}

void DeclaredMotion::followTarget()
{
    m_hasNewTarget = !m_property.isValid();
    if (m_hasNewTarget && isCorrectable())
        run(Cause::Binding, m_usedFrom, true);
}

void DeclaredMotion::followOptions()
{
    forgetOptions();
    m_hasNewOptions = true;
    if (isCorrectable() && !m_redirected) {
        run(Cause::Binding, m_usedFrom || repeats(), true);
    } else if (live()) {
        applyCommonOptions();
        applyOptions(*live());
    }
}

/// By this the property finds its owner, as in Q_OBJECT_BINDABLE_PROPERTY.
size_t DeclaredMotion::offsetOfJumpWhen()
{
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_INVALID_OFFSETOF
    return offsetof(DeclaredMotion, m_jumpWhen);
    QT_WARNING_POP
}

void DeclaredMotion::followJumpWhen()
{
    m_followedJumpWhen.reset();
    const QPointer<DeclaredMotion> alive(this);
    if (m_jumpWhen.valueBypassingBindings()) {
        if (live() && live()->playhead().endless())
            m_loopToResume = live();
        complete();
    } else if (const Ref<detail::Motion> loop = std::move(m_loopToResume);
               loop && !live() && canRun() && wanted().value_or(true)) {
        // Without `from`, only the same motion still knows where the loop began.
        beginRun(loop, Cause::Binding);
        if (alive)
            followEnds();
    }
    if (alive)
        Q_EMIT jumpWhenChanged();
    if (alive)
        m_followedJumpWhen = m_jumpWhen.valueBypassingBindings();
}

/// `to` and `jumpWhen` often depend on one value, and `to` may be updated first. So the binding of `jumpWhen`
/// is evaluated again, unless it is the change of `jumpWhen` that is being announced.
bool DeclaredMotion::jumps()
{
    const QPointer<DeclaredMotion> alive(this);
    if (m_jumpWhen.hasBinding() && m_followedJumpWhen == m_jumpWhen.valueBypassingBindings())
        m_jumpWhen.setBinding(m_jumpWhen.takeBinding());
    return alive && m_jumpWhen.valueBypassingBindings();
}

// Creation

bool DeclaredMotion::runsAtCreation() const
{
    return wanted().value_or(m_property.isValid() && (!isMissing(m_from) || repeats()));
}

void DeclaredMotion::componentComplete()
{
    DeclaredRun::componentComplete();
    if (follows() && !runsAtCreation())
        jump();
}

void DeclaredMotion::finishCreation()
{
    if (runsAtCreation() && !m_hasLaunched)
        launch(Cause::Binding);
}

// Moving

Targets DeclaredMotion::targets(Vault &vault) const
{
    return m_property.isValid() ? Targets(m_property.object()) : DeclaredRun::targets(vault);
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
                                : toProperties(value, inheritedTarget(), vault, where());
}

void DeclaredMotion::jump()
{
    if (!canRun() || isMissing(m_to))
        return;
    // Finding the line of a declaration is slow, and a number for a property of numbers needs no warning.
    if (m_property.propertyType() == QMetaType::Double && m_to.isNumber() && std::isfinite(m_to.toNumber())) {
        if (const QMetaProperty whole = m_property.property(); whole.typeId() == QMetaType::Double) {
            if (whole.write(m_property.object(), m_to.toNumber()))
                return;
        }
    }
    const detail::WarnOnce once(warnings());
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    jumpTo(targets(*vault), ends(m_to, *vault));
}

void DeclaredMotion::jumpTo(const Targets &targets, const Properties &values) const
{
    const Location declared = where(); // A write may delete this.
    const auto &list = detail::TargetList::of(targets);
    for (int index = 0; index < list.size(); ++index) {
        for (const auto &[key, value] : list[index] ? values : Properties()) {
            const detail::BoundProperty property(*list[index], key, Topic::Tween, declared, index);
            if (const auto way = property.wayTo(value))
                property.channel.write(way->goal);
        }
    }
}

bool DeclaredMotion::tryToRedirect(bool useFrom)
{
    if (!live() || !canRun() || m_hasNewTarget || (useFrom && !m_usedFrom))
        return false;
    const detail::WarnOnce once(warnings());
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    const QPointer<DeclaredMotion> alive(this);
    const Ref<detail::Motion> motion = live();
    if (!redirect(*motion, useFrom ? ends(m_from, *vault) : Properties(), ends(m_to, *vault)))
        return false;
    if (alive && live() == motion.get() && canRun() && !isFresh()) {
        m_redirected = true;
        noteRedirection();
    }
    return true;
}

/// Handles the usual change, in which `Tween on` gets another number while it runs. It sends the signals of a
/// new run.
bool DeclaredMotion::tryToRestart()
{
    if (!live() || !canRun() || !m_property.isValid() || m_hasNewOptions || m_redirected || !m_to.isNumber())
        return false;
    const QPointer<DeclaredMotion> alive(this);
    const Ref<detail::Motion> motion = live();
    if (const double end = m_to.toNumber(); !std::isfinite(end) || !restart(*motion, end))
        return false;
    const detail::RunGuard run = motion->guardRun();
    if (alive && canRun()) {
        noteRedirection();
        Q_EMIT ended(reasonName(EndReason::Overwritten));
    }
    if (alive && live() == motion.get() && run.goesOn())
        Q_EMIT started();
    return true;
}

void DeclaredMotion::addTo(detail::Sequence &sequence)
{
    if (!canRun())
        return;
    const detail::WarnOnce once(warnings());
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    detail::Cue::Move move{{}, ends(m_from, *vault), ends(m_to, *vault), childOptions()};
    move.mode = detail::modeOf(move.from, move.to);
    move.options.nest = true;
    addSignals(move.options);
    sequence.child(targets(*vault), std::move(move), position(), where());
}

void DeclaredMotion::launch(Cause cause)
{
    const QPointer<DeclaredMotion> alive(this);
    const bool goesOn = isMissing(m_from) && !repeats() && tryToRedirect(false); // Only a spring can.
    if (alive && !goesOn)
        run(cause, true, false);
}

void DeclaredMotion::run(Cause cause, bool useFrom, bool isCorrection)
{
    if (!canRun())
        return;
    const detail::WarnOnce once(warnings());
    const Ref<Vault> vault = new Vault(&scriptEngine()->bridge());
    const Properties from = useFrom ? ends(m_from, *vault) : Properties();
    const Properties to = ends(m_to, *vault);
    const QPointer<DeclaredMotion> alive(this);
    const Ref<detail::Motion> motion = make(targets(*vault), from, to);
    if (!alive || !canRun()) // A spring has jumped to `from`.
        return;
    m_usedFrom = useFrom;
    m_hasLaunched = true;
    m_hasNewTarget = m_hasNewOptions = m_redirected = false;
    beginRun(motion, cause, isCorrection);
    if (alive && m_jumpWhen.valueBypassingBindings())
        complete();
}

} // namespace waggle::qml
