#include "viewer/inspector_dock.h"

#include "viewer/scene_pane.h"

#include <QAction>
#include <QBoxLayout>

namespace waggle::app {

InspectorDock::InspectorDock(QWidget *parent)
    : QDockWidget(tr("Inspector"), parent), m_toggle(new QAction(tr("&Inspector"), this))
{
    setObjectName("inspector");
    setFeatures(DockWidgetMovable); // A QQuickWidget that floats loses its graphics context.
    toggleViewAction()->setVisible(false);

    // Panes come and go inside this, so that the dock keeps its size.
    setWidget(new QWidget);
    widget()->setMinimumSize(400, 240);
    (new QVBoxLayout(widget()))->setContentsMargins({});

    m_toggle->setShortcut(Qt::CTRL | Qt::Key_I);
    m_toggle->setCheckable(true);
    m_toggle->setChecked(true);
    connect(m_toggle, &QAction::toggled, this, &InspectorDock::refresh);
}

void InspectorDock::setScene(const Scene *scene)
{
    m_scene = scene ? std::optional(*scene) : std::nullopt;
    refresh();
}

void InspectorDock::refresh()
{
    delete findChild<ScenePane *>();
    const bool shown = m_scene && m_toggle->isChecked();
    if (shown) {
        widget()->layout()->addWidget(
            new ScenePane(*m_scene, "InspectorHost.qml", "engine", m_scene->engines().first()));
    }
    m_toggle->setEnabled(m_scene.has_value());
    setVisible(shown);
}

} // namespace waggle::app
