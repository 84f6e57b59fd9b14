#pragma once

#include "script/attr_table.h"
#include "script/engine_user.h"
#include "script/object_list.h"

#include <waggle/world/node2d.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Node2D`. One that is declared joins its engine's world, inside the node that it is declared in.
/// `createNode()` makes the same type, so that a typed property or parameter takes both.
class ScriptNode : public waggle::Node2D, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Node2D)
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)
    Q_PROPERTY(QVariant attrs READ attrs CONSTANT)
    Q_PROPERTY(QObject *map READ scriptMap WRITE setScriptMap NOTIFY mapChanged)

public:
    explicit ScriptNode(QObject *parent = nullptr) : Node2D(parent), EngineUser(this) {}
    ~ScriptNode() override;

    void classBegin() override {}
    void componentComplete() override;
    using EngineUser::completeIn;
    void setVault(Vault &vault);
    /// Sets what the object names, with a warning for each key that is no writable property. It leaves
    /// `sheet` and `animation` to its caller.
    void assign(const QJSValue &properties, Location where);

    QQmlListProperty<QObject> data() { return m_data.property(this); }
    /// A variant, so that qmllint takes any key.
    QVariant attrs();
    QStringList attrNames() const { return m_attrs ? m_attrs->names() : QStringList(); }
    QVariant attr(const QString &name) const override;
    void setAttr(const QString &name, const QVariant &value) override;
    QObject *scriptMap() const;
    void setScriptMap(QObject *map);
    /// `tile` is an id, an object such as tileAt() gives, or null.
    Q_INVOKABLE bool setTile(const QString &layer, double x, double y, const QJSValue &tile);

    Q_INVOKABLE QJSValue on(const QString &name, const QJSValue &handler);
    /// Without a handler, removes all of that name.
    Q_INVOKABLE QJSValue off(const QString &name, const QJSValue &handler = {});
    Q_INVOKABLE QJSValue send(const QString &name, const QJSValue &data = {});

    /// A binding that calls one of these two follows the result.
    Q_INVOKABLE QRectF slice(const QString &name);
    Q_INVOKABLE QRectF worldBounds();

    Q_INVOKABLE QJSValue playClip(const QString &name, const QJSValue &options = {});
    Q_INVOKABLE QJSValue stopClip() { return fluent(&Node2D::stopClip); }
    Q_INVOKABLE QJSValue pauseClip() { return fluent(&Node2D::pauseClip); }
    Q_INVOKABLE QJSValue resumeClip() { return fluent(&Node2D::resumeClip); }
    Q_INVOKABLE QJSValue stateMachine(const QJSValue &spec);
    Q_INVOKABLE QJSValue toState(const QString &name);

Q_SIGNALS:
    void engineChanged();
    void mapChanged();

protected:
    Vault &vault();
    /// Is called after setTile() has changed the map. It may run user code.
    virtual void announceTiles() {}

private:
    struct Listener {
        QString name;
        Ref<Kept> function;
        int id;
    };

    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }

    const AttrTable *attrTable();
    QJSValue self() { return vault().bridge().wrap(this); }
    QJSValue fluent(Node2D &(Node2D::*action)());
    QJSValue toScript(const NodeEvent &event);

    Ref<Vault> m_vault;
    ObjectList<QObject> m_data;
    std::optional<AttrTable> m_attrs;
    Ref<Kept> m_map;
    std::vector<Listener> m_listeners;
    bool m_placed = false; ///< It has a parent node, or has had one.
};

} // namespace waggle::qml
