#include "scene/scene.h"

#include <waggle/qml.h>

#include <QFileInfo>
#include <QMutex>
#include <QQmlAbstractUrlInterceptor>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace waggle::app {

/// Notes the local files that a QQmlEngine resolves, which it does on two threads.
class FileLog final : public QQmlAbstractUrlInterceptor
{
public:
    QUrl intercept(const QUrl &url, DataType type) override
    {
        const QMutexLocker lock(&m_mutex);
        if (url.isLocalFile() && type != QmldirFile)
            m_files.insert(url.toLocalFile());
        return url;
    }

    QSet<QString> files() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_files;
    }

private:
    mutable QMutex m_mutex;
    QSet<QString> m_files;
};

namespace {

/// A mistake in a type comes after "Type T unavailable" from each file that leads to it.
Error rootCauseOf(const QList<QQmlError> &errors)
{
    const auto found = std::find_if(errors.begin(), errors.end() - 1, [](const QQmlError &error) {
        return !error.description().endsWith(" unavailable");
    });
    return {found->url().toString(QUrl::PreferLocalFile),
            found->line() > 0 ? QString("line %1, column %2").arg(found->line()).arg(found->column())
                              : QString(),
            found->description()};
}

/// An item that stands in for the window: it has its colour and its contents, and passes its own size on.
QQuickItem *takeContents(QQuickWindow &window, QQmlEngine &qml)
{
    QQmlComponent component(&qml);
    component.setData("import QtQuick; Rectangle { required property Window of; color: of.color }", {});
    auto *holder = qobject_cast<QQuickItem *>(
        component.createWithInitialProperties({{"of", QVariant::fromValue(&window)}}));
    holder->setParent(&window);
    holder->setSize(window.size());
    for (QObject *child : window.findChildren<QObject *>()) {
        const bool isHandler = child->inherits("QQuickPointerHandler");
        if (isHandler && child->property("parent").value<QQuickItem *>() == window.contentItem())
            child->setProperty("parent", QVariant::fromValue(holder));
    }
    for (QQuickItem *item : window.contentItem()->childItems())
        item->setParentItem(holder);
    window.destroy();

    const auto passSizeOn = [&window, holder] {
        QResizeEvent event(holder->size().toSize(), window.size());
        window.resize(event.size());
        QCoreApplication::sendEvent(&window, &event); // A window that is not on a screen gets none.
    };
    for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        QObject::connect(holder, resized, &window, passSizeOn);
    // The platform may yet report the size that the window had on the screen.
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        QObject::connect(&window, resized, holder, passSizeOn, Qt::QueuedConnection);
    return holder;
}

/// A view with the node in its middle.
QQuickItem *viewOf(Node2D &node, QQmlEngine &qml)
{
    QQmlComponent component(&qml);
    component.setData("import Waggle; WorldView { id: view; required property Node2D of; engine: of.engine\n"
                      "camera: Camera2D { target: view.of; smooth: 0 } }",
                      {});
    QObject *view = component.createWithInitialProperties({{"of", QVariant::fromValue(&node)}});
    return qobject_cast<QQuickItem *>(view);
}

} // namespace

struct Scene::Data {
    FileLog log;
    QQmlEngine qml;
    std::unique_ptr<QObject> object;
    std::unique_ptr<QQuickItem> viewOfNode;
    QQuickItem *root = nullptr;
    QSize size;
};

Result<Scene> Scene::load(const QString &path, Clocks clocks, QSet<QString> &files)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return Error{.file = path, .cause = file.exists() ? "not a regular file" : "no such file"};

    const Scene scene(std::make_shared<Data>());
    Data &data = *scene.d;
    data.qml.addUrlInterceptor(&data.log);
    const auto report = qScopeGuard([&] { files += data.log.files(); });
    QQmlComponent component(&data.qml, path.startsWith(':') ? QUrl("qrc" + path)
                                                            : QUrl::fromLocalFile(file.absoluteFilePath()));
    if (component.isReady())
        data.object.reset(component.beginCreate(data.qml.rootContext()));
    const auto holdClocks = [&] {
        for (Engine *engine : clocks == Clocks::Held ? scene.engines() : QList<Engine *>())
            engine->setDriver(Engine::Driver::Manual);
    };
    if (data.object) {
        holdClocks();
        component.completeCreate();
        holdClocks();
    }
    if (component.isError())
        return rootCauseOf(component.errors());
    if (!data.object)
        return Error{.file = path, .cause = "a scene can import only local files and modules"};

    auto *window = qobject_cast<QQuickWindow *>(data.object.get());
    data.root = window ? takeContents(*window, data.qml) : qobject_cast<QQuickItem *>(data.object.get());
    if (auto *node = qobject_cast<Node2D *>(data.object.get()))
        data.viewOfNode.reset(data.root = viewOf(*node, data.qml));
    if (!data.root)
        return Error{.file = path, .cause = "the root of a scene must be an Item, a Window or a Node2D"};
    data.size = data.root->size().toSize();
    return scene;
}

QQmlEngine &Scene::qml() const
{
    return d->qml;
}

QObject &Scene::object() const
{
    return *d->object;
}

QQuickItem &Scene::root() const
{
    return *d->root;
}

QSize Scene::size() const
{
    return d->size.isEmpty() ? QSize(640, 360) : d->size;
}

QList<Engine *> Scene::engines() const
{
    QList<Engine *> found;
    const auto note = [&](Engine *engine) {
        if (engine && !found.contains(engine))
            found.append(engine);
    };
    note(engineOf(d->object.get()));
    for (QObject *object : d->object->findChildren<QObject *>())
        note(engineOf(object));
    note(&defaultEngine(d->qml));
    return found;
}

int Scene::nodeCount() const
{
    int count = 0;
    for (const Engine *engine : engines())
        count += engine->world().size();
    return count;
}

} // namespace waggle::app
