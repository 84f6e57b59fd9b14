#include "viewer/scene_page.h"

#include "viewer/scene_pane.h"

#include <QBoxLayout>
#include <QQuickItem>

namespace waggle::app {

ScenePage::ScenePage(const Scene &scene) : m_scene(scene)
{
    auto *pane = new ScenePane(scene, "SceneHost.qml", "scene", &scene.root());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pane);
    setFocusProxy(pane);
    setMinimumSize(480, 320);
}

} // namespace waggle::app
