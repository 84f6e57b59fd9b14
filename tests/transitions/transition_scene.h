#pragma once

#include <waggle/qml.h>

#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickItem>

/// An Item with the id `item`, in which `clock` is the given engine. Its body begins on line 2 of Scene.qml.
class TransitionScene
{
public:
    TransitionScene(waggle::Engine &engine, const QByteArray &body)
    {
        m_qml.rootContext()->setContextProperty("clock", &engine);
        QQmlComponent component(&m_qml);
        component.setData("import QtQuick; import Waggle; Item { id: item\n" + body + "}",
                          QUrl("file:///Scene.qml"));
        m_item.reset(qobject_cast<QQuickItem *>(component.create()));
        if (!m_item)
            qFatal("%s", qPrintable(component.errorString()));
    }

    QQuickItem *operator->() const { return m_item.get(); }
    /// As QML writes, through a Behavior.
    void set(const char *property, const QVariant &value) const { m_item->setProperty(property, value); }
    void destroy() { m_item.reset(); }

private:
    QQmlEngine m_qml;
    std::unique_ptr<QQuickItem> m_item;
};
