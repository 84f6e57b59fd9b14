#include "import/sources.h"

#include "import/files.h"

#include <QBuffer>
#include <QImageReader>

namespace waggle::detail {
namespace {

/// Qt's limit belongs to the application. Its own refusal is a warning and an error that does not name it.
void checkAllocationLimit(QSize size)
{
    const qint64 megabytes = areaOf(size) * qint64(sizeof(QRgb)) >> 20;
    if (const int limit = QImageReader::allocationLimit(); limit > 0 && megabytes > limit)
        refuse(QString("the image needs %1 MB, and QImageReader::allocationLimit() is %2")
                   .arg(megabytes)
                   .arg(limit));
}

} // namespace

const QString &Sources::note(const QString &path)
{
    m_paths.insert(path);
    limits::files.check(m_paths.size());
    return path;
}

QByteArray Sources::bytes(const QString &path)
{
    return readBytes(note(path));
}

Spec Sources::json(const QString &path)
{
    return readJson(note(path));
}

XmlElement Sources::xml(const QString &path)
{
    return readXml(note(path));
}

QImage Sources::image(const QString &path)
{
    if (!m_images.contains(path))
        m_images.insert(path, within(path, [&] { return embeddedImage(bytes(path)); }));
    return m_images.value(path);
}

QImage Sources::embeddedImage(const QByteArray &encoded)
{
    QBuffer buffer;
    buffer.setData(encoded);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); size.isValid()) {
        spendPixels(size);
        checkAllocationLimit(size);
    }
    QImage image = reader.read();
    if (image.isNull())
        refuse("not an image that can be read: " + reader.errorString());
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image;
}

void Sources::spendPixels(QSize size)
{
    checkImageSize(size.width(), size.height());
    m_pixels.spend(areaOf(size));
}

} // namespace waggle::detail
