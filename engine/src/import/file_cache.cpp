#include "import/file_cache.h"

#include "core/access.h"
#include "core/warning_listener.h"
#include "import/read_log.h"
#include "lottie/model.h"
#include "map/map_contents.h"

#include <QCache>
#include <QMutex>

#include <algorithm>
#include <mutex>

namespace waggle::detail {
namespace {

struct CacheEntry {
    FileContents contents;
    Sources::Dependencies dependencies;
    QStringList warnings;
    qsizetype bytes = 0;
};

/// The mutex is held while the entry is checked or read. It is recursive because a warning runs the
/// application's message handler, which may load a file.
struct CacheSlot {
    QRecursiveMutex mutex;
    std::weak_ptr<CacheEntry> entry;
};

class FileCache
{
public:
    /// It is never destroyed, because a thread or a static object may load a file as the program ends.
    static FileCache &instance()
    {
        static auto *cache = new FileCache;
        return *cache;
    }

    std::shared_ptr<CacheSlot> slotFor(const QString &key)
    {
        const QMutexLocker lock(&m_mutex);
        if (m_slots.size() >= m_slotLimit)
            removeEmptySlots();
        std::shared_ptr<CacheSlot> &slot = m_slots[key];
        if (!slot)
            slot = std::make_shared<CacheSlot>();
        return slot;
    }

    /// Saves a sprite that comes and goes, such as a bullet, from reading its file each time. The latest
    /// entry stays however large it is.
    void keepAsRecent(const QString &key, const std::shared_ptr<CacheEntry> &entry)
    {
        const QMutexLocker lock(&m_mutex);
        m_recent.insert(key, new std::shared_ptr<CacheEntry>(entry), std::min(entry->bytes, recentBytes));
    }

    void clearRecent()
    {
        const QMutexLocker lock(&m_mutex);
        m_recent.clear();
    }

private:
    static constexpr qsizetype recentBytes = 64 << 20;
    static constexpr qsizetype spareSlots = 64;

    void removeEmptySlots()
    {
        m_slots.removeIf([](const decltype(m_slots)::iterator &each) {
            const std::shared_ptr<CacheSlot> &slot = each.value();
            if (slot.use_count() > 1)
                return false;
            const std::unique_lock lock(slot->mutex, std::try_to_lock);
            return lock.owns_lock() && slot->entry.expired();
        });
        m_slotLimit = 2 * m_slots.size() + spareSlots;
    }

    QMutex m_mutex;
    QHash<QString, std::shared_ptr<CacheSlot>> m_slots;
    qsizetype m_slotLimit = spareSlots;
    QCache<QString, std::shared_ptr<CacheEntry>> m_recent{recentBytes};
};

/// The sizes of the files stand in for everything but pixels and cells.
qsizetype estimateBytes(const CacheEntry &entry)
{
    qsizetype bytes = 4096;
    for (const FileVersion &file : entry.dependencies.files)
        bytes += file.size();
    QList<QImage> images;
    if (const auto *sheet = std::get_if<SpriteSheet>(&entry.contents)) {
        images = sheet->pages();
    } else if (const auto *map = std::get_if<TileMap>(&entry.contents)) {
        images = contentsOf(*map).textures;
        for (const MapLayer &layer : contentsOf(*map).layers)
            bytes += layer.cells.count() * qsizetype(sizeof(Cell));
    } else if (const auto *file = std::get_if<LottieFile>(&entry.contents)) {
        images = dataOf(*file)->images;
        bytes += dataOf(*file)->bytes;
    }
    for (const QImage &image : std::as_const(images))
        bytes += image.sizeInBytes();
    return bytes;
}

std::shared_ptr<CacheEntry> readEntry(const std::function<FileContents(Sources &)> &read)
{
    auto entry = std::make_shared<CacheEntry>();
    const WarningListener listener([&](Location, const QString &text) { entry->warnings.append(text); });
    Sources sources;
    entry->contents = read(sources);
    entry->dependencies = sources.dependencies();
    entry->bytes = estimateBytes(*entry);
    return entry;
}

} // namespace

std::shared_ptr<const FileContents> readCached(const QString &key,
                                               const std::function<FileContents(Sources &)> &read)
{
    const std::shared_ptr<CacheSlot> slot = FileCache::instance().slotFor(key);
    const QMutexLocker lock(&slot->mutex);
    std::shared_ptr<CacheEntry> entry = slot->entry.lock();
    if (entry && std::ranges::all_of(entry->dependencies.files, &FileVersion::isCurrent)) {
        for (const FileVersion &file : entry->dependencies.files)
            ReadLog::note(file.path());
    } else {
        entry = readEntry(read);
        slot->entry = entry;
    }
    ReadLog::noteWarnings(entry->warnings);
    // An image is kept by the sheets and maps that are made from it.
    if (!std::holds_alternative<QImage>(entry->contents))
        FileCache::instance().keepAsRecent(key, entry);
    return {entry, &entry->contents};
}

void releaseUnusedFiles()
{
    FileCache::instance().clearRecent();
}

} // namespace waggle::detail
