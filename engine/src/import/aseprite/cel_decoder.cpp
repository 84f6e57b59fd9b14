#include "import/aseprite/cel_decoder.h"

#include "import/compression.h"

namespace waggle::detail::ase {
namespace {

QByteArray inflatePart(const ByteReader &part, qsizetype size)
{
    return blaming(part, [&] { return inflateExactly(part.rest(), size); });
}

quint32 readTileEntry(ByteReader &in, int bytes)
{
    if (bytes == 4)
        return in.dword();
    return bytes == 2 ? in.word() : in.byte();
}

/// The pixel of a tile that shows at a point of its cell. It is outside a tile that is swapped but not
/// square.
QPoint unflip(QPoint point, QSize size, quint32 entry, const TileBits &bits)
{
    if (entry & bits.flipX)
        point.setX(size.width() - 1 - point.x());
    if (entry & bits.flipY)
        point.setY(size.height() - 1 - point.y());
    return entry & bits.flipDiagonal ? point.transposed() : point;
}

template <class ToColor>
QImage toImage(const QByteArray &pixels, QSize size, int pixelBytes, ToColor toColor)
{
    QImage image(size, QImage::Format_ARGB32);
    auto *colors = reinterpret_cast<QRgb *>(image.bits());
    const auto *pixel = reinterpret_cast<const uchar *>(pixels.constData());
    for (qint64 i = 0; i < areaOf(image.size()); ++i, pixel += pixelBytes)
        colors[i] = toColor(pixel);
    return image;
}

} // namespace

QImage CelDecoder::decode(const Cel &cel, const QList<QRgb> &palette)
{
    const Layer &layer = m_document.layers[cel.layer];
    const QByteArray pixels = pixelsOf(cel.data, layer);
    const auto convert = [&](auto toColor) { return toImage(pixels, cel.data.size, pixelBytes(), toColor); };

    if (m_document.colorMode == ColorMode::Rgba)
        return convert([](const uchar *pixel) { return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]); });
    if (m_document.colorMode == ColorMode::Grey)
        return convert([](const uchar *pixel) { return qRgba(pixel[0], pixel[0], pixel[0], pixel[1]); });
    const int transparent = layer.background ? -1 : m_document.transparentIndex;
    return convert([&](const uchar *pixel) { return *pixel == transparent ? 0 : palette[*pixel]; });
}

QByteArray CelDecoder::pixelsOf(const CelData &data, const Layer &layer)
{
    if (data.tiles.isValid())
        return pixelsOfTilemap(data, layer.tileset);
    const qsizetype size = areaOf(data.size) * pixelBytes();
    return data.compressed ? inflatePart(data.bytes, size)
                           : ByteReader(data.bytes).take(size).rest().toByteArray();
}

QByteArray CelDecoder::pixelsOfTilemap(const CelData &data, quint32 tilesetId)
{
    const Tileset &tileset = m_document.tilesets.at(tilesetId);
    const QByteArray &tiles = pixelsOfTileset(tilesetId);
    const QRect tile(QPoint(), tileset.tileSize);
    const char blank =
        m_document.colorMode == ColorMode::Indexed ? char(m_document.transparentIndex) : char(0);
    QByteArray pixels(areaOf(data.size) * pixelBytes(), blank);

    const auto stamp = [&](quint32 entry, QPoint corner) {
        const qint64 id = entry & data.bits.id;
        if (id >= tileset.count || (id == 0 && tileset.zeroIsEmpty))
            return;
        for (int y = 0; y < tile.height(); ++y) {
            char *row =
                pixels.data() + (qint64(corner.y() + y) * data.size.width() + corner.x()) * pixelBytes();
            for (int x = 0; x < tile.width(); ++x) {
                const QPoint from = unflip({x, y}, tile.size(), entry, data.bits);
                const qint64 index = (id * tile.height() + from.y()) * tile.width() + from.x();
                if (tile.contains(from))
                    std::copy_n(tiles.constData() + index * pixelBytes(), pixelBytes(),
                                row + x * pixelBytes());
            }
        }
    };

    const QByteArray entries = inflatePart(data.bytes, areaOf(data.tiles) * data.bits.bytes);
    ByteReader in(entries);
    for (int row = 0; row < data.tiles.height(); ++row) {
        for (int column = 0; column < data.tiles.width(); ++column)
            stamp(readTileEntry(in, data.bits.bytes), {column * tile.width(), row * tile.height()});
    }
    return pixels;
}

const QByteArray &CelDecoder::pixelsOfTileset(quint32 id)
{
    const auto [entry, isNew] = m_tilesetPixels.try_emplace(id);
    const Tileset &tileset = m_document.tilesets.at(id);
    if (isNew)
        entry->second = inflatePart(tileset.bytes, tileset.count * areaOf(tileset.tileSize) * pixelBytes());
    return entry->second;
}

} // namespace waggle::detail::ase
