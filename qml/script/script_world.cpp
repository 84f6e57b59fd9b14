#include "script/script_world.h"

#include "script/convert.h"

namespace waggle::qml {

QJSValue ScriptWorld::nodesIn(const QJSValue &x, const QJSValue &y, const QJSValue &width,
                              const QJSValue &height) const
{
    const QRectF rect = toRect(x, y, width, height);
    QJSValue found = m_bridge->js()->newArray();
    quint32 count = 0;
    for (Node2D *node : std::isnan(rect.right() + rect.bottom()) ? QList<Node2D *>() : m_world.nodesIn(rect))
        found.setProperty(count++, m_bridge->wrap(node));
    return found;
}

QJSValue ScriptWorld::nodeAt(const QJSValue &x, const QJSValue &y) const
{
    return m_bridge->wrap(m_world.nodeAt(toPoint(x, y)));
}

} // namespace waggle::qml
