#include "declarative/creation_signal.h"

#include <QQmlComponent>

namespace waggle::qml {

// Qt sends Component.completed to the newest attached object first, so this one is made as late as it can be.
void connectToCreation(QObject &object, const QObject &receiver, const QMetaMethod &slot)
{
    static const auto makeAttached = qmlAttachedPropertiesFunction(&object, &QQmlComponent::staticMetaObject);
    const QObject *attached = makeAttached(&object);
    // Its class is private, so its signal can be reached only by name.
    const QMetaObject &type = *attached->metaObject();
    static const QMetaMethod signal = type.method(type.indexOfSignal("completed()"));
    QObject::connect(attached, signal, &receiver, slot);
}

} // namespace waggle::qml
