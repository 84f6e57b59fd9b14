#include "inspection/observer.h"

#include "animator/animator_data.h"
#include "clip/clip_player_data.h"
#include "core/warning_listener.h"
#include "player/player_host.h"
#include "runtime/engine_data.h"

namespace waggle::detail::inspection {
namespace {

/// Passes on to an Observer what a Journal is told, with handles in the place of the engine's own types. The
/// constness is cast away only because a handle counts its references.
class Subscription final : public Journal
{
public:
    Subscription(Ref<Timebase> timebase, Observer &observer)
        : m_timebase(std::move(timebase)), m_observer(observer),
          m_warnings([&observer](Location where, const QString &message) { observer.warned(where, message); })
    {
        m_timebase->journals.push_back(this);
    }
    ~Subscription() { std::erase(m_timebase->journals, this); }
    Q_DISABLE_COPY_MOVE(Subscription)

private:
    void frameBegan() override { m_observer.frameBegan(); }
    void stageEnded(Stage stage) override
    {
        static_assert(int(Stage::Camera) == int(Observer::Stage::Camera));
        m_observer.stageEnded(Observer::Stage(stage));
    }
    void frameEnded() override { m_observer.frameEnded(); }
    void entered(const AnimatorData &animator, const QString &previous) override
    {
        m_observer.stateEntered(InspectedGraph(const_cast<AnimatorData *>(&animator)), previous);
    }
    void heard(const AnimatorData &animator, const Transition &transition, const Verdict &verdict) override
    {
        m_observer.eventDecided(InspectedGraph(const_cast<AnimatorData *>(&animator)),
                                {transition.from, transition.to, transition.event, transition.where},
                                verdict);
    }
    void clipEvent(const PlayableData &player, const QString &name) override
    {
        m_observer.clipEvent(EventSource(player), name);
    }
    void overwritten(Target &target, const QStringList &keys, const Motion &loser,
                     const Motion &taker) override
    {
        m_observer.overwritten(InspectedTarget(&target), keys, InspectedMotion(const_cast<Motion *>(&loser)),
                               InspectedMotion(const_cast<Motion *>(&taker)));
    }

    Ref<Timebase> m_timebase;
    Observer &m_observer;
    WarningListener m_warnings;
};

} // namespace

QObject *EventSource::subject() const
{
    if (const auto *clipPlayer = dynamic_cast<const ClipPlayerData *>(&m_player))
        return clipPlayer->target;
    return m_player.host() ? m_player.host()->object() : m_player.q;
}

QString EventSource::clip() const
{
    return m_player.clip;
}

Location EventSource::where() const
{
    return m_player.where;
}

std::shared_ptr<void> observe(Engine &engine, Observer &observer)
{
    return std::make_shared<Subscription>(dataOf(engine)->timebase, observer);
}

} // namespace waggle::detail::inspection
