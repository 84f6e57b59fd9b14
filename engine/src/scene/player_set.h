#pragma once

#include "animator/animator_data.h"
#include "clip/clip_player_data.h"
#include "player/player_host.h"
#include "sprite/sprite_data.h"

namespace waggle::detail {

class WorldData;

/// What plays on one object: a sprite or a Lottie player with its animator, and a clip player with its state
/// machine. Any of them may be null.
class WAGGLE_EXPORT PlayerSet : public PlayerHost
{
public:
    SpriteData *sprite() const { return m_sprite.get(); }
    PlayableData *lottie() const { return m_others ? m_others->lottie.get() : nullptr; }
    AnimatorData *animator() const { return m_others ? m_others->animator.get() : nullptr; }
    ClipPlayerData *clip() const { return m_others ? m_others->clip.get() : nullptr; }
    AnimatorData *machine() const { return m_others ? m_others->machine.get() : nullptr; }

    /// It may run user code, but not after it has last used this object.
    void setSprite(SpriteData *sprite);
    /// It is ticked in place of the sprite.
    void setLottie(PlayableData &player);
    void setAnimator(AnimatorData *animator);
    void setClip(ClipPlayerData &clip);
    /// Gives the animator the clip player, which must be there. Returns the machine before, which has
    /// stopped.
    Animator *setMachine(AnimatorData &machine);

    /// Gives the players the time and the clips of world(), and lists them there if they need ticks.
    void joinWorld();
    /// Ends the players for good.
    void dismiss();

    Work work() const override;
    void receive(const QString &event, const QVariant &data) override;

protected:
    ~PlayerSet();

    /// Null while it is in none.
    virtual WorldData *world() const = 0;
    /// work() without the players.
    virtual Work ownWork() const = 0;

private:
    struct Others {
        Ref<PlayableData> lottie;
        Held<AnimatorData> animator;
        Ref<ClipPlayerData> clip;
        Held<AnimatorData> machine;
    };

    Others &ensureOthers();
    void detachAll();
    void replaceGraph(Held<AnimatorData> &slot, AnimatorData *graph);

    bool m_isDismissed = false;
    Held<SpriteData> m_sprite;
    std::unique_ptr<Others> m_others;
};

} // namespace waggle::detail
