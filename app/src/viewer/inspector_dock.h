#pragma once

#include "scene/scene.h"

#include <QDockWidget>

#include <optional>

namespace waggle::app {

/// The inspector of the scene on show. It is there while there is a scene and the user wants it.
class InspectorDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit InspectorDock(QWidget *parent);

    /// Null if the page shows none.
    void setScene(const Scene *scene);
    /// Checked while the user wants it.
    QAction *toggle() const { return m_toggle; }
    void refresh();

private:
    std::optional<Scene> m_scene;
    QAction *m_toggle;
};

} // namespace waggle::app
