#pragma once

#include <QPointer>
#include <QQuickItem>

namespace waggle::qml {

/// The ancestors that an item had when it was last looked at. Qt tells of a new parent, or of a removal from
/// the scene, only afterward, and this still knows where the item was.
class ItemAncestry
{
public:
    ItemAncestry() = default;
    explicit ItemAncestry(const QQuickItem &item) { update(item); }

    void update(const QQuickItem &item);

    /// Returns the ancestors, beginning with the parent. One that has been deleted is null.
    const QList<QPointer<QQuickItem>> &items() const { return m_items; }
    QQuickItem *parent() const { return m_items.isEmpty() ? nullptr : m_items.first().data(); }
    /// The nearest ancestor that both have, or null.
    QQuickItem *commonWith(const ItemAncestry &other) const;
    /// Returns the transform from the parent's coordinates to those of `ancestor`, or for null to those of
    /// the scene.
    QTransform transformTo(QQuickItem *ancestor) const;

private:
    QList<QPointer<QQuickItem>> m_items;
};

} // namespace waggle::qml
