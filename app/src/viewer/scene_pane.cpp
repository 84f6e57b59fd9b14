#include "viewer/scene_pane.h"

#include "viewer/theme.h"

#include <QBoxLayout>
#include <QQuickItem>
#include <QQuickWidget>

namespace waggle::app {

ScenePane::ScenePane(Scene scene, const QString &file, const char *property, QObject *value)
    : m_scene(std::move(scene)), m_view(std::make_unique<QQuickWidget>(&m_scene.qml(), this))
{
    m_view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    // A QQuickWidget makes its window and its root anew whenever it is given another top-level window.
    connect(m_view.get(), &QQuickWidget::statusChanged, this, [view = m_view.get(), property, value] {
        view->setClearColor(theme::stage);
        if (QQuickItem *root = view->rootObject())
            root->setProperty(property, QVariant::fromValue(value));
    });
    m_view->setSource("qrc:/WaggleProgram/src/viewer/" + file);
    setFocusProxy(m_view.get());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view.get());
}

ScenePane::~ScenePane() = default;

} // namespace waggle::app
