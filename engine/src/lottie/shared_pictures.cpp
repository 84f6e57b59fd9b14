#include "lottie/shared_pictures.h"

#include "core/access.h"

#include <QCache>

#include <atomic>

namespace waggle::detail::lottie {
namespace {

struct PictureStore {
    /// It is never destroyed, because a static object may hold a player.
    static PictureStore &instance()
    {
        static auto *store = new PictureStore;
        return *store;
    }

    QMutex mutex;
    std::map<std::tuple<const Model *, int, int>,
             std::map<const SharedPictures *, std::weak_ptr<SharedPictures>>>
        inUse;
    QCache<std::pair<const SharedPictures *, double>, QImage> kept{SharedPictures::budgetBytes};
    std::atomic<qint64> drawnCount = 0;
};

} // namespace

std::shared_ptr<SharedPictures> SharedPictures::find(const LottieFile &file, QSize size,
                                                     const Overrides &overrides)
{
    PictureStore &store = PictureStore::instance();
    const QMutexLocker lock(&store.mutex);
    auto &alike = store.inUse[{dataOf(file), size.width(), size.height()}];
    for (const auto &[pictures, handle] : alike) {
        if (std::shared_ptr<SharedPictures> found =
                pictures->m_overrides == overrides ? handle.lock() : nullptr)
            return found;
    }
    auto made = std::make_shared<SharedPictures>(file, size, overrides);
    alike.emplace(made.get(), made);
    return made;
}

qint64 SharedPictures::drawnCount()
{
    return PictureStore::instance().drawnCount;
}

qsizetype SharedPictures::keptBytes()
{
    const QMutexLocker lock(&PictureStore::instance().mutex);
    return PictureStore::instance().kept.totalCost();
}

SharedPictures::SharedPictures(const LottieFile &file, QSize size, const Overrides &overrides)
    : m_model(dataOf(file)), m_size(size), m_overrides(overrides), m_renderer(file, size, overrides)
{}

SharedPictures::~SharedPictures()
{
    PictureStore &store = PictureStore::instance();
    const QMutexLocker lock(&store.mutex);
    if (const auto alike = store.inUse.find({m_model, m_size.width(), m_size.height()});
        alike != store.inUse.end()) {
        alike->second.erase(this);
        if (alike->second.empty())
            store.inUse.erase(alike);
    }
    if (!m_hasKept)
        return;
    for (const auto &key : store.kept.keys()) {
        if (key.first == this)
            store.kept.remove(key);
    }
}

Result<QImage> SharedPictures::at(double frame, bool keeps)
{
    PictureStore &store = PictureStore::instance();
    const QMutexLocker ownLock(&m_mutex);
    const double key = m_model->changes.stillSince(frame);
    if (key == m_lastKey)
        return m_last;
    if (m_hasKept) {
        const QMutexLocker lock(&store.mutex);
        if (const QImage *kept = store.kept.object({this, key}))
            return *kept;
    }
    m_lastKey.reset();
    m_last = {}; // The renderer paints in place if nothing else holds its image.
    ++store.drawnCount;
    Result<QImage> picture = m_renderer.render(frame);
    if (!picture)
        return picture;
    m_lastKey = key;
    m_last = *picture;
    if (keeps) {
        constexpr qsizetype overhead = 1024;
        const QMutexLocker lock(&store.mutex);
        store.kept.insert({this, key}, new QImage(m_last), m_last.sizeInBytes() + overhead);
        m_hasKept = true;
    }
    return picture;
}

} // namespace waggle::detail::lottie
