#include "document.h"

#include "import/formats.h"
#include "import/read_log.h"

#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/import/load_lottie.h>

namespace waggle::app {
namespace {

Document readDocument(const QString &path, Scene::Clocks clocks, QSet<QString> &files)
{
    if (Scene::isSceneFile(path))
        return detail::valueOrRefuse(Scene::load(path, clocks, files));
    switch (detail::kindOf(path)) {
    case detail::FileKind::Map:
        return detail::valueOrRefuse(loadMap(path));
    case detail::FileKind::Clips:
        return detail::valueOrRefuse(loadClips(path));
    case detail::FileKind::Lottie:
#if WAGGLE_HAS_LOTTIE
        return detail::valueOrRefuse(loadLottie(path));
#endif
    case detail::FileKind::Sheet:
        break;
    }
    return detail::valueOrRefuse(loadSheet(path));
}

} // namespace

Opening openDocument(const QString &path, Scene::Clocks clocks)
{
    QSet<QString> files{path};
    detail::ReadLog log;
    Result<Document> document = detail::attempt(path, [&] { return readDocument(path, clocks, files); });
    return {std::move(document), (files + log.paths()).values(), log.warnings()};
}

} // namespace waggle::app
