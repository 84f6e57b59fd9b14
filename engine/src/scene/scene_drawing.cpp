#include "scene/scene_drawing.h"

#include "scene/node_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {
namespace {

struct TreeDrawer {
    const Viewport &viewport;
    DrawList &list;

    void drawAll(std::span<NodeData *const> nodes, const Affine &parentToDevice, const Tone &parentTone) const
    {
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (i + 2 * prefetchLead < nodes.size()) {
                prefetch<3>(nodes[i + 2 * prefetchLead]);
                if (const SpritePlayback *sprite = nodes[i + prefetchLead]->players.sprite()) {
                    prefetch(&sprite->q);
                    prefetch(&sprite->sheet);
                }
            }
            const NodeData &node = *nodes[i];
            if (node.visible && node.fields[NodeFields::Alpha] > 0)
                draw(node, parentToDevice, parentTone);
        }
    }

    void draw(const NodeData &node, const Affine &parentToDevice, const Tone &parentTone) const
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
        if (const SpritePlayback *sprite = node.players.sprite())
            drawSprite(*sprite, node.size(), toDevice, tone);
        if (node.extras)
            drawAll(node.children(), toDevice, tone);
    }

    void drawSprite(const SpritePlayback &sprite, QSizeF size, const Affine &toDevice, const Tone &tone) const
    {
        const Frame *frame = sprite.drawing();
        if (!frame || !sprite.q || frame->source.isEmpty())
            return;
        Affine toNode = unpack(*frame);
        if (sprite.flips || sprite.pivot)
            toNode = toNode * sprite.frameToBox(*frame);
        if (size.width() != sprite.box.width() || size.height() != sprite.box.height())
            toNode = toNode * fit(sprite.box, QRectF({}, size));
        list.add(sprite.sheet.pages()[frame->page], frame->source, toNode * toDevice, tone,
                 DrawList::Snap::UnlessStretched);
    }
};

} // namespace

void drawNodes(const Siblings &roots, const Viewport &viewport, DrawList &list)
{
    TreeDrawer{viewport, list}.drawAll(roots.inOrder(), viewport.worldToDevice, {});
}

} // namespace waggle::detail
