#pragma once

#include "script/vault.h"

#include <waggle/world/node2d.h>

#include <QQmlPropertyMap>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class ScriptEngine;

/// A node with the script API: what `createNode()` returns, and the base of the declared ones.
class ScriptNode : public waggle::Node2D
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QQmlPropertyMap *attrs READ attrs CONSTANT)
    Q_PROPERTY(QObject *map READ scriptMap WRITE setScriptMap NOTIFY mapChanged)

public:
    explicit ScriptNode(QObject *parent = nullptr) : Node2D(parent) {}
    ~ScriptNode() override;

    void setVault(Vault &vault);
    void setScriptEngine(ScriptEngine *engine);
    /// Sets what the object names, with a warning for each key that is no writable property.
    void assign(const QJSValue &properties, Location where);

    QQmlPropertyMap *attrs();
    QVariant attr(const QString &name) const override;
    void setAttr(const QString &name, const QVariant &value) override;
    QObject *scriptMap() const;
    void setScriptMap(QObject *map);

    Q_INVOKABLE QJSValue on(const QString &name, const QJSValue &handler);
    /// Without a handler, removes all of that name.
    Q_INVOKABLE QJSValue off(const QString &name, const QJSValue &handler = {});
    Q_INVOKABLE QJSValue send(const QString &name, const QJSValue &data = {});

    Q_INVOKABLE QJSValue playClip(const QString &name, const QJSValue &options = {});
    Q_INVOKABLE QJSValue stopClip() { return fluent(&Node2D::stopClip); }
    Q_INVOKABLE QJSValue pauseClip() { return fluent(&Node2D::pauseClip); }
    Q_INVOKABLE QJSValue resumeClip() { return fluent(&Node2D::resumeClip); }
    Q_INVOKABLE QJSValue stateMachine(const QJSValue &spec);
    Q_INVOKABLE QJSValue toState(const QString &name);

Q_SIGNALS:
    void mapChanged();

protected:
    Vault &vault();

private:
    struct Listener {
        QString name;
        Ref<Kept> function;
        int id;
    };

    QJSValue self() { return vault().bridge().wrap(this); }
    QJSValue fluent(Node2D &(Node2D::*action)());
    QJSValue toScript(const NodeEvent &event);

    Ref<Vault> m_vault;
    QPointer<ScriptEngine> m_engine;
    QQmlPropertyMap *m_attrs = nullptr;
    Ref<Kept> m_map;
    std::vector<Listener> m_listeners;
};

} // namespace waggle::qml
