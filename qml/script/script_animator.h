#pragma once

#include "script/options.h"

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class ScriptAnimator : public waggle::Animator
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ScriptAnimator(QObject *parent = nullptr) : Animator(nullptr, parent) {}
    ~ScriptAnimator() override;

    void setVault(Vault &vault);
    /// The function that gives a manual update its context, if the update has none.
    void setContextSource(const QJSValue &function) { m_contextSource = vault().keep(function); }
    /// A reader whose callbacks are given `(context, animator)`.
    Reader reader(Location where);

    Q_INVOKABLE QJSValue add(const QString &name, const QJSValue &options = {});
    Q_INVOKABLE QJSValue when(const QJSValue &from, const QString &to, const QJSValue &condition,
                              const QJSValue &options = {});
    Q_INVOKABLE QJSValue onEvent(const QJSValue &from, const QString &to, const QString &event,
                                 const QJSValue &options = {});
    Q_INVOKABLE QJSValue start(const QJSValue &name = {});
    Q_INVOKABLE QJSValue set(const QString &name, const QJSValue &options = {});
    Q_INVOKABLE QJSValue play(const QString &name, const QJSValue &options = {})
    {
        return set(name, options);
    }
    Q_INVOKABLE QJSValue send(const QString &event);
    Q_INVOKABLE QJSValue update(const QJSValue &time, const QJSValue &context = {});

protected:
    Vault &vault();

private:
    Reader reader() { return reader(vault().bridge().caller()); }
    QJSValue self() { return vault().bridge().wrap(this); }
    QJSValue context();

    Ref<Vault> m_vault;
    Ref<Kept> m_contextSource;
    std::optional<QJSValue> m_updateContext; ///< Set for the length of a manual update.
};

} // namespace waggle::qml
