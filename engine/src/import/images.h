#pragma once

#include "import/sources.h"

#include <QImage>

#include <map>

namespace waggle::detail {

/// The images of one load. Adding one reads only its size, so that a load which is past any limit is refused
/// before the first is decoded. An Aseprite file counts as its first frame. Everything throws a Refusal.
class ImageList
{
public:
    struct Source {
        QString path{};
        QByteArray embedded{}; ///< The bytes of an image file, if there is no path.
        QRgb colorKey = 0;     ///< Pixels of this colour become transparent.

        bool operator<(const Source &other) const
        {
            return std::tie(path, embedded, colorKey) < std::tie(other.path, other.embedded, other.colorKey);
        }
    };
    struct Entry {
        int index = 0; ///< In what decode() returns. Equal sources share one.
        QSize size{};
    };

    explicit ImageList(Sources &sources) : m_sources(sources) {}

    Entry add(const Source &source);
    /// As ARGB32_Premultiplied. A file that another sheet or map has in use is shared, not decoded again.
    QList<QImage> decode() const;

private:
    QSize measure(const Source &source);
    QImage decodeOrShare(const Source &source, QSize size) const;

    Sources &m_sources;
    std::map<Source, Entry> m_entries;
    std::map<Source, Error> m_faults; ///< A load may go on after one, and name the same image again.
    Budget m_pixels{limits::pixels};
};

/// For a load of just one image.
QImage readImage(const QString &path, Sources &sources);

} // namespace waggle::detail
