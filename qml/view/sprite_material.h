#pragma once

#include "view/batch_plan.h"

#include <QSGMaterial>

class QSGTexture;

namespace waggle::qml {

/// Textures whose colour, opacity and flash come with each vertex, which no stock material offers.
class SpriteMaterial final : public QSGMaterial
{
public:
    struct State {
        std::array<QSGTexture *, maxPagesInABatch> textures{}; ///< The unused ones at the end are null.
        detail::Composite composite = detail::Composite::Normal;

        auto tied() const { return std::tie(textures, composite); }
        bool operator==(const State &) const = default;
    };

    /// There is one shader for a single texture, and one for several.
    explicit SpriteMaterial(bool hasSeveralPages) : m_hasSeveralPages(hasSeveralPages) { setFlag(Blending); }

    QSGMaterialType *type() const override;
    QSGMaterialShader *createShader(QSGRendererInterface::RenderMode) const override;
    int compare(const QSGMaterial *other) const override;

    State state;

private:
    bool m_hasSeveralPages;
};

} // namespace waggle::qml
