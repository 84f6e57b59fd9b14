#include "declarative/declared_tween.h"

#include "tween/spring_motion.h"
#include "tween/tween_motion.h"

namespace waggle::qml {

const TweenOptions &DeclaredTween::defaults()
{
    static thread_local const TweenOptions options;
    return options;
}

Ref<detail::Motion> DeclaredTween::make(const Targets &targets, const Properties &from, const Properties &to)
{
    return detail::makeTween(targets, detail::modeOf(from, to), from, to,
                             declaredOptions(staticMetaObject, m_options), where());
}

/// A loop, and a run from `from`, keep their progress. Any other tween starts anew from the current value.
bool DeclaredTween::redirect(detail::Motion &motion, const Properties &from, const Properties &to)
{
    const bool loops = motion.playhead().endless() && toRepeat(m_repeat) == Forever;
    return (loops || !from.empty()) && detail::setEnds(motion, from, to);
}

bool DeclaredTween::restart(detail::Motion &motion, double end)
{
    return static_cast<detail::TweenMotion &>(motion).restartToward(end);
}

void DeclaredTween::applyOptions(detail::Motion &motion)
{
    if (const detail::Playhead head = motion.playhead(); head.elapsed > 0 || head.cycles > 0)
        return;
    const TweenOptions &options = declaredOptions(staticMetaObject, m_options);
    detail::reshape(motion, detail::durationOf(options), options.ease);
}

Ref<detail::Motion> DeclaredSpring::make(const Targets &targets, const Properties &from, const Properties &to)
{
    SpringOptions options = declaredOptions(staticMetaObject, m_options);
    options.velocity = std::exchange(m_launchVelocity, std::nullopt);
    if (!from.empty())
        options.velocity = options.velocity.value_or(0);
    const Location declared = where();
    jumpTo(targets, from); // It may delete this.
    return new detail::SpringMotion(targets, to, options, declared);
}

bool DeclaredSpring::redirect(detail::Motion &motion, const Properties &from, const Properties &to)
{
    if (m_launchVelocity || !from.empty())
        return false;
    static_cast<detail::SpringMotion &>(motion).retarget(to);
    return true;
}

void DeclaredSpring::applyOptions(detail::Motion &motion)
{
    const SpringOptions &options = declaredOptions(staticMetaObject, m_options);
    static_cast<detail::SpringMotion &>(motion).retune(options.response.count(), options.bounce);
}

/// In a timeline a spring starts from rest, so it is played as an ease that lasts until it is at rest.
TweenOptions DeclaredSpring::childOptions()
{
    const SpringOptions &spring = declaredOptions(staticMetaObject, m_options);
    const detail::Oscillator oscillator =
        detail::springOscillator(spring.response.count(), spring.bounce, where());
    return {.duration = Seconds(oscillator.restTime()),
            .ease = [oscillator](double phase) { return oscillator.shareAt(phase); },
            .delay = spring.delay,
            .immediate = true,
            .shortest = spring.shortest,
            .overwrite = spring.overwrite,
            .restoreBinding = spring.restoreBinding,
            .timeScale = spring.timeScale,
            .cancelWaiting = spring.cancelWaiting};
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
        DeclaredRun::reportUpdate();
}

} // namespace waggle::qml
