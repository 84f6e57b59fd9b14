#pragma once

#include "script/engine_user.h"
#include "script/script_camera.h"

#include <waggle/runtime/engine.h>

namespace waggle::qml {

/// `Camera2D`. Declared in a WorldView, or given an `engine`, it becomes the engine's camera, unless a view
/// has it as its `camera`. It begins on its target.
class DeclaredCamera : public waggle::qml::ScriptCamera, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Camera2D)
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)

public:
    explicit DeclaredCamera(QObject *parent = nullptr) : ScriptCamera(parent), EngineUser(this) {}
    ~DeclaredCamera() override { giveWay(); }

    void classBegin() override;
    void componentComplete() override;

Q_SIGNALS:
    void engineChanged();

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void hintIfDisplacing(const DeclaredCamera &previous) const;
    /// Gives its engine back the latest earlier camera that is still available.
    void giveWay();

    QPointer<Engine> m_host;
    QList<QPointer<Camera>> m_displaced;
};

} // namespace waggle::qml
