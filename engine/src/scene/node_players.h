#pragma once

#include "animator/animator_data.h"
#include "clip/clip_playback.h"
#include "core/prefetch.h"
#include "sprite/sprite_playback.h"

#include <waggle/world/node2d.h>

namespace waggle::detail {

class NodeData;

/// What plays on one node (its sprite, animator, clip player and state machine), and the handlers that hear
/// their events.
class WAGGLE_EXPORT NodePlayers final : public Host
{
public:
    explicit NodePlayers(NodeData &node) : m_node(node) {}

    NodeData &node() const { return m_node; }
    /// The next two are null until the node has one.
    ClipPlayback *clip() const { return m_extras ? m_extras->clip.get() : nullptr; }
    AnimatorData *machine() const { return m_extras ? m_extras->machine.get() : nullptr; }

    void setSprite(AnimatedSprite *newSprite);
    void setAnimator(Animator *newAnimator);
    void setClipPlayer(ClipPlayer &player);
    /// Makes a new animator over the clip player the node's machine, and returns the one before, if any.
    Animator *installMachine(Animator &machine);
    void buildMachine(AnimatorData &machine, const MachineSpec &spec, Location where);
    /// Gives the players the world's time and clips, and tells the world whether the node needs ticks.
    void joinWorld();
    /// Ends the players and drops the handlers, because the node has been removed.
    void dismiss();

    /// Returns a number for removeHandler().
    int addHandler(const QString &name, Callback<const NodeEvent &> function, Location where);
    void removeHandler(int id);

    /// A ClipPlayer that is not a node's own still goes at the pace of the node that it moves.
    Pace pace() const;
    void tick(double dt);
    void report(Agenda &agenda) const;
    Q_ALWAYS_INLINE void prefetchParts() const
    {
        prefetch<6>(sprite.get());
        prefetch<3>(animator.get());
        prefetch(m_extras.get());
    }

    void pictureChanged(bool resized) override;
    void receive(const QString &event, const QVariant &data) override;
    QTransform spriteToWorld() const override;
    Ref<Shared> keepAlive() override;

    Held<SpritePlayback> sprite; ///< It is first because drawing reads it.
    Held<AnimatorData> animator;

private:
    struct Handler {
        int id; ///< Zero once it is removed.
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
    };
    Extras &ensureExtras();

    std::unique_ptr<Extras> m_extras;
    NodeData &m_node;
};

} // namespace waggle::detail
