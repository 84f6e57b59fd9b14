#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/import/load_lottie.h>

#include "core/access.h"
#include "core/diagnostics.h"
#include "import/clip_file.h"
#include "import/file_cache.h"
#include "import/foreign_formats.h"
#include "import/formats.h"
#include "import/lottie/lottie_reader.h"
#include "import/paths.h"
#include "import/sheet_layers.h"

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

Result<SpriteSheet> loadSomeLayers(const QString &path, QStringList layers)
{
    layers.sort();
    return loadShared(
        path, (QStringList("sheet") + layers).join(QChar(0)),
        [&](const QString &file, Sources &sources) { return readSheet(file, layers, sources); });
}

} // namespace

Result<SpriteSheet> detail::loadLayers(const QUrl &url, const QStringList &layers)
{
    return loadUrl(url, [&](const QString &path) { return loadSomeLayers(path, layers); });
}

QStringList detail::layerFaults(const SpriteSheet &sheet, const QStringList &names)
{
    if (!names.isEmpty() && sheet.layers().isEmpty())
        return {"`layers` is for Aseprite files, and this file has none"};
    QStringList faults;
    for (const QString &name : names) {
        if (std::ranges::none_of(sheet.layers(), [&](const QString &path) { return namesLayer(name, path); }))
            faults.append(unknownName("layer", name, sheet.layers()));
    }
    return faults;
}

Result<SpriteSheet> loadSheet(const QString &path)
{
    return loadSomeLayers(path, {});
}

Result<SpriteSheet> loadSheet(const QString &path, const SheetOptions &options, Location where)
{
    Result<SpriteSheet> sheet = loadSomeLayers(path, options.layers);
    for (const QString &fault : sheet ? detail::layerFaults(*sheet, options.layers) : QStringList())
        warn(detail::Topic::Sprite, where, path + ": " + fault);
    return sheet;
}

Result<SpriteSheet> loadSheet(const QUrl &url, const SheetOptions &options, Location where)
{
    return detail::loadUrl(url, [&](const QString &path) { return loadSheet(path, options, where); });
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
