#pragma once

#include "render/draw_list.h"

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
};

/// What one texture has of a page, in the page's texels. It is all of it, unless the page is too large.
struct PagePart {
    QRect drawn;
    QRect uploaded;
};

/// One draw call: a run of a draw list's items that share a texture.
class BatchNode final : public QSGGeometryNode
{
public:
    BatchNode();

    void setTexture(QSGTexture *texture);
    /// Draws as much of each item as lies in the part.
    void setItems(std::span<const detail::DrawItem> items, const PagePart &part);

private:
    void makeRoomFor(int quads);

    QSGGeometry m_quads;
    SpriteMaterial m_page;
    int m_used = 0; ///< The quads after these have no area.
};

} // namespace waggle::qml
