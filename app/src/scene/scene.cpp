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

QQuickItem *takeContents(QQuickWindow &window)
{
    auto *holder = new QQuickItem;
    holder->setParent(&window);
    holder->setSize(window.size());
    for (QQuickItem *item : window.contentItem()->childItems())
        item->setParentItem(holder);
    window.hide();
    return holder;
}

} // namespace

struct Scene::Data {
    FileLog log;
    QQmlEngine qml;
    std::unique_ptr<QObject> object;
    QQuickItem *root = nullptr;
    QSize size;
    QList<std::pair<QPointer<Engine>, Engine::Driver>> held;
};

Result<Scene> Scene::load(const QString &path, QSet<QString> &files)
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
    if (data.object) {
        scene.hold();
        component.completeCreate();
        scene.hold();
    }
    if (component.isError())
        return rootCauseOf(component.errors());
    if (!data.object)
        return Error{.file = path, .cause = "a scene can import only local files and modules"};

    auto *window = qobject_cast<QQuickWindow *>(data.object.get());
    data.root = window ? takeContents(*window) : qobject_cast<QQuickItem *>(data.object.get());
    if (!data.root)
        return Error{.file = path, .cause = "the root of a scene must be an Item or a Window"};
    data.size = data.root->size().toSize();
    return scene;
}

QQmlEngine &Scene::qml() const
{
    return d->qml;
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

void Scene::hold() const
{
    for (Engine *engine : engines()) {
        if (engine->driver() != Engine::Driver::Manual)
            d->held.append({engine, engine->driver()});
        engine->setDriver(Engine::Driver::Manual);
    }
}

void Scene::run() const
{
    for (const auto &[engine, driver] : std::exchange(d->held, {})) {
        if (engine)
            engine->setDriver(driver);
    }
}

} // namespace waggle::app
