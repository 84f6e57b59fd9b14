#pragma once

#include "view/sprite_material.h"

#include <QSGGeometryNode>

namespace waggle::qml {

/// The vertices and the material of one Batch.
class BatchNode final : public QSGGeometryNode
{
public:
    BatchNode();

    /// `slotOfPage` gives, for each of the list's textures that the batch uses, its place in
    /// `state.textures`.
    void show(const Batch &batch, const SpriteMaterial::State &state, std::span<const quint8> slotOfPage);

private:
    void makeRoomFor(int quads);

    QSGGeometry m_quads;
    SpriteMaterial m_onePage{false};
    SpriteMaterial m_severalPages{true};
    int m_used = 0; ///< The quads after these have no area.
};

} // namespace waggle::qml
