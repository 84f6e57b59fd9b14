#pragma once

#include "animator/animator_data.h"
#include "clip/clip_playback.h"
#include "core/pooled.h"
#include "core/tick_list.h"
#include "property/field_target.h"
#include "scene/siblings.h"
#include "sprite/sprite_playback.h"

#include <waggle/world/node2d.h>

namespace waggle::detail {

struct NodeFields {
    using enum Node2D::Field;
};

class WorldData;

/// The state behind a Node2D. Its three jobs are in three files: the target of tweens (node_target.cpp), a
/// place in the tree (node_tree.cpp), and the holder of players and handlers (node_players.cpp).
class WAGGLE_EXPORT NodeData final : public FieldTarget, public Retainable, public Host, public Pooled
{
public:
    struct Handler {
        int id;
        QString name;
        Callback<const NodeEvent &> function;
        Location where;
    };
    /// What few nodes have.
    struct Extras {
        Ref<ClipPlayback> clip;
        Held<AnimatorData> machine;
        std::vector<std::shared_ptr<Handler>> handlers;
        int lastHandler = 0;
        QVariantHash attrs;
        TileMap map;
        QStringList layers;
        double mapTime = 0;
        double untilTileChange = never;
    };

    NodeData();
    ~NodeData() override;
    static NodeData &of(const Node2D &node) { return static_cast<NodeData &>(*dataOf<Animatable>(node)); }

    // As a target.
    bool alive() const override { return !(listenedTo & removedBit); }
    QObject *object() const override { return q; }
    Channel resolve(const Key &key, QString &why) override;
    Channel resolveTrack(const Key &key, QString &why) override;
    QPointF centre() const override;
    bool announcesMoves() const override { return true; }
    const char *angleKey() const override { return "angle"; }
    double fullTurn(const Key &key) const override;
    void watchWorldPosition();
    /// To be called when somebody is about to write a field.
    void noteGiven(int field);
    /// Redraws, and emits the signal if the public object still exists.
    void changed(void (Node2D::*signal)());

    // In the tree.
    void setParent(NodeData *newParent);
    /// Offstage, it is ticked but neither drawn nor picked: an item or a widget shows it.
    void enterWorld(WorldData &newWorld, bool offstage = false);
    void leaveWorld();
    void remove();
    void updatePace();
    void moved();
    Affine toParent() const;
    Affine parentToWorld() const { return parent ? parent->toWorld() : Affine(); }
    const Affine &toWorld() const;
    void dropCaches() override;
    QSizeF size() const { return {fields[NodeFields::Width], fields[NodeFields::Height]}; }
    Siblings *siblings() const;

    // As a holder.
    Extras &more();
    void setSprite(AnimatedSprite *newSprite);
    void setAnimator(Animator *newAnimator);
    void setClipPlayer(ClipPlayer &player);
    /// Makes a new animator over the clip player the node's machine, and returns the one before, if any.
    Animator *installMachine(Animator &machine);
    void buildMachine(AnimatorData &machine, const MachineSpec &spec, Location where);
    void setMap(const TileMap &map, const QStringList &layers);
    /// Of its players. A ClipPlayer that is not a node's own still goes at the pace of the node that it
    /// moves.
    Pace pace() const { return offstage ? offstagePace() : Pace{rate, unscaled}; }
    void tick(double dt);
    Q_ALWAYS_INLINE void prefetchParts() const
    {
        prefetch<6>(sprite.get());
        prefetch<3>(animator.get());
        prefetch<3>(extras.get());
    }
    void report(Agenda &agenda) const;
    void pictureChanged(bool resized) override;
    void receive(const QString &event, const QVariant &data) override;
    QTransform spriteToWorld() const override;
    Ref<Shared> keepAlive() override { return static_cast<Shared *>(this); }

    // In the order in which drawing reads them.
    Held<SpritePlayback> sprite;
    std::unique_ptr<Extras> extras;
    QPointF origin{0.5, 0.5};
    QRgb tint = 0xffffffff;
    bool visible = true;
    bool unscaled = false;
    bool ownUnscaled = false;
    bool originGiven = false;
    Siblings children;

    Held<AnimatorData> animator;
    Seat seat;
    Node2D *q = nullptr; ///< Null once the public object is gone.
    WorldData *world = nullptr;
    NodeData *parent = nullptr;
    double z = 0;
    double timeScale = 1;
    quint64 serial;
    Location where; ///< The call of createNode() that made it.
    int siblingIndex = -1;
    bool offstage = false;
    bool ownedByWorld = false;

private:
    void announceField(int field) override;
    void collectSubtree(std::vector<Ref<NodeData>> &nodes);
    Pace offstagePace() const;
    void playersChanged();
    void dismissPlayers();
    void adoptSize(QSizeF natural);

    mutable Affine m_toWorld;
    QSizeF m_naturalSize{0, 0};
    Qt::Orientations m_givenSides; ///< Given before there was a natural size, which a 0 would pass for.
};

} // namespace waggle::detail
