#include <waggle/import/load.h>

#include "import/formats.h"
#include "import/paths.h"

namespace waggle {

Result<SpriteSheet> loadSheet(const QString &path)
{
    detail::Sources sources;
    return detail::attempt(path, [&] { return detail::readSheet(path, sources); });
}

Result<SpriteSheet> loadSheet(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadSheet(path); });
}

Result<SpriteSheet> loadGrid(const QString &path, QSize frameSize, const GridOptions &options)
{
    detail::Sources sources;
    return detail::attempt(path, [&] { return detail::readGrid(path, frameSize, options, sources); });
}

Result<SpriteSheet> loadGrid(const QUrl &url, QSize frameSize, const GridOptions &options)
{
    return detail::loadUrl(url, [&](const QString &path) { return loadGrid(path, frameSize, options); });
}

Result<TileMap> loadMap(const QString &path)
{
    detail::Sources sources;
    return detail::attempt(path, [&] { return detail::readMap(path, sources); });
}

Result<TileMap> loadMap(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadMap(path); });
}

} // namespace waggle
