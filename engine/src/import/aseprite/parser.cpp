#include "import/aseprite/document.h"
#include "import/aseprite/palette.h"

#include <deque>

namespace waggle::detail::ase {
namespace {

constexpr quint16 frameMagic = 0xf1fa;

enum ChunkType {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    CelExtraChunk = 0x2006,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    UserDataChunk = 0x2020,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};
enum HeaderFlag { LayerOpacityIsValid = 1, GroupsAreComposited = 2 };
enum LayerFlag { VisibleLayer = 1, BackgroundLayer = 8, ReferenceLayer = 64 };
enum CelType { RawCel, LinkedCel, CompressedCel, TilemapCel };
enum SliceFlag { HasCenter = 1, HasPivot = 2 };
enum TilesetFlag { TilesAreExternal = 1, TilesAreEmbedded = 2, ZeroIsEmpty = 4 };

template <class Enum>
Enum toEnum(int value, Enum last, const char *what)
{
    if (value > int(last))
        refuse(QString("unknown %1 %2").arg(what).arg(value));
    return Enum(value);
}

// Braces below make the reads happen from left to right.

QSize readWordSize(ByteReader &in)
{
    return QSize{in.word(), in.word()};
}

QPoint readLongPoint(ByteReader &in)
{
    return QPoint{int(checkedCoordinate(in.signedDword())), int(checkedCoordinate(in.signedDword()))};
}

QRect readLongRect(ByteReader &in)
{
    const QPoint corner = readLongPoint(in);
    const QPoint size = readLongPoint(in);
    return {corner.x(), corner.y(), size.x(), size.y()};
}

class Parser
{
public:
    Document parse(ByteReader in)
    {
        blaming(ByteReader(in), [&] { readHeader(in.take(headerBytes)); });
        for (int i = 0; i < m_frameCount; ++i)
            readFrame(in.take(qint64(in.dword()) - 4));
        for (const PlacedTag &each : m_tags)
            blaming(each.place, [&] { m_document.animations.add(each.tag, m_frameCount); });
        return std::move(m_document);
    }

private:
    struct PlacedTag {
        Tag tag;
        ByteReader place;
    };

    void readHeader(ByteReader in)
    {
        in.skip(4);
        if (in.word() != fileMagic)
            refuse("not an Aseprite file");
        m_frameCount = in.word();
        m_document.size = readWordSize(in);
        checkImageSize(m_document.size.width(), m_document.size.height());
        const int depth = in.word();
        if (depth != 8 && depth != 16 && depth != 32)
            refuse(QString("unknown colour depth %1").arg(depth));
        m_document.colorMode = ColorMode(depth / 8);
        m_flags = in.dword();
        m_document.compositesGroups = m_flags & GroupsAreComposited;
        m_defaultMilliseconds = in.word();
        in.skip(8);
        m_document.transparentIndex = in.byte();
    }

    void readFrame(ByteReader in)
    {
        if (const ByteReader start = in; in.word() != frameMagic)
            start.refuse("expected the start of a frame");
        const int oldChunkCount = in.word();
        const int milliseconds = in.word();
        in.skip(2);
        const quint32 newChunkCount = in.dword();

        m_awaitingText.clear();
        m_document.frames.push_back(
            {.milliseconds = milliseconds > 0 ? milliseconds : m_defaultMilliseconds});
        for (quint32 left = newChunkCount > 0 ? newChunkCount : oldChunkCount; left > 0; --left)
            blaming(ByteReader(in), [&] { readChunk(in.take(qint64(in.dword()) - 4)); });

        Frame &frame = m_document.frames.back();
        frame.palette = m_palette.colors();
        std::stable_sort(frame.cels.begin(), frame.cels.end(),
                         [](const Cel &a, const Cel &b) { return a.layer < b.layer; });
    }

    void readChunk(ByteReader in)
    {
        m_parts.spend(1);
        const int type = in.word();
        if (type != UserDataChunk && type != CelExtraChunk)
            m_awaitingText.clear();
        switch (type) {
        case OldPaletteChunk:
        case SixBitPaletteChunk:
            expectSpriteText();
            return m_palette.readOld(in, type == OldPaletteChunk ? 255 : 63);
        case PaletteChunk:
            expectSpriteText();
            return m_palette.read(in);
        case LayerChunk:
            return readLayer(in);
        case CelChunk:
            return readCel(in);
        case TagsChunk:
            return readTags(in);
        case SliceChunk:
            return readSlice(in);
        case TilesetChunk:
            return readTileset(in);
        case UserDataChunk:
            return readUserData(in);
        default:
            return;
        }
    }

    void readLayer(ByteReader in)
    {
        std::vector<Layer> &layers = m_document.layers;
        limits::layers.check(std::ssize(layers) + 1);
        const int flags = in.word();
        Layer layer{.kind = toEnum(in.word(), Layer::Kind::Tilemap, "layer type"), .depth = in.word()};
        limits::nesting.check(layer.depth);
        in.skip(4);
        layer.blendMode = toEnum(in.word(), BlendMode::Divide, "blend mode");
        if (const int opacity = in.byte(); m_flags & LayerOpacityIsValid)
            layer.opacity = opacity;
        in.skip(3);
        layer.name = in.string();
        if (layer.kind == Layer::Kind::Tilemap)
            layer.tileset = in.dword();

        layer.parent = int(layers.size()) - 1;
        while (layer.parent >= 0 && layers[layer.parent].depth >= layer.depth)
            layer.parent = layers[layer.parent].parent;
        const bool inGroup = layer.parent >= 0 && layers[layer.parent].kind == Layer::Kind::Group;
        if (layer.depth != (inGroup ? layers[layer.parent].depth + 1 : 0))
            refuse("a layer is nested in a group that does not exist");
        layer.background = flags & BackgroundLayer;
        layer.visible = flags & VisibleLayer;
        layer.reference = flags & ReferenceLayer;
        layer.drawn = layer.visible && !layer.reference && (layer.parent < 0 || layers[layer.parent].drawn);
        layers.push_back(layer);
    }

    void readCel(ByteReader in)
    {
        Cel cel{.layer = in.word(), .position = {in.signedWord(), in.signedWord()}, .opacity = in.byte()};
        if (cel.layer >= std::ssize(m_document.layers))
            refuse(QString("a cel is on layer %1, which does not exist").arg(cel.layer));
        if (m_document.layers[cel.layer].kind == Layer::Kind::Group)
            refuse("a cel is on a group");
        const CelType type = toEnum(in.word(), TilemapCel, "cel type");
        cel.zIndex = in.signedWord();
        in.skip(5);

        if (type == LinkedCel) {
            const Cel &original = linkedCel(in.word(), cel.layer);
            cel.data = original.data;
            cel.userData = original.userData;
        } else if (type == TilemapCel) {
            cel.data = readTilemap(in, m_document.layers[cel.layer].tileset);
        } else {
            cel.data = {.size = readWordSize(in), .compressed = type == CompressedCel, .bytes = in};
            checkImageSize(cel.data.size.width(), cel.data.size.height());
        }
        m_awaitingText = {&m_document.frames.back().cels.emplace_back(std::move(cel)).userData};
    }

    const Cel &linkedCel(int frame, int layer) const
    {
        if (frame + 1 < std::ssize(m_document.frames)) {
            const std::vector<Cel> &cels = m_document.frames[frame].cels;
            const auto cel = std::partition_point(cels.begin(), cels.end(),
                                                  [layer](const Cel &each) { return each.layer < layer; });
            if (cel != cels.end() && cel->layer == layer)
                return *cel;
        }
        refuse(QString("a cel is linked to frame %1, where no earlier cel is on its layer").arg(frame));
    }

    CelData readTilemap(ByteReader in, quint32 tilesetId) const
    {
        const auto tileset = m_document.tilesets.find(tilesetId);
        if (tileset == m_document.tilesets.end())
            refuse(QString("the tiles of tileset %1 are not in this file").arg(tilesetId));
        const QSize tiles = readWordSize(in);
        const TileBits bits{in.word() / 8, in.dword(), in.dword(), in.dword(), in.dword()};
        if (bits.bytes != 1 && bits.bytes != 2 && bits.bytes != 4)
            refuse("a tilemap's entries must have 8, 16 or 32 bits");
        in.skip(10);
        const qint64 width = qint64(tiles.width()) * tileset->second.tileSize.width();
        const qint64 height = qint64(tiles.height()) * tileset->second.tileSize.height();
        checkImageSize(width, height);
        return {.size = {int(width), int(height)}, .tiles = tiles, .bits = bits, .bytes = in};
    }

    void readTileset(ByteReader in)
    {
        const quint32 id = in.dword();
        const quint32 flags = in.dword();
        Tileset tileset{.count = in.dword(), .zeroIsEmpty = bool(flags & ZeroIsEmpty)};
        tileset.tileSize = readWordSize(in);
        if (tileset.tileSize.isEmpty())
            refuse("a tileset's tiles have no size");
        checkImageSize(tileset.tileSize.width(), tileset.tileSize.height());
        limits::imagePixels.check(tileset.count * areaOf(tileset.tileSize));
        in.skip(16);
        in.string();
        if (flags & TilesAreExternal)
            in.skip(8);
        if (flags & TilesAreEmbedded) {
            tileset.bytes = in.take(in.dword());
            m_document.tilesets.emplace(id, tileset);
        }
    }

    void readTags(ByteReader in)
    {
        const int count = in.word();
        m_parts.spend(count);
        in.skip(8);
        for (int i = 0; i < count; ++i) {
            const ByteReader start = in;
            Tag tag{.from = in.word(),
                    .to = in.word(),
                    .direction = toEnum(in.byte(), Tag::Direction::PingPongReverse, "tag direction"),
                    .repeat = in.word()};
            in.skip(10);
            tag.name = in.string();
            m_tags.push_back({tag, start});
            m_awaitingText.push_back(&m_tags.back().tag.userData);
        }
    }

    void readSlice(ByteReader in)
    {
        const quint32 keyCount = in.dword();
        m_parts.spend(keyCount);
        const quint32 flags = in.dword();
        in.skip(4);
        Slice slice{.name = in.string()};
        for (quint32 i = 0; i < keyCount; ++i) {
            slice.keys.append({.frame = in.signedDword(),
                               .bounds = readLongRect(in),
                               .center = flags & HasCenter ? readLongRect(in) : QRect(),
                               .pivot = flags & HasPivot ? std::optional(readLongPoint(in)) : std::nullopt});
        }
        m_awaitingText = {&m_document.slices.emplaceBack(slice).userData};
    }

    /// The sprite's own user data follows the palette of the first frame.
    void expectSpriteText()
    {
        if (m_document.frames.size() == 1)
            m_awaitingText = {&m_document.userData};
    }

    void readUserData(ByteReader in)
    {
        if (m_awaitingText.empty())
            return;
        if (const bool hasText = in.dword() & 1; hasText)
            *m_awaitingText.front() = in.string();
        m_awaitingText.pop_front();
    }

    Document m_document;
    std::deque<PlacedTag> m_tags;
    int m_frameCount = 0;
    quint32 m_flags = 0;
    int m_defaultMilliseconds = 0;
    Budget m_parts{limits::asepriteParts};
    Palette m_palette;
    std::deque<QString *> m_awaitingText; ///< Whose the next user data chunks are. Any other chunk clears it.
};

} // namespace

Document parse(QByteArrayView bytes)
{
    return Parser().parse(ByteReader(bytes));
}

} // namespace waggle::detail::ase
