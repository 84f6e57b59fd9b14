#include "render/raster_cache.h"

#include <QPainter>

namespace waggle::detail {
namespace {

constexpr int rasterPageSide = 512;
/// So much memory is kept whether or not it is in use.
constexpr qint64 pixelsAlwaysKept = 8 * rasterPageSide * rasterPageSide;

} // namespace

QRect RasterCache::Page::allocate(QSize size)
{
    const auto suits = [&](const Shelf &shelf) {
        return size.height() <= shelf.height && size.height() + 8 > shelf.height
               && shelf.filled + size.width() <= image.width();
    };
    auto shelf = std::ranges::find_if(shelves, suits);
    if (shelf == shelves.end()) {
        const int top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
        const int height = (size.height() + 3) / 4 * 4;
        if (top + height > image.height())
            return {};
        shelf = shelves.insert(shelves.end(), {top, height, 0});
    }
    return {QPoint(std::exchange(shelf->filled, shelf->filled + size.width()), shelf->top), size};
}

RasterCache::Page &RasterCache::addPage(QSize size)
{
    Page &page = *m_pages.emplace_back(std::make_unique<Page>());
    page.image = QImage(size, QImage::Format_ARGB32_Premultiplied);
    page.image.fill(Qt::transparent);
    m_pixels += qint64(size.width()) * size.height();
    return page;
}

RasterCache::Entry RasterCache::allocate(QSize size)
{
    if (size.width() > rasterPageSide || size.height() > rasterPageSide / 4)
        return {&addPage(size), QRect(QPoint(), size)};
    if (const QRect place = m_sharedPage ? m_sharedPage->allocate(size) : QRect(); !place.isNull())
        return {m_sharedPage, place};
    m_sharedPage = &addPage({rasterPageSide, rasterPageSide});
    return {m_sharedPage, m_sharedPage->allocate(size)};
}

RasterCache::Raster RasterCache::find(const Key &key, QSize size,
                                      const std::function<void(QPainter &)> &paint)
{
    Entry &entry = m_entries[key];
    if (!entry.page) {
        entry = allocate(size);
        QPainter painter(&entry.page->image);
        painter.setClipRect(entry.source);
        painter.translate(entry.source.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    }
    if (std::exchange(entry.lastPicture, m_picture) != m_picture)
        m_pixelsUsed[m_picture % m_pixelsUsed.size()] += qint64(size.width()) * size.height();
    if (std::exchange(entry.page->lastPicture, m_picture) != m_picture)
        m_pagesInPicture.push_back(entry.page);
    return {entry.page->standIn, entry.source};
}

void RasterCache::endPicture(DrawList &list)
{
    for (const Page *page : m_pagesInPicture)
        list.replaceTexture(page->standIn, page->image);
    m_pagesInPicture.clear();
    if (m_pixels > pixelsAlwaysKept + 4 * std::ranges::max(m_pixelsUsed)) {
        m_entries.clear();
        m_pages.clear();
        m_sharedPage = nullptr;
        m_pixels = 0;
    }
    m_pixelsUsed[++m_picture % m_pixelsUsed.size()] = 0;
}

} // namespace waggle::detail
