#include "declarative/declared_tween.h"

#include "tween/spring_motion.h"
#include "tween/tween_motion.h"

namespace waggle::qml {

Ref<detail::Motion> DeclaredTween::make(const Targets &targets, const Properties &from, const Properties &to,
                                        const Reader &reader)
{
    const auto options = readDeclaredOptions<ScriptTweenOptions>(*this, reader);
    return detail::makeTween(targets, detail::modeOf(from, to), from, to, options, reader.where);
}

void DeclaredTween::applyOptions(detail::Motion &motion)
{
    DeclaredMotion::applyOptions(motion);
    if (const detail::Playhead head = motion.playhead(); head.elapsed > 0 || head.cycles > 0)
        return;
    const Ref<Vault> vault = new Vault(Bridge::of(this));
    const auto options = readDeclaredOptions<ScriptTweenOptions>(*this, {*vault, where()});
    detail::reshape(motion, detail::durationOf(options), options.ease);
}

Ref<detail::Motion> DeclaredSpring::make(const Targets &targets, const Properties &from, const Properties &to,
                                         const Reader &reader)
{
    auto options = readDeclaredOptions<SpringOptions>(*this, reader);
    options.velocity = std::exchange(m_launchVelocity, std::nullopt);
    if (!from.empty())
        options.velocity = options.velocity.value_or(0);
    jumpTo(targets, from); // It may delete this.
    return new detail::SpringMotion(targets, to, options, reader.where);
}

bool DeclaredSpring::redirect(detail::Motion &motion, const Properties &to)
{
    if (m_launchVelocity)
        return false;
    static_cast<detail::SpringMotion &>(motion).retarget(to);
    return true;
}

void DeclaredSpring::applyOptions(detail::Motion &motion)
{
    DeclaredMotion::applyOptions(motion);
    const Ref<Vault> vault = new Vault(Bridge::of(this));
    const auto options = readDeclaredOptions<SpringOptions>(*this, {*vault, where()});
    static_cast<detail::SpringMotion &>(motion).retune(options.response.count(), options.bounce);
}

double DeclaredSpring::velocity() const
{
    return live() ? static_cast<detail::SpringMotion *>(live())->speed(nullptr) : 0;
}

void DeclaredSpring::reportUpdate()
{
    const QPointer<DeclaredSpring> alive(this);
    Q_EMIT velocityChanged();
    if (alive)
        DeclaredMotion::reportUpdate();
}

} // namespace waggle::qml
