// Each factory gives its object to the collector before the engine can retain it or call back into it.

#include "script/script_engine.h"

#include "runtime/engine_data.h"
#include "scene/effect.h"
#include "script/script_target.h"
#include "sprite/sprite_reader.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

#include <waggle/import/load.h>

namespace waggle::qml {

using detail::Access;
using detail::dataOf;
using Mode = detail::TweenTracks::Mode;

namespace {

template <class Handle, class Asset>
Handle *handleOrThrow(Bridge &bridge, const Result<Asset> &asset)
{
    if (!asset)
        bridge.throwError(asset.error());
    return asset ? new Handle(*asset) : nullptr;
}

} // namespace

ScriptTween *ScriptEngine::to(const QJSValue &target, const QJSValue &to, const QJSValue &options)
{
    return makeTween(Mode::To, target, {}, to, options);
}

ScriptTween *ScriptEngine::from(const QJSValue &target, const QJSValue &from, const QJSValue &options)
{
    return makeTween(Mode::From, target, from, {}, options);
}

ScriptTween *ScriptEngine::fromTo(const QJSValue &target, const QJSValue &from, const QJSValue &to,
                                  const QJSValue &options)
{
    return makeTween(Mode::FromTo, target, from, to, options);
}

ScriptTween *ScriptEngine::tween(const QJSValue &options)
{
    return makeTween({}, {}, {}, {}, options);
}

/// Without a mode it is the bare constructor, which takes everything from its options.
ScriptTween *ScriptEngine::makeTween(std::optional<Mode> mode, QJSValue target, QJSValue from, QJSValue to,
                                     const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(&bridge());
    const Location where = bridge().caller();
    const ScriptTweenOptions read = readTweenOptions(options, {*vault, where});
    const bool bare = !mode;
    if (bare) {
        target = read.target;
        from = read.mode == u"to" ? QJSValue() : read.from;
        to = read.mode == u"from" ? QJSValue() : read.to;
        if (const QStringList modes{"to", "from", "fromTo"};
            !read.mode.isEmpty() && !modes.contains(read.mode))
            detail::warn(Topic::Tween, where, detail::unknownName("mode", read.mode, modes));
    } else if (!isMissing(read.target) || !isMissing(read.from) || !isMissing(read.to)
               || !read.mode.isEmpty()) {
        detail::warn(Topic::Tween, where, "only tween() takes `target`, `from`, `to` and `mode` as options");
    }
    const auto *clock = qobject_cast<ScriptClock *>(read.clock.toQObject());
    if (!clock && !isMissing(read.clock))
        detail::warn(Topic::Tween, where, "`clock` takes an engine's `tweens`");
    if (!isMissing(read.at) || read.nest)
        detail::warn(Topic::Tween, where, "only a timeline's tween takes `at` and `nest`");
    const Properties start = toProperties(from, target, *vault, where);
    const Properties end = toProperties(to, target, *vault, where);
    const Mode inferred = read.mode == u"fromTo" ? Mode::FromTo : detail::modeOf(start, end);
    const Ref<detail::Motion> motion =
        detail::makeTween(toTargets(target, *vault, where), mode.value_or(inferred), start, end, read, where);

    auto *handle = new ScriptTween(*vault, Access::make<Tween>(motion.get()), target, options);
    const Handover handover(*vault, handle);
    motion->timebase = dataOf(*m_engine)->timebase;
    if (clock)
        dataOf(clock->clock())->adopt(*motion);
    else if (!bare)
        dataOf(*m_engine)->clock().adopt(*motion);
    if (read.autoStart.value_or(!bare))
        motion->start();
    return handle;
}

ScriptTimeline *ScriptEngine::timeline(const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(&bridge());
    const Reader reader{*vault, bridge().caller()};
    auto *handle = new ScriptTimeline(
        *vault, m_engine->timeline(readOptions<TimelineOptions>(options, reader), reader.where), options,
        detail::dataOf(*m_engine)->world->clips);
    const Handover handover(*vault, handle);
    return handle;
}

ScriptSpring *ScriptEngine::spring(const QJSValue &target, const QJSValue &goals, const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(&bridge());
    const Location where = bridge().caller();
    const Properties ends = toProperties(goals, target, *vault, where);
    const Ref<detail::Motion> motion = new detail::SpringMotion(
        toTargets(target, *vault, where), ends, readOptions<SpringOptions>(options, {*vault, where}), where);
    auto *handle = new ScriptSpring(*vault, Access::make<Spring>(motion.get()), target, options);
    const Handover handover(*vault, handle);
    motion->launchOn(m_engine->tweens(), !ends.empty());
    return handle;
}

ScriptTimer *ScriptEngine::after(const QJSValue &time, const QJSValue &action, const QJSValue &options)
{
    return makeTimer(false, time, action, options);
}

ScriptTimer *ScriptEngine::every(const QJSValue &time, const QJSValue &action, const QJSValue &options)
{
    return makeTimer(true, time, action, options);
}

ScriptTimer *ScriptEngine::makeTimer(bool repeats, const QJSValue &time, const QJSValue &action,
                                     const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(&bridge());
    const Reader reader{*vault, bridge().caller()};
    detail::EngineData &engine = *dataOf(*m_engine);
    const Ref<detail::TimerData> timer = engine.makeTimer(
        toLength(time, reader.where), repeats, readOptions<TimerOptions>(options, reader), reader.where);
    timer->action = reader.callback(action);
    auto *handle = new ScriptTimer(*vault, Access::make<waggle::Timer>(timer.get()));
    const Handover handover(*vault, handle);
    engine.timers.start(*timer);
    return handle;
}

ScriptNode *ScriptEngine::createNode(const QJSValue &properties)
{
    const Ref<Vault> vault = new Vault(&bridge());
    auto *node = new ScriptNode;
    node->setVault(*vault);
    const Handover handover(*vault, node);
    node->completeIn(*this);
    const Location where = bridge().caller();
    detail::NodeData::of(*node).where = where;
    giveSprite(*node, properties, where);
    node->assign(properties, where);
    return node;
}

/// Makes the sprite that the `sheet` and `animation` among a new node's properties ask for.
void ScriptEngine::giveSprite(ScriptNode &node, const QJSValue &properties, Location where)
{
    QJSValue sheet = properties.property("sheet");
    const QJSValue animation = properties.property("animation");
    if (isMissing(sheet) && !isMissing(animation))
        detail::warn(Topic::World, where, "a node's `animation` needs a `sheet`");
    if (isMissing(sheet))
        return;
    if (sheet.isString() || sheet.isUrl()) {
        ScriptSheet *loaded = loadSheet(sheet.toString());
        if (!loaded)
            return;
        sheet = bridge().js()->newQObject(loaded);
    }
    QJSValue config = bridge().js()->newObject();
    config.setProperty("animation", animation);
    node.setSprite(createAnimatedSprite(sheet, config));
}

ScriptNode *ScriptEngine::playEffect(const QJSValue &properties)
{
    ScriptNode *node = createNode(properties);
    detail::removeAfterOneCycle(*node, detail::NodeData::of(*node).where);
    return node;
}

ScriptSprite *ScriptEngine::createAnimatedSprite(const QJSValue &sheet, const QJSValue &config)
{
    const auto *loaded = qobject_cast<ScriptSheet *>(sheet.toQObject());
    if (!loaded && !isMissing(sheet)) {
        bridge().throwError(
            {.cause = "a sprite needs a sheet from loadSheet() or createSpriteSheet(), or null"});
        return nullptr;
    }
    const Ref<Vault> vault = new Vault(&bridge());
    auto *sprite = new ScriptSprite;
    sprite->setVault(*vault);
    const Handover handover(*vault, sprite);
    detail::SpriteData::of(*sprite).timebase = dataOf(*m_engine)->timebase;
    if (const auto error =
            sprite->configure(loaded ? loaded->sheet() : SpriteSheet(), config, bridge().caller()))
        bridge().throwError(*error);
    return sprite;
}

ScriptAnimator *ScriptEngine::createAnimator(const QJSValue &sprite, const QJSValue &options)
{
    auto *player = qobject_cast<Playable *>(toObject(sprite));
    if (!player && !isMissing(sprite))
        detail::warn(Topic::Animator, bridge().caller(),
                     "an animator takes a sprite or a ClipPlayer, not " + sprite.toString());
    const Ref<Vault> vault = new Vault(&bridge());
    auto *animator = new ScriptAnimator;
    animator->setVault(*vault);
    const Handover handover(*vault, animator);
    dataOf<Animator>(*animator)->setPlayer(player);
    dataOf<Animator>(*animator)->setTimebase(dataOf(*m_engine)->timebase);
    const QJSValue context = readOptions<ScriptAnimatorOptions>(options, {*vault, bridge().caller()}).context;
    if (context.isCallable())
        animator->setContextSource(context);
    return animator;
}

ScriptCamera *ScriptEngine::createCamera(double width, double height)
{
    const Ref<Vault> vault = new Vault(&bridge());
    auto *camera = new ScriptCamera;
    camera->setVault(*vault);
    const Handover handover(*vault, camera);
    camera->Camera::setSize({width, height});
    dataOf<Camera>(*camera)->timebase = dataOf(*m_engine)->timebase;
    return camera;
}

ScriptSheet *ScriptEngine::createSpriteSheet(const QString &source, int frameWidth, int frameHeight,
                                             const QJSValue &options)
{
    const Result<GridOptions> grid = detail::attempt({}, [&] {
        const detail::Spec spec = toSpec(options);
        return detail::readGridOptions(detail::SpecView(spec), {Topic::Sprite, bridge().caller()});
    });
    const QSize size(std::max(frameWidth, 0), std::max(frameHeight, 0));
    return handleOrThrow<ScriptSheet>(bridge(),
                                      grid ? loadGrid(bridge().resolveFromCaller(source), size, *grid)
                                           : Result<SpriteSheet>(grid.error()));
}

ScriptSheet *ScriptEngine::loadSheet(const QString &source, const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(&bridge());
    const Reader reader{*vault, bridge().caller()};
    return handleOrThrow<ScriptSheet>(bridge(), waggle::loadSheet(bridge().resolveFromCaller(source),
                                                                  readOptions<SheetOptions>(options, reader),
                                                                  reader.where));
}

ScriptMap *ScriptEngine::loadMap(const QString &source)
{
    return handleOrThrow<ScriptMap>(bridge(), waggle::loadMap(bridge().resolveFromCaller(source)));
}

} // namespace waggle::qml
