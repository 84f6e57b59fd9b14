#include "animator/animator_data.h"

#include <QMetaMethod>

#include <cmath>

namespace waggle {

Animator::Animator(Playable *player, QObject *parent) : QObject(parent), d(new detail::AnimatorData)
{
    d->q = this;
    d->setPlayer(player);
}

Animator::~Animator()
{
    d->q = nullptr;
    d->abandon();
}

Animator &Animator::add(const QString &name, const StateOptions &options, Location where)
{
    d->addState(name, options, where);
    return *this;
}

Animator &Animator::when(const From &from, const QString &to, std::function<bool()> condition,
                         const TransitionOptions &options, Location where)
{
    if (condition)
        d->addTransition(from.names, to, {}, std::move(condition), options, where);
    else
        detail::warn(detail::Topic::Animator, where, "a condition needs a function");
    return *this;
}

Animator &Animator::onEvent(const From &from, const QString &to, const QString &event,
                            const TransitionOptions &options, Location where)
{
    if (!event.isEmpty())
        d->addTransition(from.names, to, event, {}, options, where);
    else
        detail::warn(detail::Topic::Animator, where, "an event needs a name");
    return *this;
}

Animator &Animator::start(const QString &name, Location where)
{
    d->start(name, where);
    return *this;
}

Animator &Animator::set(const QString &name, const SetOptions &options, Location where)
{
    d->set(name, options, where);
    return *this;
}

Animator &Animator::send(const QString &event)
{
    d->send(event);
    return *this;
}

Animator &Animator::update(Seconds dt)
{
    d->advanceByHand(std::isfinite(dt.count()) ? std::max(dt.count(), 0.0) : 0);
    return *this;
}

QString Animator::current() const
{
    return d->nameOf(d->current());
}

QString Animator::queued() const
{
    return d->nameOf(d->queued());
}

bool Animator::isLocked() const
{
    return d->locked();
}

double Animator::secondsInState() const
{
    d->timebase->catchUp();
    return d->timeInState();
}

QStringList Animator::states() const
{
    return d->spec().names();
}

void Animator::connectNotify(const QMetaMethod &signal)
{
    // An invalid method stands for all signals.
    if (!signal.isValid() || signal == QMetaMethod::fromSignal(&Animator::timeInStateChanged))
        d->hasListeners = true;
}

} // namespace waggle
