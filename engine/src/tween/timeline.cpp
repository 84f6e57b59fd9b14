#include <waggle/tween/timeline.h>

#include "tween/timeline_motion.h"

namespace waggle {
namespace {

using detail::Sequence;
using detail::TweenTracks;

detail::TimelineMotion &timelineOf(const Timeline &timeline)
{
    return static_cast<detail::TimelineMotion &>(*detail::dataOf<Tween>(timeline));
}

const Timeline &extended(const Timeline &timeline, const std::function<void(Sequence &)> &change)
{
    timelineOf(timeline).extend(change);
    return timeline;
}

template <class... Fields>
void fillIn(TweenOptions &options, const TweenOptions &defaults, Fields... fields)
{
    static const TweenOptions unset;
    const auto fill = [&](auto field) {
        if constexpr (requires { options.*field == unset.*field; })
            options.*field = options.*field == unset.*field ? defaults.*field : options.*field;
        else
            options.*field = options.*field ? options.*field : defaults.*field;
    };
    (fill(fields), ...);
}

TweenOptions withDefaults(TweenOptions options, const Timeline &timeline)
{
    const TweenOptions *defaults = timelineOf(timeline).defaults();
    if (!defaults)
        return options;
    using O = TweenOptions;
    fillIn(options, *defaults, &O::duration, &O::delay, &O::stagger, &O::repeat, &O::yoyo, &O::immediate,
           &O::arc, &O::path, &O::orient, &O::overwrite, &O::restoreBinding, &O::timeScale, &O::onStart,
           &O::onUpdate, &O::onComplete, &O::onFinished, &O::repeatDelay, &O::onRepeat, &O::staggerFrom,
           &O::cancelWaiting, &O::nest);
    if (options.ease.name() == TweenOptions().ease.name())
        options.ease = defaults->ease;
    if (!options.shortest.enabled)
        options.shortest = defaults->shortest;
    return options;
}

} // namespace

Timeline::Timeline() : Tween(new detail::TimelineMotion({}, {})) {}

const Timeline &Timeline::to(const Targets &targets, const Properties &to, const TweenOptions &options,
                             const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {TweenTracks::Mode::To, {}, to, withDefaults(options, *this)}, at, where);
    });
}

const Timeline &Timeline::from(const Targets &targets, const Properties &from, const TweenOptions &options,
                               const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {TweenTracks::Mode::From, from, {}, withDefaults(options, *this)}, at, where);
    });
}

const Timeline &Timeline::fromTo(const Targets &targets, const Properties &from, const Properties &to,
                                 const TweenOptions &options, const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {TweenTracks::Mode::FromTo, from, to, withDefaults(options, *this)}, at, where);
    });
}

const Timeline &Timeline::set(const Targets &targets, const Properties &values, const At &at,
                              Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {TweenTracks::Mode::Set, {}, values, {}}, at, where);
    });
}

const Timeline &Timeline::add(const Timeline &other, const At &at, Location where) const
{
    return addWith(other, {at}, where);
}

const Timeline &Timeline::addWith(const Timeline &other, const AddOptions &options, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        if (options.nest)
            s.nest(timelineOf(other).sequence(), timelineOf(other).ownOptions(), options.at, where);
        else
            s.include(timelineOf(other).sequence(), options.at, where);
    });
}

const Timeline &Timeline::wait(Seconds time, Location where) const
{
    return extended(*this, [&](Sequence &s) { s.wait(time.count(), where); });
}

const Timeline &Timeline::call(std::function<void()> function, const At &at, Location where) const
{
    return callWith(std::move(function), {at}, where);
}

const Timeline &Timeline::callWith(std::function<void()> function, const CallOptions &options,
                                   Location where) const
{
    return extended(*this, [&](Sequence &s) { s.call(std::move(function), options, where); });
}

const Timeline &Timeline::label(const QString &name, const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) { s.label(name, at, where); });
}

const Timeline &Timeline::start() const
{
    Tween::start();
    return *this;
}

} // namespace waggle
