#pragma once

#include "scene/scene.h"

#include <QWidget>

class QQuickWidget;

namespace waggle::app {

/// A QML file of the program's own, shown in a scene's QQmlEngine. It keeps the scene alive.
class ScenePane : public QWidget
{
    Q_OBJECT

public:
    /// The file's root gets `value` in its `property`.
    ScenePane(Scene scene, const QString &file, const char *property, QObject *value);
    ~ScenePane() override;

private:
    Scene m_scene;
    std::unique_ptr<QQuickWidget> m_view; ///< After the scene, whose QQmlEngine it needs to the end.
};

} // namespace waggle::app
