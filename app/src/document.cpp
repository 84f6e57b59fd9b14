#include "document.h"

#include "import/formats.h"

#include <waggle/import/load_clips.h>

namespace waggle::app {
namespace {

Document readDocument(const QString &path, detail::Sources &sources)
{
    switch (detail::kindOf(path)) {
    case detail::FileKind::Map:
        return detail::readMap(path, sources);
    case detail::FileKind::Clips:
        return detail::valueOrRefuse(loadClips(path));
    case detail::FileKind::Sheet:
        break;
    }
    return detail::readSheet(path, sources);
}

Opening openScene(const QString &path, Scene::Clocks clocks)
{
    QSet<QString> files{path};
    const Result<Scene> scene = Scene::load(path, clocks, files);
    return {scene ? Result<Document>(*scene) : scene.error(), files.values()};
}

} // namespace

Opening openDocument(const QString &path, Scene::Clocks clocks)
{
    if (Scene::isSceneFile(path))
        return openScene(path, clocks);
    detail::Sources sources;
    Result<Document> document = detail::attempt(path, [&] { return readDocument(path, sources); });
    return {std::move(document), (sources.paths() + QSet{path}).values()};
}

} // namespace waggle::app
