#pragma once

#include "script/engine_user.h"

#include <waggle/world/node2d.h>

#include <QQuickItem>

namespace waggle::qml {

class WorldView;

/// An ordinary item that stands on a node: the middle of its bottom edge is over the middle of the node's
/// top. It keeps its size whatever the zoom, and hides and fades with the node.
class Label2D : public QQuickItem, public EngineUser
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "contentData")
    Q_PROPERTY(QQmlListProperty<QObject> contentData READ contentData CONSTANT)
    Q_PROPERTY(waggle::Node2D *target READ target WRITE setTarget NOTIFY targetChanged)
    Q_PROPERTY(QPointF offset MEMBER m_offset NOTIFY offsetChanged)

public:
    explicit Label2D(QQuickItem *parent = nullptr);
    ~Label2D() override;

    QQmlListProperty<QObject> contentData() const;

    /// By default the node that it is declared in.
    Node2D *target() const { return m_target; }
    void setTarget(Node2D *target);

Q_SIGNALS:
    void targetChanged();
    void offsetChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry) override;

private:
    void attach() override;
    void announceEngine() override {}
    void place();
    void fitChildren();

    QPointer<Node2D> m_target;
    QPointer<WorldView> m_view;
    QPointF m_offset;
    QQuickItem *m_content =
        new QQuickItem(this); ///< Hides and fades, which leaves `visible` and `opacity` to the user.
};

} // namespace waggle::qml
