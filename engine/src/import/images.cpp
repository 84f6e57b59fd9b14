#include "import/images.h"

#include "import/aseprite/aseprite.h"
#include "import/file_cache.h"
#include "import/paths.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace waggle::detail {
namespace {

/// Qt's limit belongs to the application. Its own refusal is a warning and an error that does not name it.
void checkAllocationLimit(QSize size)
{
    const qint64 megabytes = areaOf(size) * qint64(sizeof(QRgb)) >> 20;
    if (const int limit = QImageReader::allocationLimit(); limit > 0 && megabytes > limit)
        refusePastLimit(QString("the image needs %1 MB, and QImageReader::allocationLimit() is %2")
                            .arg(megabytes)
                            .arg(limit));
}

/// Goes by what is in a file, whatever its name.
struct ImageDecoder : QImageReader {
    explicit ImageDecoder(QIODevice *device) : QImageReader(device) { setDecideFormatFromContent(true); }

    QImage readOrRefuse()
    {
        QImage image = read();
        if (image.isNull())
            refuse("not an image that can be read: " + errorString());
        return image;
    }
};

std::unique_ptr<QIODevice> openImage(const ImageList::Source &source, Sources &sources)
{
    if (!source.path.isEmpty() || source.embedded.isEmpty())
        return sources.open(source.path);
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(source.embedded);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

std::optional<QSize> sizeIfAseprite(QIODevice &device)
{
    constexpr int bytesToPeek = 256;
    return asepriteCanvasSize(device.peek(bytesToPeek));
}

/// A file whose name does not claim an image is more likely of another format than a broken image.
QSize readImageSize(QIODevice &device, const QString &suffix)
{
    if (const std::optional<QSize> size = sizeIfAseprite(device))
        return *size;
    ImageDecoder decoder(&device);
    if (!decoder.canRead() && !suffix.isEmpty()
        && !QImageReader::supportedImageFormats().contains(suffix.toLatin1()))
        refuse(
            QString("Waggle does not read the format of this .%1 file as a sheet or an image").arg(suffix));
    // Not every plugin can tell the size beforehand.
    return decoder.size().isEmpty() ? decoder.readOrRefuse().size() : decoder.size();
}

QImage checkedAgainstHeader(QImage image, QSize size)
{
    if (image.size() != size)
        refuse("the image does not have the size that its header gave");
    return image;
}

QImage decodeImage(const ImageList::Source &source, QSize size, Sources &sources)
{
    const std::unique_ptr<QIODevice> device = openImage(source, sources);
    QImage image = checkedAgainstHeader(sizeIfAseprite(*device) ? readAsepriteImage(device->readAll())
                                                                : ImageDecoder(device.get()).readOrRefuse(),
                                        size);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1); // Qt takes it from a name such as hero@2x.png.
    if (source.colorKey != 0) {
        auto *pixels = reinterpret_cast<QRgb *>(image.bits());
        std::replace(pixels, pixels + areaOf(image.size()), source.colorKey, QRgb(0));
    }
    return image;
}

} // namespace

ImageList::Entry ImageList::add(const Source &source)
{
    if (const auto known = m_entries.find(source); known != m_entries.end())
        return known->second;
    if (const auto known = m_faults.find(source); known != m_faults.end())
        throw Refusal{known->second};
    Entry entry{.index = int(m_entries.size())};
    const auto read = [&] { entry.size = within(source.path, [&] { return measure(source); }); };
    if (const std::optional<Error> fault = faultIn(read))
        throw Refusal{m_faults[source] = *fault};
    return m_entries[source] = entry;
}

QList<QImage> ImageList::decode() const
{
    QList<QImage> images(std::ssize(m_entries));
    for (const auto &each : m_entries)
        images[each.second.index] =
            within(each.first.path, [&] { return decodeOrShare(each.first, each.second.size); });
    return images;
}

QSize ImageList::measure(const Source &source)
{
    const QSize size = readImageSize(*openImage(source, m_sources), suffixOf(source.path));
    checkImageSize(size.width(), size.height());
    m_pixels.spend(areaOf(size));
    checkAllocationLimit(size);
    return size;
}

QImage ImageList::decodeOrShare(const Source &source, QSize size) const
{
    if (source.path.isEmpty())
        return decodeImage(source, size, m_sources);
    const QString key =
        QString("image %1 ").arg(source.colorKey) + QFileInfo(source.path).canonicalFilePath();
    const auto shared = readCached(key, [&](Sources &own) { return decodeImage(source, size, own); });
    m_sources.useCachedImage(shared);
    return checkedAgainstHeader(std::get<QImage>(*shared), size);
}

QImage readImage(const QString &path, Sources &sources)
{
    ImageList images(sources);
    images.add({path});
    return images.decode().first();
}

} // namespace waggle::detail
