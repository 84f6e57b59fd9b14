#include "script/item_window.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace waggle::qml {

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

} // namespace waggle::qml
