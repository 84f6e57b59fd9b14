#include "scene/player_set.h"

#include "scene/world_data.h"

namespace waggle::detail {

PlayerSet::~PlayerSet()
{
    detachAll();
}

PlayerSet::Others &PlayerSet::ensureOthers()
{
    if (!m_others)
        m_others = std::make_unique<Others>();
    return *m_others;
}

void PlayerSet::joinWorld()
{
    WorldData *joined = m_isDismissed ? nullptr : world();
    if (!joined)
        return setList(nullptr);
    joined->timebase->wake();
    for (PlayableData *player : std::initializer_list<PlayableData *>{sprite(), lottie()}) {
        if (player)
            player->timebase = joined->timebase;
    }
    for (AnimatorData *graph : {animator(), machine()}) {
        if (graph)
            graph->setTimebase(joined->timebase);
    }
    if (clip()) {
        clip()->timebase = joined->timebase;
        clip()->sources.library = joined->clips;
    }
    if (const Work now = work(); isListed() || now.players[0] || now.players[1] || now.needsHost)
        setList(joined->players.get());
    workChanged();
}

PlayerHost::Work PlayerSet::work() const
{
    const auto graphOr = [](AnimatorData *graph, Player *player) {
        return graph && graph->q ? graph : player;
    };
    Work all = ownWork();
    all.players = {graphOr(animator(), lottie() ? lottie() : sprite()), graphOr(machine(), clip())};
    return all;
}

void PlayerSet::setSprite(SpriteData *sprite)
{
    joinWorld(); // The time slept so far belongs to the sprite before.
    const Ref<SpriteData> old = m_sprite.get();
    if (old)
        old->detach(*this);
    m_sprite.reset(sprite);
    if (sprite)
        sprite->attach(*this);
    joinWorld();
    if (old && !old->host())
        old->leaveSpans();
}

void PlayerSet::setLottie(PlayableData &player)
{
    joinWorld();
    if (const Ref<PlayableData> old = std::exchange(ensureOthers().lottie, &player))
        old->detach(*this);
    if (!m_isDismissed)
        player.attach(*this);
    joinWorld();
}

void PlayerSet::replaceGraph(Held<AnimatorData> &slot, AnimatorData *graph)
{
    joinWorld();
    const Ref<AnimatorData> old = slot.get();
    if (old)
        old->detach(*this);
    slot.reset(graph);
    if (m_isDismissed)
        slot.loosen();
    else if (graph)
        graph->attach(*this);
    joinWorld();
}

void PlayerSet::setAnimator(AnimatorData *animator)
{
    replaceGraph(ensureOthers().animator, animator);
}

void PlayerSet::setClip(ClipPlayerData &clip)
{
    const Ref<ClipPlayerData> old = std::exchange(ensureOthers().clip, &clip);
    if (old)
        old->detach(*this);
    if (!m_isDismissed)
        clip.attach(*this);
    joinWorld();
}

Animator *PlayerSet::setMachine(AnimatorData &machine)
{
    const Ref<AnimatorData> old = this->machine();
    machine.setPlayer(clip()->q);
    replaceGraph(ensureOthers().machine, &machine);
    if (old)
        old->abandon();
    return old ? old->q : nullptr;
}

void PlayerSet::detachAll()
{
    for (Player *player :
         std::initializer_list<Player *>{sprite(), lottie(), animator(), clip(), machine()}) {
        if (player)
            player->detach(*this);
    }
}

void PlayerSet::dismiss()
{
    m_isDismissed = true;
    setList(nullptr);
    detachAll();
    if (const Ref<AnimatorData> graph = animator())
        graph->interrupt();
    if (const Ref<SpriteData> playback = sprite(); playback && !playback->host())
        playback->interrupt();
    m_sprite.loosen();
    if (!m_others)
        return;
    m_others->animator.loosen();
    if (const Ref<PlayableData> playback = lottie())
        playback->interrupt();
    if (const Ref<AnimatorData> graph = machine())
        graph->interrupt();
    if (const Ref<ClipPlayerData> playback = clip())
        playback->interrupt();
    m_others->machine.loosen();
}

void PlayerSet::receive(const QString &event, const QVariant &)
{
    for (AnimatorData *graph : {animator(), machine()}) {
        if (graph && !m_isDismissed)
            graph->send(event);
    }
}

} // namespace waggle::detail
