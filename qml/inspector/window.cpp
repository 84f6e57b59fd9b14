#include "inspector/window.h"

#include <waggle/runtime/engine.h>

#include <QQmlEngine>
#include <QQuickView>

QWindow *waggle::qml::createInspectorWindow(Engine &engine)
{
    auto *view = new QQuickView;
    view->setTitle(QStringLiteral("Waggle Inspector"));
    view->setResizeMode(QQuickView::SizeRootObjectToView);
    view->setMinimumSize({360, 360});
    view->resize(460, 680);
    view->setInitialProperties({{"engine", QVariant::fromValue<QObject *>(&engine)}});
    view->setSource(QUrl("qrc:/qt-project.org/imports/Waggle/inspector/Inspector.qml"));
    return view;
}
