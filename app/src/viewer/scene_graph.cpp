#include "viewer/scene_graph.h"

#include "render/emulated_opengl.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QQuickWindow>

namespace waggle::app {
namespace {

bool hasOpenGLOnAGpu()
{
#if QT_CONFIG(opengl)
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) && !detail::isEmulated(context);
#else
    return false;
#endif
}

} // namespace

void chooseSceneGraph()
{
    for (const char *variable : {"QT_QUICK_BACKEND", "QMLSCENE_DEVICE", "QSG_RHI_BACKEND"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return;
    }
    // These are the desktops on which Qt Quick uses OpenGL by default.
    const QString platform = QGuiApplication::platformName();
    if ((platform == "xcb" || platform.startsWith("wayland")) && !hasOpenGLOnAGpu())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace waggle::app
