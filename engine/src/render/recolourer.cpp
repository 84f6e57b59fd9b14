#include "render/recolourer.h"

#include <cstring>

namespace waggle::detail {
namespace {

/// The loops below run over the bytes of a fixed number of pixels, in 16-bit arithmetic. That is the form
/// which compilers turn into vector instructions.
constexpr int pixelsInABlock = 4;
using ByteBlock = std::array<quint8, sizeof(QRgb) * pixelsInABlock>;

/// a * b / 255, rounded to the nearest.
Q_ALWAYS_INLINE quint8 byteProduct(quint8 a, quint8 b)
{
    const auto product = quint16(a * b + 128);
    return quint8(quint16(product + (product >> 8)) >> 8);
}

template <bool flashes>
Q_ALWAYS_INLINE void recolourBlock(const QRgb *from, QRgb *to, const ByteBlock &tint, quint8 flash)
{
    ByteBlock bytes;
    std::memcpy(bytes.data(), from, sizeof bytes);
    for (size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = byteProduct(bytes[i], tint[i]);
    if constexpr (flashes) {
        // The pixels are premultiplied, so a pixel's white has its alpha in every byte.
        std::array<QRgb, pixelsInABlock> whites{};
        std::memcpy(whites.data(), bytes.data(), sizeof bytes);
        for (QRgb &pixel : whites) {
            const QRgb two = pixel >> 24 | (pixel >> 24) << 8;
            pixel = two | two << 16;
        }
        ByteBlock white;
        std::memcpy(white.data(), whites.data(), sizeof white);
        for (size_t i = 0; i < bytes.size(); ++i)
            bytes[i] += byteProduct(quint8(white[i] - bytes[i]), flash);
    }
    std::memcpy(to, bytes.data(), sizeof bytes);
}

template <bool flashes>
void recolourRow(const QRgb *from, QRgb *to, int count, QRgb tint, quint8 flash)
{
    std::array<QRgb, pixelsInABlock> pixels{};
    pixels.fill(tint);
    ByteBlock factors;
    std::memcpy(factors.data(), pixels.data(), sizeof factors);
    int done = 0;
    for (; done + pixelsInABlock <= count; done += pixelsInABlock)
        recolourBlock<flashes>(from + done, to + done, factors, flash);
    if (done == count)
        return;
    std::copy(from + done, from + count, pixels.begin());
    recolourBlock<flashes>(pixels.data(), pixels.data(), factors, flash);
    std::copy_n(pixels.begin(), count - done, to + done);
}

qint64 pixelsIn(QSize size)
{
    return qint64(size.width()) * size.height();
}

/// An image of this size is worth keeping for a drawing of that size.
bool isFittingFor(QSize image, QSize drawing)
{
    return pixelsIn(image) <= std::max<qint64>(4 * pixelsIn(drawing), 1 << 20);
}

} // namespace

const QImage &Recolourer::recolour(const QImage &texture, const QRect &source, const QRect &needed, QRgb tint,
                                   quint8 flash)
{
    if (const QSize both = m_image.size().expandedTo(source.size()); both != m_image.size()) {
        m_image = QImage(isFittingFor(both, source.size()) ? both : source.size(),
                         QImage::Format_ARGB32_Premultiplied);
        m_last = {};
    }
    if (isFittingFor(m_image.size(), source.size()))
        m_picturesUnderused = 0;
    const Request request{texture.cacheKey(), source, needed, tint, flash};
    if (m_image.isNull() || needed.isEmpty() || std::exchange(m_last, request) == request)
        return m_image;

    const qsizetype fromStride = texture.bytesPerLine() / qsizetype(sizeof(QRgb));
    const qsizetype toStride = m_image.bytesPerLine() / qsizetype(sizeof(QRgb));
    const QRgb *from =
        reinterpret_cast<const QRgb *>(texture.constScanLine(source.y())) + source.x() + needed.x();
    QRgb *to = reinterpret_cast<QRgb *>(m_image.bits()) + needed.x();
    const auto recolourOneRow = flash > 0 ? recolourRow<true> : recolourRow<false>;
    const QRgb factors = qPremultiply(tint);
    for (int y = needed.top(); y <= needed.bottom(); ++y)
        recolourOneRow(from + y * fromStride, to + y * toStride, needed.width(), factors, flash);
    return m_image;
}

void Recolourer::endPicture()
{
    constexpr int picturesKept = 600;
    if (!m_image.isNull() && ++m_picturesUnderused > picturesKept)
        m_image = {};
}

} // namespace waggle::detail
