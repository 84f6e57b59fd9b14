#include "view/batch_node.h"

#include <QtEndian>

namespace waggle::qml {
namespace {

/// The inputs of sprite.vert. Writing and uploading vertices is most of a frame's memory traffic, so all but
/// the position is packed in bytes, which is the only small type that every Qt 6 accepts. Words are
/// little-endian.
struct SpriteVertex {
    float x, y;
    quint32 sourceStart, sourceEnd; ///< The edges of what may be sampled, in texels: 16 bits of x, then of y.
    quint32 color;
    /// From the lowest byte: the flash; 4 times the slot, plus 1 if mirrored across and 2 if mirrored down;
    /// then the corner's texel along x and y. For these, 0 and up counts from the start, and 255 and down
    /// from the end.
    quint32 details;
};

const QSGGeometry::AttributeSet &spriteAttributes()
{
    using G = QSGGeometry;
    static const G::Attribute attributes[] = {
        G::Attribute::createWithAttributeType(0, 2, G::FloatType, G::PositionAttribute),
        G::Attribute::createWithAttributeType(1, 4, G::UnsignedByteType, G::UnknownAttribute),
        G::Attribute::createWithAttributeType(2, 4, G::UnsignedByteType, G::UnknownAttribute),
        G::Attribute::createWithAttributeType(3, 4, G::UnsignedByteType, G::ColorAttribute),
        G::Attribute::createWithAttributeType(4, 4, G::UnsignedByteType, G::UnknownAttribute)};
    static const G::AttributeSet set{std::size(attributes), sizeof(SpriteVertex), attributes};
    return set;
}

/// Draws `drawn` of an item, and samples only in `sampled`. Both are in the texels of its page, and the
/// texture begins at `uploadedFrom`.
Q_ALWAYS_INLINE void writeQuad(SpriteVertex *corners, const detail::DrawItem &item, quint32 slot, QRect drawn,
                               QRect sampled, QPoint uploadedFrom)
{
    const auto packed = [](QPoint texel) {
        return qToLittleEndian(quint32(texel.x()) | quint32(texel.y()) << 16);
    };
    const quint32 start = packed(sampled.topLeft() - uploadedFrom);
    const quint32 end = packed(sampled.bottomRight() + QPoint(1, 1) - uploadedFrom);
    const quint32 color = qToLittleEndian(item.tone.color);
    const quint32 mirrors =
        quint32(std::signbit(item.m11 + item.m12)) + 2 * quint32(std::signbit(item.m21 + item.m22));
    const quint32 details = item.tone.flash | (4 * slot + mirrors) << 8;
    const quint32 left = quint32(drawn.left() - sampled.left()) << 16;
    const quint32 right = quint32(255 + drawn.right() - sampled.right()) << 16;
    const quint32 top = quint32(drawn.top() - sampled.top()) << 24;
    const quint32 bottom = quint32(255 + drawn.bottom() - sampled.bottom()) << 24;

    const QPoint skipped = drawn.topLeft() - item.source.topLeft();
    const float x =
        skipped.isNull() ? item.dx : item.dx + float(skipped.x()) * item.m11 + float(skipped.y()) * item.m21;
    const float y =
        skipped.isNull() ? item.dy : item.dy + float(skipped.x()) * item.m12 + float(skipped.y()) * item.m22;
    const float acrossX = float(drawn.width()) * item.m11, acrossY = float(drawn.width()) * item.m12;
    const float downX = float(drawn.height()) * item.m21, downY = float(drawn.height()) * item.m22;
    corners[0] = {x, y, start, end, color, qToLittleEndian(details | left | top)};
    corners[1] = {x + acrossX, y + acrossY, start, end, color, qToLittleEndian(details | right | top)};
    corners[2] = {x + downX, y + downY, start, end, color, qToLittleEndian(details | left | bottom)};
    corners[3] = {x + acrossX + downX,
                  y + acrossY + downY,
                  start,
                  end,
                  color,
                  qToLittleEndian(details | right | bottom)};
}

} // namespace

// With 32-bit indices a batch may be of any length, and the renderer uploads it as it is, where it would
// transform every vertex of a node that it can merge with others.
BatchNode::BatchNode() : m_quads(spriteAttributes(), 0, 0, QSGGeometry::UnsignedIntType)
{
    m_quads.setDrawingMode(QSGGeometry::DrawTriangles);
    m_quads.setVertexDataPattern(QSGGeometry::StreamPattern);
    setGeometry(&m_quads);
}

void BatchNode::show(const Batch &batch, const SpriteMaterial::State &state,
                     std::span<const quint8> slotOfPage)
{
    SpriteMaterial &chosen = batch.pageCount > 1 ? m_severalPages : m_onePage;
    if (std::exchange(chosen.state, state) != state || material() != &chosen)
        setMaterial(&chosen);

    const int count = int(batch.items.size());
    makeRoomFor(count);
    auto *next = static_cast<SpriteVertex *>(m_quads.vertexData());
    if (batch.square.isNull()) {
        for (const detail::DrawItem &item : batch.items)
            writeQuad(std::exchange(next, next + 4), item, slotOfPage[item.texture], item.source, item.source,
                      {});
    } else {
        for (const detail::DrawItem &item : batch.items)
            writeQuad(std::exchange(next, next + 4), item, 0, item.source & batch.square,
                      item.source & batch.uploaded, batch.uploaded.topLeft());
    }
    std::fill_n(next, 4 * std::max(std::exchange(m_used, count) - count, 0), SpriteVertex{});
    m_quads.markVertexDataDirty();
    markDirty(DirtyGeometry);
}

/// A QSGGeometry draws all that it holds and reallocates to hold any other number, so it is given some to
/// spare.
void BatchNode::makeRoomFor(int quads)
{
    if (const int room = m_quads.vertexCount() / 4; quads <= room && quads >= room / 2)
        return;
    const int room = quads + quads / 8;
    m_quads.allocate(4 * room, 6 * room);
    m_used = room;
    uint *index = m_quads.indexDataAsUInt();
    for (uint first = 0; first < 4 * uint(room); first += 4) {
        for (const uint corner : {0, 1, 2, 2, 1, 3})
            *index++ = first + corner;
    }
    m_quads.markIndexDataDirty();
}

} // namespace waggle::qml
