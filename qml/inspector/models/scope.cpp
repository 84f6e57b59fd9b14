#include "models/scope.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace waggle::inspector {

void Scope::setEngine(Engine *engine)
{
    m_engine = InspectedEngine(engine);
    findViews();
}

void Scope::findViews()
{
    m_views.clear();
    if (!engine())
        return;
    for (QWindow *window : QGuiApplication::allWindows()) {
        if (const auto *quick = qobject_cast<QQuickWindow *>(window); quick && quick->contentItem())
            findViewsIn(*quick->contentItem());
    }
}

void Scope::findViewsIn(QQuickItem &item)
{
    if (!item.isVisible())
        return;
    if (auto *view = qobject_cast<qml::WorldView *>(&item))
        m_views.append(view);
    for (QQuickItem *child : item.childItems())
        findViewsIn(*child);
}

QList<qml::WorldView *> Scope::views() const
{
    QList<qml::WorldView *> showing;
    for (qml::WorldView *view : m_views) {
        if (engine() && view && view->isVisible() && view->world() == &engine()->world())
            showing.append(view);
    }
    return showing;
}

} // namespace waggle::inspector
