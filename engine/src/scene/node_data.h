#pragma once

#include "core/pooled.h"
#include "core/tick_list.h"
#include "render/drawable.h"
#include "scene/depth_order.h"
#include "scene/node_players.h"
#include "scene/node_target.h"
#include "scene/siblings.h"

namespace waggle::detail {

class WorldData;

/// What a node's place in the tree makes of it.
struct WorldPlacement {
    Affine toWorld{};
    /// The world in whose picture it is. Null if it or an ancestor is hidden, or the top one is in no world.
    const WorldData *shownIn = nullptr;
};

/// The state behind a Node2D: a box with a place in the tree. Nodes are rows of one size, side by side in a
/// pool, and never move. To move and draw a plain sprite takes only the first cache line of its row.
class WAGGLE_EXPORT NodeData final : public NodeTarget, public Retainable, public Pooled
{
public:
    /// What a plain sprite without children does not need.
    struct Extras {
        Siblings children;
        std::unique_ptr<Drawable> drawable;
        WorldPlacement placement; ///< Valid while `cachedFrom` has transformBit.
        double timeScale = 1;
        QVariantHash attrs;
        std::unique_ptr<DepthOrder> ySort; ///< Null unless the children are sorted by y.
        int viewMask = Node2D::allViews;
        Composite composite = Composite::Normal;
        Node2D::PlaceBy placeBy = Node2D::PlaceBy::TopLeft;
        QString attach;
        bool isAttached = false; ///< Its parent's sheet has the slice that `attach` names.
        bool hasWarnedOfSlice = false;
        bool hasAttachedChildren = false; ///< It never turns false again.
        Qt::Orientations flips;           ///< Of its sprite, when its placement last took them into account.
    };

    NodeData();
    ~NodeData() override;
    static NodeData &of(const Node2D &node) { return static_cast<NodeData &>(*dataOf<Animatable>(node)); }
    /// The first node that holds a player, or null.
    static NodeData *holding(const PlayableData &player);
    Extras &ensureExtras();

    /// Null while it is in none.
    WorldData *world() const;
    /// In drawing order.
    std::span<const Siblings::Entry> children() const
    {
        return extras ? extras->children.inOrder() : std::span<const Siblings::Entry>();
    }
    QObjectList childObjects() const override;
    /// The list that it is in. Null for a top node that is in no picture.
    Siblings *siblings() const;
    void setParent(NodeData *newParent);
    void enterWorld(WorldData &newWorld);
    void leaveWorld();
    void remove();
    /// Passes the time scale and `unscaled` down the subtree.
    void updatePace();

    QPointF position() const { return {fields[NodeFields::X], fields[NodeFields::Y]}; }
    QSizeF size() const { return {fields[NodeFields::Width], fields[NodeFields::Height]}; }
    /// The y in its parent by which `ySort` orders it.
    double feet() const
    {
        return fields[NodeFields::Y] + (isPlacedByOrigin() ? 0 : fields[NodeFields::Height]);
    }
    bool isOnlyShifted() const
    {
        return fields[NodeFields::Angle] == 0 && fields[NodeFields::ScaleX] == 1
               && fields[NodeFields::ScaleY] == 1;
    }

    // See node_placement.cpp for the rest of this group.
    bool isPlacedByOrigin() const
    {
        return hasExtras && (extras->placeBy == Node2D::PlaceBy::Origin || extras->isAttached);
    }
    /// The point of its box that `x`, `y` places, and that its children's are measured from.
    QPointF placedPoint() const { return isPlacedByOrigin() ? flippedOrigin() : QPointF(); }
    /// From its box to the coordinates that its parent gives its children.
    Affine toParent() const;
    /// From those to the world. The placements of nodes with children are cached, so these take the same time
    /// at any depth.
    Affine parentToWorld() const;
    /// From the coordinates of its `x`, `y` to the world.
    Affine positionToWorld() const { return sliceToParent() * parentToWorld(); }
    QPointF worldPosition() const { return positionToWorld().map(position()); }
    /// It is attached to a slice that the parent's frame lacks.
    bool lacksSlice() const { return hasExtras && extras->isAttached && !sliceKey(); }
    /// Looks `attach` up in the parent's sheet, and warns once if it is not there.
    void findSlice();
    /// To be called when its sprite has another frame, flip or sheet. It may run user code.
    void followSprite(bool mayHaveNewSheet);
    WorldPlacement placement() const;
    /// To be called when something other than a field has changed the placement.
    void markPlacementChanged() { markChanged(transformBit); }
    /// markPlacementChanged(), and then this signal and worldPositionChanged().
    void announcePlacement(void (Node2D::*signal)());
    QPointF centre() const override;
    /// From now on, moves of the node and its ancestors send its worldPositionChanged().
    void watchWorldPosition();
    void announceWorldPosition();

    /// A plain sprite is visible, has no extras, and is only moved: it is not turned, stretched, flipped or
    /// coloured. Drawing notes such a node's frame among its siblings, and uses the note until the look
    /// changes.
    bool isLookCached() const { return cachedFrom & lookFields; }
    void setLookCached() const { cachedFrom |= lookFields; }
    /// To be called when something other than a field has changed the look, before any user code runs.
    void markLookChanged() { cachedFrom &= ~lookFields; }
    Drawable *drawable() const { return hasExtras ? extras->drawable.get() : nullptr; }
    int viewMask() const { return hasExtras ? extras->viewMask : Node2D::allViews; }
    /// Whether its mask and that of each ancestor share a bit with a view's.
    bool passesMask(int view) const { return viewMask() & view && (!parent || parent->passesMask(view)); }
    /// Takes the size of what it shows, on each side that the user has not given another length.
    void adoptSize(QSizeF natural);
    void noteGiven(int field) override;

    // What drawing reads to find out whether it is a plain sprite comes first.
    QRgb tint = 0xffffffff;
    bool visible = true;
    bool unscaled = false; ///< It or an ancestor has `ownUnscaled`.
    bool ownUnscaled = false;
    bool hasExtras = false;
    NodePlayers players{*this};

    std::unique_ptr<Extras> extras;
    NodeData *parent = nullptr;
    QPointF origin{0.5, 0.5};
    double z = 0;
    quint64 serial = nextCreationNumber();
    ListSlot listSlot;
    int siblingIndex = -1;
    int indexEntry = -1; ///< In the world's NodeIndex.
    /// The call of createNode() that made it. The flags after it fill its padding.
    [[no_unique_address]] Location where;
    bool ownedByWorld = false;
    bool originGiven = false;

private:
    /// The bits of the fields from Width to Flash.
    static constexpr FieldMask lookFields = (2U << NodeFields::Flash) - (1U << NodeFields::Width);

    QPointF flippedOrigin() const;
    const Slice::Key *sliceKey() const;
    Affine sliceToParent() const;
    void dropCaches(FieldMask mask) override;
    void announceField(int field) override;
    void tellDrawablesOfNewPlace();
    void collectSubtree(std::vector<Ref<NodeData>> &nodes);

    /// The sides that the user set before there was a natural size, as bits of Qt::Orientation. A flag is
    /// needed because 0 is a valid size.
    quint8 m_givenSides = 0;
    QSizeF m_naturalSize{0, 0};
};

} // namespace waggle::detail
