#include "view/batch_node.h"

#include <QSGTexture>

#include <cstring>

namespace waggle::qml {
namespace {

/// The inputs of sprite.vert. Places in the texture are in texels.
struct SpriteVertex {
    float x, y;
    float u, v;
    float left, top, right, bottom;
    uchar red, green, blue, alpha;
    float flash;
};

const QSGGeometry::AttributeSet &spriteAttributes()
{
    using G = QSGGeometry;
    static const G::Attribute attributes[] = {
        G::Attribute::createWithAttributeType(0, 2, G::FloatType, G::PositionAttribute),
        G::Attribute::createWithAttributeType(1, 2, G::FloatType, G::TexCoordAttribute),
        G::Attribute::createWithAttributeType(2, 4, G::FloatType, G::UnknownAttribute),
        G::Attribute::createWithAttributeType(3, 4, G::UnsignedByteType, G::ColorAttribute),
        G::Attribute::createWithAttributeType(4, 1, G::FloatType, G::UnknownAttribute)};
    static const G::AttributeSet set{std::size(attributes), sizeof(SpriteVertex), attributes};
    return set;
}

void writeQuad(SpriteVertex *corners, const detail::DrawItem &item, const PagePart &part)
{
    const auto left = float(item.source.x() - part.uploaded.x());
    const auto top = float(item.source.y() - part.uploaded.y());
    const auto width = float(item.source.width());
    const auto height = float(item.source.height());
    // A pixel whose centre falls between two texels takes the one to its left or above it, as in QPainter.
    constexpr float tieBreak = 1.0F / 1024;
    const float u = left - std::copysign(tieBreak, item.m11 + item.m12);
    const float v = top - std::copysign(tieBreak, item.m21 + item.m22);

    const auto corner = [&](float x, float y) {
        return SpriteVertex{item.dx + x * item.m11 + y * item.m21,
                            item.dy + x * item.m12 + y * item.m22,
                            u + x,
                            v + y,
                            left,
                            top,
                            left + width,
                            top + height,
                            uchar(qRed(item.color)),
                            uchar(qGreen(item.color)),
                            uchar(qBlue(item.color)),
                            uchar(qAlpha(item.color)),
                            item.flash};
    };
    const QRect drawn = part.drawn.translated(-item.source.topLeft());
    const auto x0 = float(std::max(drawn.x(), 0));
    const auto y0 = float(std::max(drawn.y(), 0));
    const float x1 = std::min(float(drawn.x() + drawn.width()), width);
    const float y1 = std::min(float(drawn.y() + drawn.height()), height);
    corners[0] = corner(x0, y0);
    corners[1] = corner(x1, y0);
    corners[2] = corner(x0, y1);
    corners[3] = corner(x1, y1);
}

class SpriteShader final : public QSGMaterialShader
{
public:
    SpriteShader()
    {
        setShaderFileName(VertexStage, QStringLiteral(":/waggle/shaders/sprite.vert.qsb"));
        setShaderFileName(FragmentStage, QStringLiteral(":/waggle/shaders/sprite.frag.qsb"));
    }

    bool updateUniformData(RenderState &state, QSGMaterial *material, QSGMaterial *) override
    {
        const QSize size = static_cast<SpriteMaterial *>(material)->texture->textureSize();
        struct {
            float matrix[16];
            float texelSize[2];
            float opacity;
        } uniforms{{}, {1 / float(size.width()), 1 / float(size.height())}, state.opacity()};
        std::copy_n(state.combinedMatrix().constData(), 16, uniforms.matrix);
        std::memcpy(state.uniformData()->data(), &uniforms, sizeof uniforms);
        return true;
    }

    void updateSampledImage(RenderState &state, int, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial *) override
    {
        *texture = static_cast<SpriteMaterial *>(material)->texture;
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

} // namespace

QSGMaterialType *SpriteMaterial::type() const
{
    static QSGMaterialType type;
    return &type;
}

QSGMaterialShader *SpriteMaterial::createShader(QSGRendererInterface::RenderMode) const
{
    return new SpriteShader;
}

int SpriteMaterial::compare(const QSGMaterial *other) const
{
    const QSGTexture *theirs = static_cast<const SpriteMaterial *>(other)->texture;
    return texture == theirs ? 0 : std::less<const QSGTexture *>()(texture, theirs) ? -1 : 1;
}

// With 32-bit indices a run may be of any length, and the renderer uploads it as it is, where it would
// transform every vertex of a node that it can merge with others.
BatchNode::BatchNode() : m_quads(spriteAttributes(), 0, 0, QSGGeometry::UnsignedIntType)
{
    m_quads.setDrawingMode(QSGGeometry::DrawTriangles);
    m_quads.setVertexDataPattern(QSGGeometry::StreamPattern);
    setGeometry(&m_quads);
    setMaterial(&m_page);
}

void BatchNode::setTexture(QSGTexture *texture)
{
    if (std::exchange(m_page.texture, texture) != texture)
        markDirty(DirtyMaterial);
}

void BatchNode::setItems(std::span<const detail::DrawItem> items, const PagePart &part)
{
    const int count = int(items.size());
    makeRoomFor(count);
    auto *vertices = static_cast<SpriteVertex *>(m_quads.vertexData());
    for (int i = 0; i < count; ++i)
        writeQuad(vertices + 4 * i, items[i], part);
    if (count < m_used)
        std::fill(vertices + 4 * count, vertices + 4 * m_used, SpriteVertex{});
    m_used = count;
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
