#include <waggle/qml.h>

#include <QQmlEngine>
#include <QQuickView>

/// For attachInspector(), which links no Qt Quick and finds this by name. The window is hidden, and the
/// caller's.
extern "C" WAGGLE_QML_EXPORT QWindow *waggleCreateInspectorWindow(waggle::Engine *engine)
{
    auto *view = new QQuickView;
    view->setTitle(QStringLiteral("Waggle Inspector"));
    view->setResizeMode(QQuickView::SizeRootObjectToView);
    view->setMinimumSize({360, 360});
    view->resize(460, 680);
    view->setInitialProperties({{"engine", QVariant::fromValue<QObject *>(engine)}});
    view->setSource(QUrl("qrc:/qt-project.org/imports/Waggle/inspector/Inspector.qml"));
    return view;
}
