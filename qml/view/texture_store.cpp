#include "view/texture_store.h"

#include <QQuickWindow>

#include <mutex>

namespace waggle::qml {
namespace {

/// A page that has only just left the view is likely to come back.
constexpr quint64 picturesKept = 600;

/// All stores share one shallow copy of a page, so that it is detached as soon as its sheet is gone.
std::shared_ptr<const QImage> sharedCopyOf(const QImage &page)
{
    static std::mutex mutex;
    static std::map<qint64, std::weak_ptr<const QImage>> copies;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const QImage> copy = copies[page.cacheKey()].lock();
    if (!copy) {
        copies[page.cacheKey()] = copy = std::make_shared<const QImage>(page);
        std::erase_if(copies, [](const auto &entry) { return entry.second.expired(); });
    }
    return copy;
}

} // namespace

QSGTexture *TextureStore::textureOf(const QImage &page, const QRect &part, QQuickWindow &window)
{
    Upload &upload = m_uploads[{page.cacheKey(), part.x(), part.y()}];
    if (!upload.texture) {
        upload.page = sharedCopyOf(page);
        // The texture keeps its image until it is rendered, which in a hidden view may be never. This one
        // borrows the page's pixels, so that it does not count as a user of the page.
        const QImage borrowed(page.constBits(), page.width(), page.height(), page.bytesPerLine(),
                              page.format());
        upload.texture.reset(window.createTextureFromImage(part == page.rect() ? borrowed : page.copy(part)));
    }
    upload.lastShown = m_picture;
    return upload.texture.get();
}

void TextureStore::endPicture()
{
    std::erase_if(m_uploads, [this](const auto &entry) {
        return entry.second.page->isDetached() || m_picture - entry.second.lastShown > picturesKept;
    });
    ++m_picture;
}

} // namespace waggle::qml
