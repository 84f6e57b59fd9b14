#pragma once

#include <QQmlComponent>
#include <QQuickItem>
#include <QTest>

/// Makes instances of BusyPage.qml.
class BusyPages
{
public:
    explicit BusyPages(QQmlEngine &qml)
        : m_component(&qml, QUrl::fromLocalFile(QFINDTESTDATA("BusyPage.qml")))
    {}

    /// The page belongs to `parent`.
    QQuickItem *open(QQuickItem *parent, QVariantMap properties = {})
    {
        properties["parent"] = QVariant::fromValue(parent);
        properties["hasLottie"] = WAGGLE_HAS_LOTTIE != 0;
        auto *page = qobject_cast<QQuickItem *>(m_component.createWithInitialProperties(properties));
        if (!page)
            qFatal("%s", qPrintable(m_component.errorString()));
        page->setParent(parent);
        return page;
    }

    static void stir(QQuickItem *page, int dice)
    {
        QMetaObject::invokeMethod(page, "stir", Q_ARG(QVariant, dice));
    }

private:
    QQmlComponent m_component;
};
