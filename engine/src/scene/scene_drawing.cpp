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

Tone toneOf(const NodeData &node)
{
    return {node.tint, float(std::min(node.fields[NodeFields::Alpha], 1.0)),
            float(std::clamp(node.fields[NodeFields::Flash], 0.0, 1.0)),
            node.hasExtras ? node.extras->composite : Composite::Normal};
}

/// What a node passes on to its children.
struct Parent {
    Affine toDevice;
    Tone tone;
    PackedTone packedTone = tone;
};

struct TreeDrawer {
    const Viewport &viewport;
    DrawList &list;

    void drawAll(std::span<const Siblings::Entry> entries, const Parent parent) const
    {
        for (size_t i = 0; i < entries.size(); ++i) {
            if (i + 3 * prefetchLead < entries.size())
                prefetchAhead(&entries[i]);
            if (!drawIfPlain(entries[i], parent) && shows(*entries[i].node))
                drawAny(*entries[i].node, parent, true);
        }
    }

    Q_ALWAYS_INLINE bool drawIfPlain(const Siblings::Entry &entry, const Parent &parent) const
    {
        const NodeData &node = *entry.node;
        if (&node == viewport.followed || !(node.isLookCached() || cacheLook(entry)))
            return false;
        list.add(*entry.page, entry.frame->source,
                 parent.toDevice.afterShift(node.position() + entry.frame->offset), parent.packedTone,
                 DrawList::Snap::UnlessStretched);
        return true;
    }

    bool shows(const NodeData &node) const
    {
        return node.visible && node.fields[NodeFields::Alpha] > 0 && node.viewMask() & viewport.viewMask
               && !node.lacksSlice();
    }

    Affine toDeviceOf(const NodeData &node, const Parent &parent) const
    {
        Affine toDevice = node.toParent() * parent.toDevice;
        if (&node == viewport.followed) {
            toDevice.dx += viewport.followedShift.x();
            toDevice.dy += viewport.followedShift.y();
        }
        return toDevice;
    }

    Q_NEVER_INLINE void drawAny(const NodeData &node, const Parent &parent, bool withDrawable) const
    {
        const Affine toDevice = toDeviceOf(node, parent);
        const Tone tone = parent.tone * toneOf(node);
        if (const Drawable *drawable = node.drawable(); drawable && withDrawable)
            drawable->draw(viewport, toDevice, tone, list);
        if (const Frame *frame = frameOf(node)) {
            const SpriteData &sprite = *node.players.sprite();
            list.add(sprite.sheet.pages()[frame->page], frame->source,
                     frameToNode(sprite, *frame, node.size()) * toDevice, tone,
                     DrawList::Snap::UnlessStretched);
        }
        if (!node.hasExtras)
            return;
        const Parent asParent{toDevice.afterShift(node.placedPoint()), tone};
        if (node.extras->ySort)
            drawSorted(node.children(), *node.extras->ySort, asParent);
        else
            drawAll(node.children(), asParent);
    }

    Q_NEVER_INLINE void drawSorted(std::span<const Siblings::Entry> entries, DepthOrder &order,
                                   const Parent parent) const
    {
        // In sorted order the nodes lie anywhere in memory, so what can be is read from them beforehand.
        for (size_t i = 0; i < entries.size(); ++i) {
            if (i + 3 * prefetchLead < entries.size())
                prefetchAhead(&entries[i]);
            if (!entries[i].node->isLookCached())
                cacheLook(entries[i]);
        }
        const auto items = order.sort(entries, [&](const NodeData &node, std::vector<Drawable::Part> &parts) {
            listParts(node, parent, parts);
        });
        for (size_t i = 0; i < items.size(); ++i) {
            if (i + 2 * prefetchLead < items.size()) {
                prefetch(&entries[items[i + 2 * prefetchLead].child]);
                prefetch(entries[items[i + prefetchLead].child].node);
            }
            const Siblings::Entry &entry = entries[items[i].child];
            const NodeData &node = *entry.node;
            if (items[i].part != DepthOrder::wholeNode)
                node.drawable()->drawPart(order.part(items[i].part), viewport, toDeviceOf(node, parent),
                                          parent.tone * toneOf(node), list);
            else if (!drawIfPlain(entry, parent) && shows(node))
                drawAny(node, parent, node.drawable() && !node.drawable()->hasParts());
        }
    }

    void listParts(const NodeData &node, const Parent &parent, std::vector<Drawable::Part> &parts) const
    {
        if (!shows(node))
            return;
        const size_t first = parts.size();
        node.drawable()->listParts(viewport, toDeviceOf(node, parent), list, parts);
        const Affine toParent = node.toParent();
        for (Drawable::Part &part : std::span(parts).subspan(first)) {
            const double feet = part.feet * toParent.m22 + toParent.dy;
            part.feet = std::isfinite(feet) ? feet : -never;
        }
    }
};

} // namespace

void ViewedWorld::draw(const Viewport &viewport, DrawList &list) const
{
    if (viewport.viewMask != 0)
        TreeDrawer{viewport, list}.drawAll(m_world->roots.inOrder(), {viewport.worldToDevice, {}});
    m_world->rasters.endPicture(list);
}

} // namespace waggle::detail
