#pragma once

#include <QMetaMethod>

namespace waggle::qml {

/// Has `slot` called once all of the object's component is complete, before any Component.onCompleted of the
/// user's. This must be called from componentComplete(). The sender is a child of `object`.
void connectToCreation(QObject &object, const QObject &receiver, const QMetaMethod &slot);

} // namespace waggle::qml
