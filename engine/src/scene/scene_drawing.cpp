#include "scene/scene_drawing.h"

#include "scene/node_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {
namespace {

/// From a frame's pixels as they lie in the page to a node of this size.
Affine frameToNode(const SpritePlayback &sprite, const Frame &frame, QSizeF size)
{
    Affine toNode = unpack(frame);
    if (sprite.flips || sprite.pivot)
        toNode = toNode * sprite.frameToBox(frame);
    if (size.width() != sprite.box.width() || size.height() != sprite.box.height())
        toNode = toNode * fit(sprite.box, QRectF({}, size));
    return toNode;
}

Q_ALWAYS_INLINE void drawSprite(const NodeData &node, const Affine &toDevice, PackedTone tone, DrawList &list)
{
    const SpritePlayback *sprite = node.players.sprite();
    const Frame *frame = sprite && sprite->q ? sprite->drawing() : nullptr;
    if (!frame || frame->source.isEmpty())
        return;
    const QSizeF size = node.size();
    const bool isOnlyShifted = !frame->rotated && !frame->mirrored && !sprite->flips && !sprite->pivot
                               && size.width() == sprite->box.width()
                               && size.height() == sprite->box.height();
    list.add(sprite->sheet.pages()[frame->page], frame->source,
             isOnlyShifted ? toDevice.afterShift(frame->offset)
                           : frameToNode(*sprite, *frame, size) * toDevice,
             tone, DrawList::Snap::UnlessStretched);
}

struct TreeDrawer {
    const Viewport &viewport;
    DrawList &list;

    void drawAll(std::span<NodeData *const> nodes, const Affine parentToDevice, const Tone &parentTone) const
    {
        const PackedTone packedTone = parentTone;
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (i + 2 * prefetchLead < nodes.size()) {
                prefetch<3>(nodes[i + 2 * prefetchLead]);
                if (const SpritePlayback *sprite = nodes[i + prefetchLead]->players.sprite()) {
                    prefetch(&sprite->q);
                    prefetch(&sprite->sheet);
                }
            }
            const NodeData &node = *nodes[i];
            if (!node.visible)
                continue;
            // Most nodes are a sprite that is only moved.
            if (!node.hasExtras && node.isOnlyShifted() && node.tint == 0xffffffff
                && node.fields[NodeFields::Alpha] >= 1 && node.fields[NodeFields::Flash] <= 0
                && &node != viewport.followed)
                drawSprite(node, parentToDevice.afterShift(node.position()), packedTone, list);
            else if (node.fields[NodeFields::Alpha] > 0)
                drawAny(node, parentToDevice, parentTone);
        }
    }

    Q_NEVER_INLINE void drawAny(const NodeData &node, const Affine &parentToDevice,
                                const Tone &parentTone) const
    {
        Affine toDevice = node.toParent() * parentToDevice;
        if (&node == viewport.followed) {
            toDevice.dx += viewport.followedShift.x();
            toDevice.dy += viewport.followedShift.y();
        }
        const Tone tone = parentTone
                          * Tone{node.tint, float(std::min(node.fields[NodeFields::Alpha], 1.0)),
                                 float(std::clamp(node.fields[NodeFields::Flash], 0.0, 1.0))};
        if (const Drawable *drawable = node.drawable())
            drawable->draw(viewport, toDevice, tone, list);
        drawSprite(node, toDevice, tone, list);
        if (node.hasExtras)
            drawAll(node.children(), toDevice, tone);
    }
};

} // namespace

void drawNodes(const Siblings &roots, const Viewport &viewport, DrawList &list)
{
    TreeDrawer{viewport, list}.drawAll(roots.inOrder(), viewport.worldToDevice, {});
}

} // namespace waggle::detail
