// Turns the tree of nodes into a draw list.

#include "core/prefetch.h"
#include "scene/viewed_world.h"
#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {
namespace {

/// From a frame's pixels as they lie in the page to a node of this size.
Affine frameToNode(const SpriteData &sprite, const Frame &frame, QSizeF size)
{
    Affine toNode = unpack(frame);
    if (sprite.flips || sprite.pivot)
        toNode = toNode * sprite.frameToBox(frame);
    if (size.width() != sprite.box.width() || size.height() != sprite.box.height())
        toNode = toNode * fit(sprite.box, QRectF({}, size));
    return toNode;
}

/// Null if the node's sprite has nothing to draw.
const Frame *frameOf(const NodeData &node)
{
    const SpriteData *sprite = node.players.sprite();
    const Frame *frame = sprite && sprite->q ? sprite->drawing() : nullptr;
    return frame && !frame->source.isEmpty() ? frame : nullptr;
}

/// Notes the frame of a plain sprite in its entry. False for any other node.
bool cacheLook(const Siblings::Entry &entry)
{
    const NodeData &node = *entry.node;
    const bool isPlainNode = node.visible && !node.hasExtras && node.isOnlyShifted()
                             && node.tint == 0xffffffff && node.fields[NodeFields::Alpha] >= 1
                             && node.fields[NodeFields::Flash] <= 0;
    const Frame *frame = isPlainNode ? frameOf(node) : nullptr;
    const SpriteData *sprite = node.players.sprite();
    if (!frame || frame->rotated || frame->mirrored || sprite->flips || sprite->pivot
        || node.size().width() != sprite->box.width() || node.size().height() != sprite->box.height())
        return false;
    entry.frame = frame;
    entry.page = &sprite->sheet.pages()[frame->page];
    node.setLookCached();
    return true;
}

/// Fetching memory is most of the time that drawing takes, so this asks in stages for no more than is needed.
Q_ALWAYS_INLINE void prefetchAhead(const Siblings::Entry *current)
{
    prefetch(current[3 * prefetchLead].node);
    if (const NodeData *node = current[2 * prefetchLead].node; !node->isLookCached())
        prefetch<3>(node);
    if (const NodeData *node = current[prefetchLead].node; !node->isLookCached() && node->players.sprite()) {
        prefetch(&node->players.sprite()->q);
        prefetch(&node->players.sprite()->sheet);
    }
}

struct TreeDrawer {
    const Viewport &viewport;
    DrawList &list;

    void drawAll(std::span<const Siblings::Entry> entries, const Affine parentToDevice,
                 const Tone &parentTone) const
    {
        const PackedTone packedTone = parentTone;
        for (size_t i = 0; i < entries.size(); ++i) {
            const Siblings::Entry &entry = entries[i];
            if (i + 3 * prefetchLead < entries.size())
                prefetchAhead(&entry);
            const NodeData &node = *entry.node;
            if (&node != viewport.followed && (node.isLookCached() || cacheLook(entry)))
                list.add(*entry.page, entry.frame->source,
                         parentToDevice.afterShift(node.position() + entry.frame->offset), packedTone,
                         DrawList::Snap::UnlessStretched);
            else if (node.visible && node.fields[NodeFields::Alpha] > 0)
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
        if (const Frame *frame = frameOf(node)) {
            const SpriteData &sprite = *node.players.sprite();
            list.add(sprite.sheet.pages()[frame->page], frame->source,
                     frameToNode(sprite, *frame, node.size()) * toDevice, tone,
                     DrawList::Snap::UnlessStretched);
        }
        if (node.hasExtras)
            drawAll(node.children(), toDevice, tone);
    }
};

} // namespace

void ViewedWorld::draw(const Viewport &viewport, DrawList &list) const
{
    TreeDrawer{viewport, list}.drawAll(m_world->roots.inOrder(), viewport.worldToDevice, {});
}

} // namespace waggle::detail
