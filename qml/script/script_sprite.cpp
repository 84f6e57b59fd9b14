#include "script/script_sprite.h"

#include "scene/node_data.h"
#include "script/binding_dependencies.h"
#include "script/options.h"
#include "sprite/sprite_data.h"
#include "sprite/sprite_reader.h"

namespace waggle::qml {

ScriptSprite::~ScriptSprite()
{
    d->retainer = nullptr;
    if (m_vault)
        m_vault->close();
}

void ScriptSprite::setVault(Vault &vault)
{
    m_vault = &vault;
    d->retainer = &vault;
}

Result<SpriteConfig> ScriptSprite::readConfig(const QJSValue &config, const SpriteSheet &sheet,
                                              Location where)
{
    return detail::attempt({}, [&] {
        const detail::Spec spec = toSpec(config);
        return detail::readSpriteConfig(detail::SpecView(spec), sheet, {Topic::Sprite, where});
    });
}

std::optional<Error> ScriptSprite::configure(const SpriteSheet &sheet, const QJSValue &config, Location where)
{
    const Result<SpriteConfig> read = readConfig(config, sheet, where);
    if (!read)
        return read.error();
    const bool still = read->animation.isEmpty() && config.property("animation").isString();
    detail::SpriteData::of(*this).configure(sheet, *read, still, where);
    return std::nullopt;
}

QRectF ScriptSprite::slice(const QString &name)
{
    const Ref<Bridge> bridge = Bridge::of(this);
    const detail::NodeData *holder = detail::NodeData::holding(*d);
    if (holder && holder->q)
        dependOnSlices(*bridge, *holder->q);
    else
        dependOnSlices(*bridge, *this);
    return AnimatedSprite::slice(name);
}

bool ScriptSprite::play(const QString &name, const QJSValue &options)
{
    // Games call this on every frame, and finding the caller costs far more than finding that it plays
    // already.
    if (isMissing(options) && !name.isEmpty() && name == clip() && !d->runsBackward)
        return true;
    const Ref<Vault> vault = new Vault(Bridge::of(this));
    const Reader reader{*vault, vault->bridge().caller()};
    return AnimatedSprite::play(name, readOptions<PlayOptions>(options, reader), reader.where);
}

void ScriptSprite::seek(const QJSValue &time)
{
    if (const std::optional<Seconds> moment = toClipTime(time))
        AnimatedSprite::seek(*moment);
}

QJSValue ScriptSprite::update(const QJSValue &time)
{
    QJSValue self = Bridge::of(this)->wrap(this);
    AnimatedSprite::update(toFrameTime(time).dt);
    return self;
}

void ScriptSprite::addSpan(Span *span)
{
    AnimatedSprite::addSpan(span, Bridge::of(this)->caller());
}

} // namespace waggle::qml
