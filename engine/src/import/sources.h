#pragma once

#include "import/reader_limits.h"
#include "import/xml.h"

#include <QHash>
#include <QImage>
#include <QSet>

namespace waggle::detail {

/// The files of one load. It holds them to the limits together, reads each image once, and remembers what
/// was asked for, so that a viewer knows what to watch. Reading throws a Refusal.
class Sources
{
public:
    QByteArray bytes(const QString &path);
    Spec json(const QString &path);
    XmlElement xml(const QString &path);

    /// Images are ARGB32_Premultiplied.
    QImage image(const QString &path);
    QImage embeddedImage(const QByteArray &encoded);
    /// Counts an image that a reader is about to make.
    void spendPixels(QSize size);

    /// Every file that was asked for, even if it was missing or refused.
    const QSet<QString> &paths() const { return m_paths; }

private:
    const QString &note(const QString &path);

    QSet<QString> m_paths;
    QHash<QString, QImage> m_images;
    Budget m_pixels{limits::pixels};
};

} // namespace waggle::detail
