#include "mixer/mixer_data.h"
#include "property/function_target.h"
#include "runtime/engine_data.h"
#include "scene/effect.h"
#include "scene/standalone_players.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

namespace waggle {

using detail::Access;
using detail::TweenTracks;

namespace {

template <class Handle>
Handle launched(detail::EngineData &engine, const detail::Ref<detail::Motion> &motion, bool start)
{
    motion->launchOn(engine.tweens, start);
    return Access::make<Handle>(motion.get());
}

Targets functionAsTarget(detail::FunctionAndEnds given, QObject *owner, Location where)
{
    return detail::TargetList::make({new detail::FunctionTarget(std::move(given), owner, where)}, false);
}

Timer started(detail::EngineData &engine, const detail::Ref<detail::TimerData> &timer,
              std::function<void()> action)
{
    timer->action = std::move(action);
    engine.timers.start(*timer);
    return Access::make<Timer>(timer.get());
}

} // namespace

Tween Engine::to(const Targets &targets, const Properties &to, const TweenOptions &options, Location where)
{
    return launched<Tween>(*d, makeTween(targets, TweenTracks::Mode::To, {}, to, options, where),
                           options.autoStart.value_or(true));
}

Tween Engine::from(const Targets &targets, const Properties &from, const TweenOptions &options,
                   Location where)
{
    return launched<Tween>(*d, makeTween(targets, TweenTracks::Mode::From, from, {}, options, where),
                           options.autoStart.value_or(true));
}

Tween Engine::fromTo(const Targets &targets, const Properties &from, const Properties &to,
                     const TweenOptions &options, Location where)
{
    return launched<Tween>(*d, makeTween(targets, TweenTracks::Mode::FromTo, from, to, options, where),
                           options.autoStart.value_or(true));
}

Tween Engine::tweenOfFunction(detail::FunctionAndEnds given, const TweenOptions &options, Location where)
{
    const bool followsRoute =
        given.to.kind == Quantity::Kind::Point && (options.arc != 0 || !options.path.isEmpty());
    const auto propertiesOf = [followsRoute](const Quantity &end) {
        if (followsRoute)
            return Properties{{"x", end.parts[0]}, {"y", end.parts[1]}};
        return Properties{{"value", end}};
    };
    const Properties start = propertiesOf(given.from);
    const Properties end = propertiesOf(given.to);
    return fromTo(functionAsTarget(std::move(given), options.owner, where), start, end, options, where);
}

Spring Engine::springOfFunction(detail::FunctionAndEnds given, const SpringOptions &options, Location where)
{
    if (!detail::isFinite(given.from))
        warn(detail::Topic::Tween, where, "a spring cannot start from NaN or infinity; using 0");
    const Properties goal{{"value", given.to}};
    return spring(functionAsTarget(std::move(given), options.owner, where), goal, options, where);
}

Timeline Engine::timeline(const TimelineOptions &options, Location where)
{
    return launched<Timeline>(*d, new detail::TimelineMotion(options, where), false);
}

Spring Engine::spring(const Targets &targets, const Properties &goals, const SpringOptions &options,
                      Location where)
{
    const bool hasGoal =
        std::any_of(goals.begin(), goals.end(), [](const Property &p) { return p.value.content.index(); });
    return launched<Spring>(*d, new detail::SpringMotion(targets, goals, options, where), hasGoal);
}

Timer Engine::after(Seconds time, std::function<void()> action, const TimerOptions &options, Location where)
{
    return started(*d, d->makeTimer(time, false, options, where), std::move(action));
}

Timer Engine::every(Seconds interval, std::function<void()> action, const TimerOptions &options,
                    Location where)
{
    return started(*d, d->makeTimer(interval, true, options, where), std::move(action));
}

Node2D *Engine::createNode(const NodeProperties &properties, Location where)
{
    return createNode<Node2D>(properties, where);
}

Node2D *Engine::playEffect(const NodeProperties &properties, Location where)
{
    Node2D *node = createNode(properties, where);
    detail::removeAfterOneCycle(*node, where);
    return node;
}

void Engine::adoptNode(Node2D &node, const NodeProperties &properties, Location where)
{
    // Not a QObject child: deleting one of n children takes QObject a time proportional to n.
    detail::NodeData::of(node).ownedByWorld = true;
    detail::NodeData::of(node).where = where;
    node.setX(properties.x);
    node.setY(properties.y);
    if (properties.width != 0)
        node.setWidth(properties.width);
    if (properties.height != 0)
        node.setHeight(properties.height);
    node.setZ(properties.z);
    node.setPlaceBy(properties.placeBy);
    if (!properties.sheet.isNull())
        node.setSprite(
            createAnimatedSprite(properties.sheet, {.animation = properties.animation}, &node, where));
    node.setParentNode(properties.parent);
    world().add(&node);
}

AnimatedSprite *Engine::createAnimatedSprite(const SpriteSheet &sheet, const SpriteConfig &config,
                                             QObject *parent, Location where)
{
    auto *sprite = new AnimatedSprite(sheet, config, parent ? parent : this, where);
    detail::SpriteData::of(*sprite).timebase = d->timebase;
    return sprite;
}

Animator *Engine::createAnimator(Playable *player, QObject *parent)
{
    auto *animator = new Animator(player, parent ? parent : this);
    detail::dataOf(*animator)->setTimebase(d->timebase);
    return animator;
}

Camera *Engine::createCamera(QSizeF size, QObject *parent)
{
    auto *camera = new Camera(size, parent ? parent : this);
    detail::dataOf(*camera)->timebase = d->timebase;
    return camera;
}

ClipPlayer *Engine::createClipPlayer(QObject *target)
{
    auto *player = new ClipPlayer(target ? target : this);
    player->setTarget(target);
    auto *host = new detail::StandalonePlayers(player);
    host->setClip(detail::ClipPlayerData::of(*player));
    host->setWorld(world());
    return player;
}

Mixer *Engine::createMixer(QObject *target)
{
    auto *mixer = new Mixer(target ? target : this);
    detail::dataOf(*mixer)->setWorld(world());
    mixer->setTarget(target);
    return mixer;
}

} // namespace waggle
