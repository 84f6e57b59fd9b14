#pragma once

#include "import/animations.h"
#include "import/aseprite/blend.h"
#include "import/aseprite/byte_reader.h"

#include <map>

namespace waggle::detail::ase {

inline constexpr quint16 fileMagic = 0xa5e0;
inline constexpr int headerBytes = 128;

/// Its value is the number of bytes in a pixel.
enum class ColorMode { Indexed = 1, Grey = 2, Rgba = 4 };

struct Layer {
    enum class Kind { Image, Group, Tilemap };

    Kind kind = Kind::Image;
    int parent = -1;
    int depth = 0;
    QString name{};
    bool visible = true; ///< Its own flag.
    bool reference = false;
    bool drawn = true; ///< It and its groups are visible, and it is no reference layer.
    bool background = false;
    BlendMode blendMode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
};

/// How the entries of a tilemap cel are laid out.
struct TileBits {
    int bytes = 4;
    quint32 id = 0;
    quint32 flipX = 0;
    quint32 flipY = 0;
    quint32 flipDiagonal = 0;
};

/// A cel's pixels or tiles as they lie in the file. Linked cels share them.
struct CelData {
    QSize size{};  ///< In pixels.
    QSize tiles{}; ///< The columns and rows of a tilemap; otherwise not valid.
    TileBits bits{};
    bool compressed = true;
    ByteReader bytes{};
};

struct Cel {
    int layer = 0;
    QPoint position{};
    int opacity = 255;
    int zIndex = 0;
    CelData data{};
    QString userData{};
};

struct Frame {
    int milliseconds = 0;
    QList<QRgb> palette{};
    std::vector<Cel> cels{}; ///< In the order of their layers.
};

struct Tileset {
    QSize tileSize{};
    qint64 count = 0;
    bool zeroIsEmpty = true; ///< In the first files with tilemaps, an entry with every bit set was.
    ByteReader bytes{};      ///< The tiles below one another, compressed.
};

/// The structure of a file. Nothing in it is decompressed yet, so that its cost is known before it is paid.
struct Document {
    QSize size;
    ColorMode colorMode = ColorMode::Rgba;
    quint8 transparentIndex = 0;
    bool compositesGroups = false; ///< A group is flattened apart, then blended like a layer.
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<quint32, Tileset> tilesets;
    AnimationList animations;
    QList<Slice> slices;
    QString userData;
};

/// The result refers to `bytes`. Throws a Refusal.
Document parse(QByteArrayView bytes);

} // namespace waggle::detail::ase
