#include "bench/scene.h"

#include "bench/bench.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QQmlComponent>

namespace bench {

Scene::Scene(const QString &text, const QString &folder)
{
    qml.addImportPath(WAGGLE_QML_DIR);
    QQmlComponent component(&qml);
    component.setData("import QtQuick\nimport Waggle\n" + text.toUtf8(),
                      QUrl::fromLocalFile(folder + "/scene.qml"));
    m_root.reset(qobject_cast<QQuickItem *>(component.create()));
    verify(m_root != nullptr, "the scene loads: " + component.errorString());
}

QVariant Scene::call(const char *function, const QVariant &argument) const
{
    QVariant result;
    verify(QMetaObject::invokeMethod(m_root.get(), function, Q_RETURN_ARG(QVariant, result),
                                     Q_ARG(QVariant, argument)),
           QString("the scene has a function %1").arg(function));
    return result;
}

QQuickWindow &Scene::show()
{
    m_window = std::make_unique<QQuickWindow>();
    m_window->resize(m_root->size().toSize());
    m_root->setParentItem(m_window->contentItem());
    m_window->show();
    for (const QDeadlineTimer deadline(10'000); !m_window->isExposed() && !deadline.hasExpired();)
        QCoreApplication::processEvents();
    verify(m_window->isExposed(), "a window can be shown");
    return *m_window;
}

void Scene::render() const
{
    QEvent request(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(m_window.get(), &request);
}

QImage Scene::grab() const
{
    return m_window->grabWindow().convertToFormat(QImage::Format_RGB32);
}

} // namespace bench
