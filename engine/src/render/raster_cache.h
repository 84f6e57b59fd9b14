#pragma once

#include "render/draw_list.h"

#include <QHash>

#include <functional>
#include <memory>

class QPainter;

namespace waggle::detail {

/// Images that are painted at the device's resolution, such as texts and round corners. They lie side by side
/// in a few pages, so that they share draw calls. When most are out of use, all are dropped.
class WAGGLE_EXPORT RasterCache
{
public:
    RasterCache() = default;
    Q_DISABLE_COPY_MOVE(RasterCache)

    /// All that decides what an image shows.
    struct Key {
        QString text{};
        std::array<quint32, 8> numbers{};

        bool operator==(const Key &) const = default;
        friend size_t qHash(const Key &key, size_t seed)
        {
            return qHashBits(key.numbers.data(), sizeof key.numbers, qHash(key.text, seed));
        }
    };
    /// What to pass to DrawList::add(). `texture` only stands for the page until endPicture().
    struct Raster {
        const QImage &texture;
        QRect source;
    };

    /// Calls `paint` unless the image is known. The painter is antialiased, and has its origin at the corner.
    Raster find(const Key &key, QSize size, const std::function<void(QPainter &)> &paint);
    /// Gives a list the pages that its items use. Had it held them earlier, each new image would have made a
    /// copy of its page.
    void endPicture(DrawList &list);

private:
    /// A row of images in a page.
    struct Shelf {
        int top, height, filled;
    };
    struct Page {
        QImage image;
        QImage standIn{1, 1, QImage::Format_ARGB32_Premultiplied};
        std::vector<Shelf> shelves{};
        quint64 lastPicture = 0;

        /// A null rectangle if there is no room.
        QRect allocate(QSize size);
    };
    struct Entry {
        Page *page = nullptr;
        QRect source{};
        quint64 lastPicture = 0;
    };

    Entry allocate(QSize size);
    Page &addPage(QSize size);

    QHash<Key, Entry> m_entries;
    std::vector<std::unique_ptr<Page>> m_pages;
    Page *m_sharedPage = nullptr; ///< The one that is being filled.
    std::vector<Page *> m_pagesInPicture;
    quint64 m_picture = 1;
    qint64 m_pixels = 0; ///< In all pages.
    /// What each of the last few pictures used. Several views draw in turn, so one picture says too little.
    std::array<qint64, 8> m_pixelsUsed{};
};

} // namespace waggle::detail
