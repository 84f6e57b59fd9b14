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

} // namespace

Opening openDocument(const QString &path)
{
    detail::Sources sources;
    Result<Document> document = detail::attempt(path, [&] { return readDocument(path, sources); });
    return {std::move(document), (sources.paths() + QSet{path}).values()};
}

} // namespace waggle::app
