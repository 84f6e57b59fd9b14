#include "player/playable_data.h"

#include "player/player_host.h"

#include <QMetaMethod>

#include <cmath>

namespace waggle {
namespace detail {

void PlayableData::interrupt()
{
    runs.beginNext();
    closeSpans();
}

bool PlayableData::beginOrTurn(const Request &request)
{
    if (request.clip.isEmpty() || request.clip != clip || (finished && request.backward != runsBackward))
        return begin(request);
    if (request.backward != runsBackward)
        turnRound();
    return true;
}

double PlayableData::rateOf(const Request &request)
{
    return request.speed && *request.speed >= 0 && std::isfinite(*request.speed) ? *request.speed : 1;
}

bool PlayableData::finishAtCycleEnd(bool finishes)
{
    m_finishesAtCycleEnd = false;
    return m_finishesAtCycleEnd = finishes && !ends();
}

bool PlayableData::newRun(Location caller)
{
    timebase->wake();
    runs.beginNext();
    const RunGuard run(runs);
    takeTurn(); // What starts during a pass first moves in the next.
    where = caller;
    m_finishesAtCycleEnd = false;
    m_spans.close();
    return run.goesOn();
}

void PlayableData::watch(Span &span, Location caller)
{
    timebase->wake();
    hasListeners = true;
    if (!m_spans.watch(span) || clip.isEmpty() || finished || !SpanSet::appliesTo(span, clip))
        return;
    if (m_spans.isEmpty())
        m_spans.jumpTo(spanPosition()); // What has been played already does not count.
    m_spans.add(&span, frameCount, caller);
}

void PlayableData::closeSpans()
{
    const Ref<PlayableData> keep(this);
    m_spans.close();
}

void PlayableData::leaveSpans()
{
    const Ref<PlayableData> keep(this);
    m_spans.leave();
}

void PlayableData::tellHosts(bool resized) const
{
    forEachHost([resized](PlayerHost &host) { host.pictureChanged(resized); });
}

void PlayableData::sendToHosts(const QString &event, const QVariant &data)
{
    forEachHost([&](PlayerHost &host) { host.receive(event, data); });
}

} // namespace detail

Playable::Playable(detail::PlayableData *playback, QObject *parent) : QObject(parent), d(playback)
{
    d->q = this;
}

Playable::~Playable()
{
    d->q = nullptr;
    d->interrupt();
    d->tellHosts(false);
}

QString Playable::clip() const
{
    return d->clip;
}

bool Playable::isFinished() const
{
    return d->finished;
}

void Playable::update(Seconds dt)
{
    const detail::Ref<detail::PlayableData> keep = d;
    d->timebase->wake();
    if (std::isfinite(dt.count()))
        keep->advance(dt.count());
}

void Playable::addSpan(Span *span, Location where)
{
    if (span)
        d->watch(*span, where);
}

void Playable::connectNotify(const QMetaMethod &signal)
{
    // An invalid method stands for all signals.
    const QByteArray name = signal.name();
    if (!signal.isValid() || name == "frameChanged" || name == "progressChanged")
        d->hasListeners = true;
}

} // namespace waggle
