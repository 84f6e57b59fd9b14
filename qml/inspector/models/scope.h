#pragma once

#include "runtime/engine_data.h"
#include "view/world_view.h"

namespace waggle::inspector {

/// What is inspected: an engine, and the views that show its world.
class Scope
{
public:
    /// Null for none.
    void setEngine(Engine *engine);
    detail::EngineData *engine() const { return m_engine && m_engine->q ? m_engine.get() : nullptr; }

    /// Searches every Qt Quick window, which includes those behind QQuickWidgets.
    void findViews();
    /// Those last found that still show.
    QList<qml::WorldView *> views() const;

private:
    void findViewsIn(QQuickItem &item);

    detail::Ref<detail::EngineData> m_engine;
    QList<QPointer<qml::WorldView>> m_views;
};

} // namespace waggle::inspector
