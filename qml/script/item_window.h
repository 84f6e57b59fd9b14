#pragma once

class QObject;
class QWindow;

namespace waggle::qml {

/// The window that shows an object, or null. An object that is no item, such as a transform, counts as part
/// of the item or window around it.
QWindow *windowAround(const QObject *object);

} // namespace waggle::qml
