#include "declarative/item_ancestry.h"

namespace waggle::qml {

void ItemAncestry::update(const QQuickItem &item)
{
    qsizetype unchanged = 0;
    QQuickItem *ancestor = item.parentItem();
    for (; ancestor && unchanged < m_items.size() && m_items.at(unchanged) == ancestor; ++unchanged)
        ancestor = ancestor->parentItem();
    if (unchanged < m_items.size())
        m_items.resize(unchanged);
    for (; ancestor; ancestor = ancestor->parentItem())
        m_items.append(ancestor);
}

QQuickItem *ItemAncestry::commonWith(const ItemAncestry &other) const
{
    for (const QPointer<QQuickItem> &item : m_items) {
        if (item && other.m_items.contains(item))
            return item;
    }
    return nullptr;
}

/// Qt is asked about each part of the chain whose parent links are unchanged. Usually that is the whole
/// chain.
QTransform ItemAncestry::transformTo(QQuickItem *ancestor) const
{
    QTransform transform;
    const QQuickItem *bottom = nullptr;
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        const QQuickItem *item = m_items[i];
        if (!item)
            continue;
        if (item == ancestor)
            break;
        bottom = bottom ? bottom : item;
        QQuickItem *above = item->parentItem();
        if (!above || above == ancestor || above != m_items.value(i + 1))
            transform *= std::exchange(bottom, nullptr)->itemTransform(above, nullptr);
    }
    return transform;
}

} // namespace waggle::qml
