// From the tree of nodes to the draw list.

#include "map/map_drawing.h"
#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {
namespace {

struct Collector {
    const WorldData &world;
    DrawList &list;
    const Target *followed;
    Affine worldToDevice;
    QPointF deviceCentre;

    void visit(const Siblings &siblings, const Affine &parentToDevice, const Tone &parentTone) const
    {
        const std::vector<NodeData *> &nodes = siblings.inOrder();
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (i + 2 * prefetchLead < nodes.size()) {
                prefetch<4>(nodes[i + 2 * prefetchLead]);
                if (const SpritePlayback *sprite = nodes[i + prefetchLead]->sprite.get()) {
                    prefetch(&sprite->q);
                    prefetch(&sprite->sheet);
                }
            }
            const NodeData *node = nodes[i];
            if (node->visible && node->fields[NodeFields::Alpha] > 0)
                visit(*node, parentToDevice, parentTone);
        }
    }

    void visit(const NodeData &node, const Affine &parentToDevice, const Tone &parentTone) const
    {
        Affine toDevice = node.toParent() * parentToDevice;
        if (&node == followed) {
            const QPointF shift = world.followedShift(node);
            toDevice.dx += shift.x() * worldToDevice.m11;
            toDevice.dy += shift.y() * worldToDevice.m22;
        }
        const Tone tone = parentTone
                          * Tone{node.tint, float(std::min(node.fields[NodeFields::Alpha], 1.0)),
                                 float(std::clamp(node.fields[NodeFields::Flash], 0.0, 1.0))};
        if (node.extras && !node.extras->map.isNull())
            addMap(*node.extras, toDevice, tone);
        if (node.sprite)
            addSprite(*node.sprite.get(), node.size(), toDevice, tone);
        if (!node.children.isEmpty())
            visit(node.children, toDevice, tone);
    }

    void addMap(const NodeData::Extras &extras, const Affine &toDevice, const Tone &tone) const
    {
        const QPointF centre = toDevice.toTransform().inverted().map(deviceCentre);
        drawMap(extras.map, {toDevice, tone, extras.mapTime, centre, true, extras.layers}, list);
    }

    void addSprite(const SpritePlayback &sprite, QSizeF size, const Affine &toDevice, const Tone &tone) const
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

Affine WorldData::toView(QSizeF viewSize) const
{
    const CameraData *eye = liveCamera();
    if (!eye)
        return {};
    const QPointF origin = eye->origin();
    const QSizeF margin = (viewSize - eye->size) / 2;
    return {eye->zoom,
            0,
            0,
            eye->zoom,
            roundHalfUp(margin.width()) - origin.x() * eye->zoom,
            roundHalfUp(margin.height()) - origin.y() * eye->zoom};
}

QPointF WorldData::followedShift(const NodeData &node) const
{
    const CameraData *eye = liveCamera();
    if (!eye || eye->target.get() != &node)
        return {};
    // The nudge keeps a gap that falls on a half from flickering with rounding errors.
    constexpr double nudge = 1e-6;
    const QPointF corner =
        node.parentToWorld().map(QPointF(node.fields[NodeFields::X], node.fields[NodeFields::Y]));
    const QPointF gap = (eye->exactOrigin() - corner) * eye->zoom;
    const QPointF onScreen(-roundHalfUp(gap.x() + nudge), -roundHalfUp(gap.y() + nudge));
    return eye->origin() + onScreen / eye->zoom - corner;
}

void WorldData::collect(DrawList &list, QSizeF viewSize, const Affine &viewToDevice)
{
    // A jump takes no time, so it waits neither for the first frame nor for the end of a pause.
    if (CameraData *eye = liveCamera(); eye && eye->snapsNext)
        eye->update(instant);
    raised = false;
    const Collector collector{*this, list, liveCamera() ? camera->target.get() : nullptr,
                              toView(viewSize) * viewToDevice,
                              viewToDevice.map(QRectF({}, viewSize).center())};
    collector.visit(roots, collector.worldToDevice, {});
}

} // namespace waggle::detail
