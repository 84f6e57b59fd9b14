#pragma once

#include "world/draw_list.h"

#include <QSGGeometryNode>
#include <QSGMaterial>

#include <span>

class QSGTexture;

namespace waggle::qml {

/// A texture whose colour, opacity and flash come with each vertex, which no stock material offers.
class SpriteMaterial final : public QSGMaterial
{
public:
    SpriteMaterial() { setFlag(Blending); }

    QSGMaterialType *type() const override;
    QSGMaterialShader *createShader(QSGRendererInterface::RenderMode) const override;
    int compare(const QSGMaterial *other) const override;

    QSGTexture *texture = nullptr;
    QSize pageSize; ///< The texture is smaller if the GPU cannot hold the page.
};

/// One draw call: a run of a draw list's items that share a texture.
class BatchNode final : public QSGGeometryNode
{
public:
    BatchNode();

    void setTexture(QSGTexture *texture, QSize pageSize);
    void setItems(std::span<const detail::DrawItem> items);

private:
    void makeRoomFor(int quads);

    QSGGeometry m_quads;
    SpriteMaterial m_page;
    int m_used = 0; ///< The quads after these have no area.
};

} // namespace waggle::qml
