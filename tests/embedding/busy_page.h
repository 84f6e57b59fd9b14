#pragma once

#include <QQmlComponent>
#include <QQuickItem>
#include <QTest>

/// Makes instances of BusyPage.qml.
class BusyPages
{
public:
    explicit BusyPages(QQmlEngine &qml)
        : m_component(&qml, QUrl::fromLocalFile(QFINDTESTDATA("BusyPage.qml"))), m_lottie(&qml)
    {
        if constexpr (WAGGLE_HAS_LOTTIE != 0)
            m_lottie.loadUrl(m_component.url().resolved(QUrl("BusyLottie.qml")));
    }

    /// The page belongs to `parent`.
    QQuickItem *open(QQuickItem *parent, QVariantMap properties = {})
    {
        properties["parent"] = QVariant::fromValue(parent);
        if (!m_lottie.isNull())
            properties["lottiePart"] = QVariant::fromValue(&m_lottie);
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
    QQmlComponent m_lottie;
};
