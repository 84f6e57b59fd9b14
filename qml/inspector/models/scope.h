#pragma once

#include "models/inspection.h"
#include "view/world_view.h"

namespace waggle::inspector {

/// What is inspected: an engine, and the views that show its world.
class Scope
{
public:
    /// The engine may be null.
    void setEngine(Engine *engine);
    Engine *engine() const { return m_engine.engine(); }
    const InspectedEngine &inspected() const { return m_engine; }

    /// Searches every Qt Quick window, which includes those behind QQuickWidgets.
    void findViews();
    /// Returns the views from the last search that are still visible.
    QList<qml::WorldView *> views() const;

private:
    void findViewsIn(QQuickItem &item);

    InspectedEngine m_engine;
    QList<QPointer<qml::WorldView>> m_views;
};

} // namespace waggle::inspector
