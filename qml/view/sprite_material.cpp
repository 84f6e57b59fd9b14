#include "view/sprite_material.h"

#include <QSGTexture>

#include <cstring>

namespace waggle::qml {
namespace {

class SpriteShader final : public QSGMaterialShader
{
public:
    explicit SpriteShader(bool hasSeveralPages)
    {
        setShaderFileName(VertexStage, ":/waggle/shaders/sprite.vert.qsb");
        setShaderFileName(FragmentStage, hasSeveralPages ? ":/waggle/shaders/sprite_pages.frag.qsb"
                                                         : ":/waggle/shaders/sprite.frag.qsb");
        setFlag(UpdatesGraphicsPipelineState);
    }

    bool updateUniformData(RenderState &state, QSGMaterial *material, QSGMaterial *) override
    {
        struct {
            float matrix[16];
            float texelSizes[maxPagesInABatch][4];
            float opacity;
            float multiplies;
        } uniforms{{}, {}, state.opacity(), float(compositeOf(material) == detail::Composite::Multiply)};
        std::copy_n(state.combinedMatrix().constData(), 16, uniforms.matrix);
        for (int slot = 0; slot < maxPagesInABatch; ++slot) {
            const QSize size = textureOf(material, slot)->textureSize();
            uniforms.texelSizes[slot][0] = 1 / float(size.width());
            uniforms.texelSizes[slot][1] = 1 / float(size.height());
        }
        std::memcpy(state.uniformData()->data(), &uniforms, sizeof uniforms);
        return true;
    }

    void updateSampledImage(RenderState &state, int binding, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial *) override
    {
        *texture = textureOf(material, binding - 1);
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }

    bool updateGraphicsPipelineState(RenderState &, GraphicsPipelineState *pipeline, QSGMaterial *material,
                                     QSGMaterial *) override
    {
        using P = GraphicsPipelineState;
        // For premultiplied colours, in the order of Composite.
        constexpr std::pair<P::BlendFactor, P::BlendFactor> factors[] = {{P::One, P::OneMinusSrcAlpha},
                                                                         {P::One, P::One},
                                                                         {P::DstColor, P::Zero},
                                                                         {P::One, P::OneMinusSrcColor}};
        const detail::Composite composite = compositeOf(material);
        std::tie(pipeline->srcColor, pipeline->dstColor) = factors[int(composite)];
        return composite != detail::Composite::Normal;
    }

private:
    static detail::Composite compositeOf(QSGMaterial *material)
    {
        return static_cast<SpriteMaterial *>(material)->state.composite;
    }

    /// Every sampler needs a texture, so the unused ones get the first.
    static QSGTexture *textureOf(QSGMaterial *material, int slot)
    {
        const auto &textures = static_cast<SpriteMaterial *>(material)->state.textures;
        return textures[slot] ? textures[slot] : textures[0];
    }
};

} // namespace

QSGMaterialType *SpriteMaterial::type() const
{
    static QSGMaterialType types[2];
    return &types[m_hasSeveralPages ? 1 : 0];
}

QSGMaterialShader *SpriteMaterial::createShader(QSGRendererInterface::RenderMode) const
{
    return new SpriteShader(m_hasSeveralPages);
}

int SpriteMaterial::compare(const QSGMaterial *other) const
{
    const State &theirs = static_cast<const SpriteMaterial *>(other)->state;
    return state == theirs ? 0 : state.tied() < theirs.tied() ? -1 : 1;
}

} // namespace waggle::qml
