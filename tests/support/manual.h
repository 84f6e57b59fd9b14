#pragma once

#include <waggle/qml.h>
#include <waggle/waggle.h>

#include <QDir>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

/// A file of the checkout.
inline QString textOf(const QString &path)
{
    QFile file(QDir(WAGGLE_SOURCE_DIR).filePath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

/// The first group of each match.
inline QStringList capturesOf(const QString &pattern, const QString &text)
{
    QStringList all;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        all.append(match.captured(1));
    return all;
}

/// The QML examples of a page that are whole scenes.
inline QStringList scenesOf(const QString &page)
{
    return capturesOf("```qml\n(import [^`]*)", textOf(page));
}

/// One of those scenes, on show, as if it had been saved at the top of the checkout.
struct Example {
    Example(const QString &page, int number)
    {
        QQmlComponent component(&qml);
        component.setData(scenesOf(page).value(number).toUtf8(),
                          QUrl::fromLocalFile(WAGGLE_SOURCE_DIR "/Example.qml"));
        root.reset(component.create());
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
        window = qobject_cast<QQuickWindow *>(root.get());
        if (auto *item = qobject_cast<QQuickItem *>(root.get())) {
            window = &frame;
            frame.resize(item->size().toSize());
            item->setParentItem(frame.contentItem());
            frame.show();
        }
        QVERIFY(QTest::qWaitForWindowActive(window));
    }

    waggle::Engine &engine() { return waggle::defaultEngine(qml); }
    template <class Object = waggle::Node2D>
    Object &byId(const QString &id) const
    {
        return *qobject_cast<Object *>(qmlContext(root.get())->objectForName(id));
    }
    void click(QPoint at, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(window, button, {}, at);
    }
    /// Draws a frame, in which views and layouts do their work, and then lets time pass.
    void play(waggle::Seconds time)
    {
        window->grabWindow();
        clock.advance(time);
    }
    QColor colourAt(QPoint at) const { return window->grabWindow().pixelColor(at); }

    QQmlEngine qml;
    waggle::TestClock clock{waggle::defaultEngine(qml)};
    QQuickWindow frame;
    std::unique_ptr<QObject> root;
    QQuickWindow *window = nullptr;
};
