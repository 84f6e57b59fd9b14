// Where a node lies in its parent and in the world, and who is told when that changes.

#include "scene/node_data.h"
#include "scene/world_data.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {

/// A sprite is mirrored within its box, and takes the origin with it.
QPointF NodeData::flippedOrigin() const
{
    const QPointF point(origin.x() * size().width(), origin.y() * size().height());
    return players.sprite() ? mirror(size(), players.sprite()->flips).map(point) : point;
}

Affine NodeData::toParent() const
{
    using F = NodeFields;
    const bool byOrigin = isPlacedByOrigin();
    if (isOnlyShifted() && !byOrigin)
        return Affine::translation(fields[F::X], fields[F::Y]);
    const QPointF pivot =
        byOrigin ? flippedOrigin() : QPointF(origin.x() * fields[F::Width], origin.y() * fields[F::Height]);
    const QPointF place = byOrigin ? position() : position() + pivot;
    const Affine own = Affine::translation(-pivot.x(), -pivot.y())
                       * Affine::scaling(fields[F::ScaleX], fields[F::ScaleY])
                       * Affine::rotation(fields[F::Angle]) * Affine::translation(place.x(), place.y());
    return byOrigin && extras->isAttached ? own * sliceToParent() : own;
}

Affine NodeData::parentToWorld() const
{
    return parent ? parent->placement().toWorld.afterShift(parent->placedPoint()) : Affine();
}

const Slice::Key *NodeData::sliceKey() const
{
    const SpriteData *sprite = hasExtras && extras->isAttached && parent ? parent->players.sprite() : nullptr;
    return sprite && sprite->drawing() ? detail::sliceKey(sprite->sheet, extras->attach, sprite->frame)
                                       : nullptr;
}

Affine NodeData::sliceToParent() const
{
    const Slice::Key *key = sliceKey();
    if (!key)
        return {};
    const SpriteData &sprite = *parent->players.sprite();
    const QPointF inFrame = key->pivot ? key->bounds.topLeft() + *key->pivot : QRectF(key->bounds).center();
    const Affine toBox = sprite.frameToBox(*sprite.drawing()) * fit(sprite.box, QRectF({}, parent->size()));
    const QPointF place = toBox.map(inFrame) - parent->placedPoint();
    return mirror({0, 0}, sprite.flips) * Affine::translation(place.x(), place.y());
}

void NodeData::findSlice()
{
    if (!extras)
        return;
    extras->isAttached = false;
    if (extras->attach.isEmpty() || !parent)
        return;
    parent->extras->hasAttachedChildren = true;
    const SpriteData *sprite = parent->players.sprite();
    if (!sprite || sprite->sheet.isNull())
        return;
    QStringList names;
    for (const Slice &slice : sprite->sheet.slices())
        names.append(slice.name);
    extras->isAttached = names.contains(extras->attach);
    if (!extras->isAttached && !std::exchange(extras->hasWarnedOfSlice, true))
        warn(Topic::World, where, describe() + ": " + unknownName("slice", extras->attach, names));
}

void NodeData::followSprite(bool mayHaveNewSheet)
{
    const Qt::Orientations flips = players.sprite() ? players.sprite()->flips : Qt::Orientations();
    const bool hasFlipped = std::exchange(extras->flips, flips) != flips;
    if (!extras->hasAttachedChildren && !(isPlacedByOrigin() && (hasFlipped || mayHaveNewSheet)))
        return;
    if (mayHaveNewSheet) {
        for (NodeData *child : children())
            child->findSlice();
    }
    markPlacementChanged();
    announceWorldPosition();
}

void NodeData::announcePlacement(void (Node2D::*signal)())
{
    const Ref<NodeData> keep(this);
    if (extras && players.sprite())
        extras->flips = players.sprite()->flips;
    markPlacementChanged();
    changed(signal);
    announceWorldPosition();
}

// A node's placement is in use only if its parent's is, so a change goes down only as far as there are
// caches.
WorldPlacement NodeData::placement() const
{
    if (cachedFrom & transformBit && extras)
        return extras->placement;
    cachedFrom |= transformBit;
    WorldPlacement found =
        parent ? parent->placement() : WorldPlacement{.shownIn = siblings() ? world() : nullptr};
    found.toWorld = toParent() * (parent ? found.toWorld.afterShift(parent->placedPoint()) : Affine());
    if (!visible || lacksSlice())
        found.shownIn = nullptr;
    if (extras)
        extras->placement = found;
    return found;
}

void NodeData::dropCaches(FieldMask mask)
{
    if (mask & lookFields)
        markLookChanged();
    if (!(mask & cachedFrom & transformBit))
        return;
    cachedFrom &= ~transformBit;
    if (world())
        world()->index.markStale(*this);
    for (NodeData *child : children())
        child->markPlacementChanged();
}

QPointF NodeData::centre() const
{
    return positionToWorld().map(QRectF(position() - placedPoint(), size()).center());
}

void NodeData::watchWorldPosition()
{
    for (NodeData *node = this; node; node = node->parent)
        node->listenedTo |= transformBit;
}

void NodeData::announceField(int field)
{
    const Ref<NodeData> keep(this);
    NodeTarget::announceField(field);
    if (field < transformFieldCount)
        announceWorldPosition();
}

void NodeData::announceWorldPosition()
{
    if (!(listenedTo & transformBit))
        return;
    QVarLengthArray<Ref<NodeData>, 8> watchers{this};
    for (qsizetype i = 0; i < watchers.size(); ++i) {
        for (NodeData *child : watchers[i]->children()) {
            if (child->listenedTo & transformBit)
                watchers.append(child);
        }
    }
    for (const Ref<NodeData> &node : watchers)
        node->changed(&Node2D::worldPositionChanged);
}

} // namespace waggle::detail
