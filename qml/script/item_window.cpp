// Tells the engine how to find the window of what it animates.

#include "runtime/window_choice.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace waggle::qml {
namespace {

/// An object that is no item, such as a transform, counts as part of the item or window around it.
QWindow *windowAround(const QObject *object)
{
    for (; object; object = object->parent()) {
        if (const auto *item = qobject_cast<const QQuickItem *>(object))
            return item->window();
        if (const auto *window = qobject_cast<const QQuickWindow *>(object))
            return window->contentItem()->window();
    }
    return nullptr;
}

void installItemWindowLocator()
{
    detail::setItemWindowLocator(windowAround);
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(installItemWindowLocator)

} // namespace waggle::qml
