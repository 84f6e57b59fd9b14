#include "script/script_animator.h"

#include "animator/animator_data.h"

namespace waggle::qml {

using detail::dataOf;

ScriptAnimator::~ScriptAnimator()
{
    dataOf<Animator>(*this)->retainer = nullptr;
    if (m_vault)
        m_vault->close();
}

void ScriptAnimator::setVault(Vault &vault)
{
    m_vault = &vault;
    dataOf<Animator>(*this)->retainer = &vault;
}

Vault &ScriptAnimator::vault()
{
    if (!m_vault)
        m_vault = new Vault(Bridge::of(this));
    return *m_vault;
}

Reader ScriptAnimator::reader(Location where)
{
    // The vault closes before this object is destroyed, and a closed vault's callbacks do not ask for
    // arguments.
    return {vault(), where, [this] { return QJSValueList{context(), self()}; }};
}

QJSValue ScriptAnimator::context()
{
    if (m_updateContext)
        return *m_updateContext;
    QObject *holder = dataOf<Animator>(*this)->holder();
    return holder || !m_contextSource ? vault().bridge().wrap(holder) : m_contextSource->call({}, {});
}

QJSValue ScriptAnimator::add(const QString &name, const QJSValue &options)
{
    const Reader from = reader();
    Animator::add(name, readOptions<StateOptions>(options, from), from.where);
    return self();
}

QJSValue ScriptAnimator::when(const QJSValue &from, const QString &to, const QJSValue &condition,
                              const QJSValue &options)
{
    const Reader call = reader();
    if (std::function<bool()> predicate = call.predicate(condition))
        Animator::when(toNames(from), to, std::move(predicate), readOptions<TransitionOptions>(options, call),
                       call.where);
    return self();
}

QJSValue ScriptAnimator::onEvent(const QJSValue &from, const QString &to, const QString &event,
                                 const QJSValue &options)
{
    const Reader call = reader();
    Animator::onEvent(toNames(from), to, event, readOptions<TransitionOptions>(options, call), call.where);
    return self();
}

QJSValue ScriptAnimator::start(const QJSValue &name)
{
    QJSValue result = self();
    Animator::start(toNames(name).value(0), vault().bridge().caller());
    return result;
}

QJSValue ScriptAnimator::set(const QString &name, const QJSValue &options)
{
    QJSValue result = self();
    const Reader call = reader();
    Animator::set(name, readOptions<SetOptions>(options, call), call.where);
    return result;
}

QJSValue ScriptAnimator::send(const QString &event)
{
    Animator::send(event);
    return self();
}

QJSValue ScriptAnimator::update(const QJSValue &time, const QJSValue &context)
{
    QJSValue result = self();
    const QPointer<ScriptAnimator> alive(this);
    const QJSValue chosen = !context.isUndefined() ? context
                            : m_contextSource      ? m_contextSource->call({}, {})
                                                   : this->context();
    const std::optional<QJSValue> outer = std::exchange(m_updateContext, chosen);
    Animator::update(toFrameTime(time).dt);
    if (alive)
        m_updateContext = outer;
    return result;
}

} // namespace waggle::qml
