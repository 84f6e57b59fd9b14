#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/import/load_lottie.h>

#include "core/access.h"
#include "import/clip_file.h"
#include "import/file_cache.h"
#include "import/foreign_formats.h"
#include "import/formats.h"
#include "import/lottie/lottie_reader.h"
#include "import/paths.h"

#include <QDir>

namespace waggle {
namespace {

using detail::Sources;

/// A copy that keeps its entry in the cache.
template <class T>
T markedInUse(T value, const std::shared_ptr<const detail::FileContents> &entry)
{
    return detail::Access::ownedBy(std::move(value), entry);
}

QList<Clip> markedInUse(QList<Clip> clips, const std::shared_ptr<const detail::FileContents> &entry)
{
    for (Clip &clip : clips)
        clip = markedInUse(clip, entry);
    return clips;
}

/// `how` tells apart the ways in which one file can be read.
template <class Read>
auto loadCached(const QString &path, const QString &how, Read read)
{
    return detail::attempt(path, [&] {
        const auto entry = detail::readCached(how + '\n' + detail::absolutePath(path),
                                              [&](Sources &sources) { return read(path, sources); });
        return markedInUse(std::get<std::invoke_result_t<Read, QString, Sources &>>(*entry), entry);
    });
}

/// The same, and a refusal names the format of a file that is of another.
template <class Read>
auto loadShared(const QString &path, const QString &how, Read read)
{
    return loadCached(path, how, [&](const QString &file, Sources &sources) {
        return detail::namingForeignFormat(file, [&] { return read(file, sources); });
    });
}

} // namespace

Result<SpriteSheet> loadSheet(const QString &path)
{
    return loadShared(path, "sheet", detail::readSheet);
}

Result<SpriteSheet> loadSheet(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadSheet(path); });
}

Result<SpriteSheet> loadGrid(const QString &path, QSize frameSize, const GridOptions &options)
{
    QString how = "grid";
    for (const int number : {frameSize.width(), frameSize.height(), options.framesPerRow, options.frameCount,
                             options.margin, options.spacing})
        how += ' ' + QString::number(number);
    return loadShared(path, how, [&](const QString &file, Sources &sources) {
        return detail::readGrid(file, frameSize, options, sources);
    });
}

Result<SpriteSheet> loadGrid(const QUrl &url, QSize frameSize, const GridOptions &options)
{
    return detail::loadUrl(url, [&](const QString &path) { return loadGrid(path, frameSize, options); });
}

Result<TileMap> loadMap(const QString &path)
{
    // The file properties of a map are relative paths if its own path is.
    const QString how = QDir::isRelativePath(path) ? "map " + QDir::cleanPath(path) : QString("map");
    return loadShared(path, how, detail::readMap);
}

Result<TileMap> loadMap(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadMap(path); });
}

Result<QList<Clip>> loadClips(const QString &path)
{
    return loadShared(path, "clips", detail::readClipFile);
}

Result<QList<Clip>> loadClips(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadClips(path); });
}

#if WAGGLE_HAS_LOTTIE
Result<LottieFile> loadLottie(const QString &path)
{
    return loadCached(path, "lottie", detail::readLottie);
}

Result<LottieFile> loadLottie(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadLottie(path); });
}
#endif

} // namespace waggle
