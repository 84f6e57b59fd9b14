#pragma once

#include "support/letters.h"

#include <QtEndian>

/// A zlib stream, which is what qCompress() writes after four bytes of its own.
inline QByteArray deflated(const QByteArray &bytes)
{
    return qCompress(bytes).mid(4);
}

/// Writes .aseprite files chunk by chunk.
namespace ase {

struct Bytes : QByteArray {
    template <class T, class... Values>
    Bytes &put(Values... values)
    {
        for (const T value : {qToLittleEndian(T(values))...})
            append(reinterpret_cast<const char *>(&value), sizeof(T));
        return *this;
    }
    Bytes &bytes(auto... values) { return put<quint8>(values...); }
    Bytes &words(auto... values) { return put<quint16>(values...); }
    Bytes &dwords(auto... values) { return put<quint32>(values...); }
    Bytes &raw(const QByteArray &data) { return static_cast<Bytes &>(append(data)); }
    Bytes &zeros(int count) { return raw(QByteArray(count, 0)); }
    Bytes &string(const QByteArray &text) { return words(text.size()).raw(text); }
};

inline QByteArray chunk(int type, const QByteArray &data)
{
    return Bytes().dwords(data.size() + 6).words(type).raw(data);
}

enum LayerFlags { Hidden = 0, Visible = 1, Background = 9, Reference = 65 };
enum LayerType { Image, Group, Tilemap };

struct LayerOptions {
    LayerFlags flags = Visible;
    LayerType type = Image;
    int depth = 0;
    int blendMode = 0;
    int opacity = 255;
    QByteArray name = "layer";
};

inline QByteArray layer(const LayerOptions &o = {})
{
    return chunk(0x2004, Bytes()
                             .words(o.flags, o.type, o.depth, 0, 0, o.blendMode)
                             .bytes(o.opacity)
                             .zeros(3)
                             .string(o.name)
                             .dwords(0));
}

struct CelOptions {
    int layer = 0;
    QPoint at{};
    int opacity = 255;
    int zIndex = 0;
};

inline QByteArray celOfType(int type, const CelOptions &o, const QByteArray &data)
{
    return chunk(
        0x2005,
        Bytes().words(o.layer, o.at.x(), o.at.y()).bytes(o.opacity).words(type, o.zIndex).zeros(5).raw(data));
}

inline QByteArray cel(QSize size, const QByteArray &pixels, const CelOptions &options = {})
{
    return celOfType(2, options, Bytes().words(size.width(), size.height()).raw(deflated(pixels)));
}

inline QByteArray rgbaOf(const QString &letters)
{
    const QImage image = pictureOf(letters).convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes()};
}

inline QByteArray cel(const QString &letters, const CelOptions &options = {})
{
    return cel(pictureOf(letters).size(), rgbaOf(letters), options);
}

inline QByteArray linkedCel(int frame, const CelOptions &options = {})
{
    return celOfType(1, options, Bytes().words(frame));
}

inline QByteArray tileset(QSize tile, const QString &letters)
{
    const QByteArray tiles = deflated(rgbaOf(letters));
    return chunk(0x2023, Bytes()
                             .dwords(0, 6, pictureOf(letters).height() / tile.height())
                             .words(tile.width(), tile.height(), 1)
                             .zeros(14)
                             .string("set")
                             .dwords(tiles.size())
                             .raw(tiles));
}

inline QByteArray tilemap(QSize tiles, const QByteArray &entries)
{
    return celOfType(3, {},
                     Bytes()
                         .words(tiles.width(), tiles.height(), 32)
                         .dwords(0x1fffffff, 1U << 31, 1 << 30, 1 << 29)
                         .zeros(10)
                         .raw(deflated(entries)));
}

inline QByteArray palette(const QString &letters)
{
    Bytes data = Bytes().dwords(letters.size(), 0, letters.size() - 1).zeros(8);
    for (const QChar letter : letters)
        data.words(0).raw(rgbaOf(letter));
    return chunk(0x2019, data);
}

inline QByteArray userData(const QByteArray &text)
{
    return chunk(0x2020, Bytes().dwords(1).string(text));
}

inline QByteArray tag(const QByteArray &name, int from, int to, int direction = 0, int repeat = 0)
{
    return Bytes().words(from, to).bytes(direction).words(repeat).zeros(10).string(name);
}

inline QByteArray tags(const QByteArrayList &all)
{
    return chunk(0x2018, Bytes().words(all.size()).zeros(8).raw(all.join()));
}

struct FileOptions {
    QSize size{1, 1};
    int depth = 32;
    int flags = 1;
    int transparentIndex = 0;
};

/// Frame n lasts 100 + n milliseconds.
inline QByteArray file(const FileOptions &o, const QList<QByteArrayList> &frames)
{
    Bytes body;
    int milliseconds = 100;
    for (const QByteArrayList &chunks : frames) {
        const QByteArray data = chunks.join();
        body.dwords(data.size() + 16).words(0xf1fa, chunks.size(), milliseconds++, 0).dwords(0).raw(data);
    }
    return Bytes()
        .dwords(body.size() + 128)
        .words(0xa5e0, frames.size(), o.size.width(), o.size.height(), o.depth)
        .dwords(o.flags)
        .zeros(10)
        .bytes(o.transparentIndex)
        .zeros(99)
        .raw(body);
}

} // namespace ase
