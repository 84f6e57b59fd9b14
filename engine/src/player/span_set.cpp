#include "player/span_set.h"

#include "core/diagnostics.h"
#include "time/agenda.h"

namespace waggle::detail {

SpanSet::State &SpanSet::ensureState()
{
    if (!m_state)
        m_state = std::make_unique<State>();
    return *m_state;
}

bool SpanSet::watch(Span &span)
{
    SpanList &watched = ensureState().watched;
    if (watched.contains(&span))
        return false;
    watched.removeAll(nullptr);
    watched.append(&span);
    return true;
}

void SpanSet::open(const SpanList &own, const QString &clip, int frameCount, Location where)
{
    if (!m_state && own.isEmpty())
        return;
    ensureState().position = -1;
    for (Span *span : own)
        add(span, frameCount, where);
    for (Span *span : std::as_const(m_state->watched)) {
        if (span && appliesTo(*span, clip))
            add(span, frameCount, where);
    }
}

void SpanSet::setFrameCount(int frameCount)
{
    if (m_state)
        m_state->frameCount = frameCount;
}

void SpanSet::add(Span *span, int frameCount, Location where)
{
    if (!span || ensureState().open.contains(span))
        return;
    m_state->frameCount = frameCount;
    const auto [from, to] = rangeOf(*span);
    if (!span->m_frames.isEmpty() && from >= 1)
        warn(Topic::Animator, where,
             QString("a span begins on frame %1, but the animation has %2")
                 .arg(span->m_frames.first())
                 .arg(m_state->frameCount));
    else if (!(from < to))
        warn(Topic::Animator, where, "a span needs frames or progress, as [first, last]");
    else
        m_state->open.append(span);
}

/// The range includes its start, but not its end.
std::pair<double, double> SpanSet::rangeOf(const Span &span) const
{
    if (!span.m_frames.isEmpty()) {
        if (m_state->frameCount == 0)
            return {1, 1};
        return {double(span.m_frames.first()) / m_state->frameCount,
                (span.m_frames.last() + 1.0) / m_state->frameCount};
    }
    if (span.m_progress.isEmpty() || span.m_progress.first() > span.m_progress.last())
        return {0, 0};
    const double from = span.m_progress.first();
    return {from, std::max(span.m_progress.last(), from + 4 * instant)};
}

void SpanSet::sweepTo(double position)
{
    while (!isEmpty()) {
        // When playing backward, a span changes just below its edge.
        const bool rising = position >= m_state->position;
        double stop = position;
        for (const Span *span : std::as_const(m_state->open)) {
            const auto [from, to] = span ? rangeOf(*span) : std::pair(position, position);
            for (const double edge : {from, to}) {
                const double point = rising ? edge : edge - 2 * instant;
                if (rising ? point > m_state->position && point < stop
                           : point < m_state->position && point > stop)
                    stop = point;
            }
        }
        if (!settle(stop) || stop == position)
            return;
    }
    if (m_state)
        m_state->position = position;
}

void SpanSet::close()
{
    if (!m_state)
        return;
    m_state->moves.beginNext();
    for (const QPointer<Span> &span : std::exchange(m_state->open, {})) {
        if (span && !m_state->open.contains(span))
            span->setActive(false);
    }
}

void SpanSet::exit(Span &span)
{
    span.setActive(false);
}

/// Runs the exits and then the entries. Returns false if a handler moved or closed the set.
bool SpanSet::settle(double position)
{
    if (!m_state)
        return true;
    m_state->moves.beginNext();
    const RunGuard move(m_state->moves);
    m_state->position = position;
    for (const bool entering : {false, true}) {
        for (const SpanList spans = m_state->open; Span * span : spans) {
            if (!span)
                continue;
            const auto [from, to] = rangeOf(*span);
            const bool inside = position >= 0 && from <= position + instant && position + instant < to;
            if (inside == entering)
                span->setActive(inside);
            if (move.hasEnded())
                return false;
        }
    }
    return true;
}

} // namespace waggle::detail
