#pragma once

#include "declarative/engine_user.h"
#include "script/script_node.h"

#include <QQmlListProperty>

namespace waggle::qml {

/// `Node2D`. It joins its engine's world, inside the node that it is declared in.
class DeclaredNode : public waggle::qml::ScriptNode, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Node2D)
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)

public:
    explicit DeclaredNode(QObject *parent = nullptr) : ScriptNode(parent), EngineUser(this) {}

    QQmlListProperty<QObject> data() { return {this, &m_data}; }

    void classBegin() override {}
    void componentComplete() override { complete(); }

Q_SIGNALS:
    void engineChanged();

protected:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }

private:
    QObjectList m_data;
    bool m_placed = false; ///< It has a parent node, or has had one.
};

} // namespace waggle::qml
