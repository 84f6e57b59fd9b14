#pragma once

#include <waggle/core/result.h>
#include <waggle/runtime/engine.h>

#include <QSet>

#include <memory>

class QQmlEngine;
class QQuickItem;

namespace waggle::app {

/// A QML file, alive in a QQmlEngine of its own, so that no cache outlives a save. Copies share it.
class Scene
{
public:
    static bool isSceneFile(const QString &path) { return path.endsWith(".qml", Qt::CaseInsensitive); }
    /// Held: its engines are manual, and stand at time 0.
    enum class Clocks { Running, Held };
    /// Adds to `files` the local files that it read or looked for.
    static Result<Scene> load(const QString &path, Clocks clocks, QSet<QString> &files);

    QQmlEngine &qml() const;
    /// The file's root object.
    QObject &object() const;
    /// The root item. Of a Window it is an item with its contents, and of a Node2D a view of that.
    QQuickItem &root() const;
    /// What the file asks for, or else 640 by 360.
    QSize size() const;
    /// In the order of their first use. The `Waggle` singleton's is always among them.
    QList<Engine *> engines() const;
    /// In the worlds of all its engines.
    int nodeCount() const;

private:
    struct Data;
    explicit Scene(std::shared_ptr<Data> data) : d(std::move(data)) {}

    std::shared_ptr<Data> d;
};

} // namespace waggle::app
