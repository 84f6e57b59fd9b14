#include <waggle/tween/timeline.h>

#include "tween/timeline_motion.h"

namespace waggle {
namespace {

using detail::Blend;
using detail::Sequence;

detail::TimelineMotion &timelineOf(const Timeline &timeline)
{
    return static_cast<detail::TimelineMotion &>(*detail::dataOf<Tween>(timeline));
}

const Timeline &extended(const Timeline &timeline, const std::function<void(Sequence &)> &change)
{
    timelineOf(timeline).extend(change);
    return timeline;
}

} // namespace

Timeline::Timeline() : Tween(new detail::TimelineMotion({}, {})) {}

const Timeline &Timeline::to(const Targets &targets, const Properties &to, const TweenOptions &options,
                             const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {Blend::Mode::To, {}, to, options}, at, where);
    });
}

const Timeline &Timeline::from(const Targets &targets, const Properties &from, const TweenOptions &options,
                               const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {Blend::Mode::From, from, {}, options}, at, where);
    });
}

const Timeline &Timeline::fromTo(const Targets &targets, const Properties &from, const Properties &to,
                                 const TweenOptions &options, const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {Blend::Mode::FromTo, from, to, options}, at, where);
    });
}

const Timeline &Timeline::set(const Targets &targets, const Properties &values, const At &at,
                              Location where) const
{
    return extended(*this, [&](Sequence &s) {
        s.child(targets, {Blend::Mode::Set, {}, values, {}}, at, where);
    });
}

const Timeline &Timeline::add(const Timeline &other, const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) { s.include(timelineOf(other).sequence(), at, where); });
}

const Timeline &Timeline::wait(Seconds time, Location where) const
{
    return extended(*this, [&](Sequence &s) { s.wait(time.count(), where); });
}

const Timeline &Timeline::call(std::function<void()> function, const At &at, Location where) const
{
    return extended(*this, [&](Sequence &s) { s.call(std::move(function), at, where); });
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
