#include "scene/node_drawable.h"

#include <QMetaProperty>

namespace waggle::detail {
namespace {

void send(const QMetaMethod &signal, QObject *sender)
{
    if (sender)
        callOut({}, [&] { signal.invoke(sender, Qt::DirectConnection); });
}

} // namespace

void NodeDrawable::announce(const char *property) const
{
    send(m_nodeType.property(m_nodeType.indexOfProperty(property)).notifySignal(), m_node.q);
}

void NodeDrawable::emitSignal(const char *signature) const
{
    send(m_nodeType.method(m_nodeType.indexOfSignal(signature)), m_node.q);
}

} // namespace waggle::detail
