#include "time/playback.h"

#include <cmath>

namespace waggle {
namespace detail {

void Playback::interrupt()
{
    const Ref<Playback> keep(this);
    ++run;
    spans.close();
}

bool Playback::newRun(Location caller)
{
    timebase->wake();
    const quint32 mine = ++run;
    m_turn.forfeit(*timebase);
    where = caller;
    stopsAtCycleEnd = false;
    spans.close();
    return run == mine;
}

void Playback::openSpans(const SpanList &own)
{
    spans.open(own, frameCount, where);
    for (Span *span : std::as_const(watchedSpans)) {
        if (span && (span->clip().isEmpty() || span->clip() == clip))
            spans.add(span, where);
    }
}

void Playback::tellHosts(bool resized) const
{
    for (qsizetype i = 0; i < m_hosts.size(); ++i) {
        Host *host = m_hosts[i];
        const Ref<Shared> keep = host->keepAlive();
        host->pictureChanged(resized);
    }
}

void Playback::sendToHosts(const QString &event, const QVariant &data)
{
    for (Host *host : QVarLengthArray(m_hosts)) {
        if (m_hosts.contains(host))
            host->receive(event, data);
    }
}

} // namespace detail

Playable::Playable(detail::Playback *playback, QObject *parent) : QObject(parent), d(playback)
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
    const detail::Ref<detail::Playback> keep = d;
    d->timebase->wake();
    if (std::isfinite(dt.count()))
        keep->advance(dt.count());
}

void Playable::addSpan(Span *span, Location where)
{
    if (!span || d->watchedSpans.contains(span))
        return;
    d->watchedSpans.removeAll(nullptr);
    d->watchedSpans.append(span);
    if (!d->clip.isEmpty() && !d->finished && (span->clip().isEmpty() || span->clip() == d->clip))
        d->spans.add(span, where);
}

} // namespace waggle
