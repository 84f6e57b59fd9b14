#pragma once

#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace bench {

/// An item made from QML text that has QtQuick and Waggle imported.
class Scene
{
public:
    /// Relative URLs in the text are taken from `folder`.
    explicit Scene(const QString &text, const QString &folder = {});

    QQuickItem &root() const { return *m_root; }
    /// Calls a function of the root item.
    QVariant call(const char *function, const QVariant &argument) const;

    /// Puts it in a window of its size, and waits for that to appear.
    QQuickWindow &show();
    /// Has the window draw a frame now.
    void render() const;
    QImage grab() const;

    QQmlEngine qml;

private:
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QQuickItem> m_root;
};

} // namespace bench
