#include <waggle/tween/tween.h>

#include "tween/clock_data.h"
#include "tween/tween_motion.h"

namespace waggle {

using State = detail::Motion::State;

Tween::Tween() : Tween(Targets(), {}, {}) {}

Tween::Tween(const Targets &targets, const Properties &from, const Properties &to,
             const TweenOptions &options, Location where)
    : d(detail::makeTween(targets, detail::modeOf(from, to), from, to, options, where))
{
    if (options.autoStart.value_or(false))
        d->start();
}

Tween::Tween(detail::Motion *motion) : d(motion) {}

const Tween &Tween::start() const
{
    d->start();
    return *this;
}

const Tween &Tween::pause() const
{
    d->setPaused(true);
    return *this;
}

const Tween &Tween::resume() const
{
    d->resume();
    return *this;
}

const Tween &Tween::cancel() const
{
    d->end(EndReason::Cancelled);
    return *this;
}

const Tween &Tween::complete() const
{
    d->complete();
    return *this;
}

const Tween &Tween::seek(Seconds time) const
{
    d->seek(time.count());
    return *this;
}

const Tween &Tween::reverse() const
{
    d->reverse();
    return *this;
}

const Tween &Tween::play() const
{
    d->play();
    return *this;
}

const Tween &Tween::invalidate() const
{
    d->invalidate();
    return *this;
}

const Tween &Tween::steal(QObject *target, const QList<Key> &keys) const
{
    if (const detail::Ref<detail::Target> victim = detail::Target::of(target))
        d->steal(*victim, detail::toKeyList(keys));
    return *this;
}

const Tween &Tween::update(Seconds dt) const
{
    detail::Ref(d)->update(dt.count());
    return *this;
}

const Tween &Tween::update(const FrameTime &time) const
{
    detail::Ref(d)->update(time);
    return *this;
}

const Tween &Tween::then(Callback<EndReason> function) const
{
    d->then(std::move(function));
    return *this;
}

bool Tween::running() const
{
    return d->state() == State::Running;
}

bool Tween::paused() const
{
    return d->state() == State::Paused;
}

bool Tween::finished() const
{
    return d->state() == State::Finished;
}

bool Tween::cancelled() const
{
    return d->state() == State::Cancelled;
}

Seconds Tween::duration() const
{
    return Seconds(d->playhead().duration);
}

Seconds Tween::delay() const
{
    return Seconds(d->playhead().delay);
}

Seconds Tween::elapsed() const
{
    return Seconds(d->elapsed());
}

double Tween::progress() const
{
    return duration().count() > 0 ? std::min(elapsed() / duration(), 1.0) : 1;
}

qint64 Tween::cycles() const
{
    return d->playhead().cycles;
}

int Tween::repeat() const
{
    return d->playhead().repeat;
}

bool Tween::yoyo() const
{
    return d->playhead().yoyo;
}

QStringList Tween::keys() const
{
    QStringList names;
    for (const detail::Motion::Holding &holding : d->holdings()) {
        for (const detail::KeyData *key : holding.keys)
            names.append(key->name);
    }
    names.removeDuplicates();
    return names;
}

TweenClock *Tween::clock() const
{
    return d->clock() ? d->clock()->q : nullptr;
}

double Tween::timeScale() const
{
    return d->timeScale();
}

const Tween &Tween::setTimeScale(double scale, Location where) const
{
    d->setTimeScale(scale, where);
    return *this;
}

bool Tween::reversed() const
{
    return d->reversed();
}

const Tween &Tween::setReversed(bool reversed) const
{
    d->setReversed(reversed);
    return *this;
}

bool Tween::unscaled() const
{
    return d->unscaled();
}

const Tween &Tween::setUnscaled(bool unscaled) const
{
    d->setUnscaled(unscaled);
    return *this;
}

} // namespace waggle
