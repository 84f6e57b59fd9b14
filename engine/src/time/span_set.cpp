#include "time/span_set.h"

#include "core/diagnostics.h"
#include "time/agenda.h"

namespace waggle::detail {

void SpanSet::open(const SpanList &spans, int frameCount, Location where)
{
    m_frameCount = frameCount;
    m_position = -1;
    for (Span *span : spans)
        add(span, where);
}

void SpanSet::add(Span *span, Location where)
{
    if (!span || m_spans.contains(span))
        return;
    const auto [from, to] = rangeOf(*span);
    if (!span->m_frames.isEmpty() && from >= 1)
        warn(Topic::Animator, where,
             QString("a span begins on frame %1, but the animation has %2")
                 .arg(span->m_frames.first())
                 .arg(m_frameCount));
    else if (!(from < to))
        warn(Topic::Animator, where, "a span needs frames or progress, as [first, last]");
    else
        m_spans.append(span);
}

/// Includes its start, and not its end.
std::pair<double, double> SpanSet::rangeOf(const Span &span) const
{
    if (!span.m_frames.isEmpty()) {
        if (m_frameCount == 0)
            return {1, 1};
        return {double(span.m_frames.first()) / m_frameCount, (span.m_frames.last() + 1.0) / m_frameCount};
    }
    if (span.m_progress.isEmpty() || span.m_progress.first() > span.m_progress.last())
        return {0, 0};
    const double from = span.m_progress.first();
    return {from, std::max(span.m_progress.last(), from + 4 * instant)};
}

void SpanSet::sweepTo(double position)
{
    while (!m_spans.isEmpty()) {
        // Going down, a span changes just below its edge.
        const bool rising = position >= m_position;
        double stop = position;
        for (const Span *span : std::as_const(m_spans)) {
            const auto [from, to] = span ? rangeOf(*span) : std::pair(position, position);
            for (const double edge : {from, to}) {
                const double point = rising ? edge : edge - 2 * instant;
                if (rising ? point > m_position && point < stop : point < m_position && point > stop)
                    stop = point;
            }
        }
        if (!settle(stop) || stop == position)
            return;
    }
    m_position = position;
}

void SpanSet::jumpTo(double position)
{
    settle(position);
}

void SpanSet::leave()
{
    settle(-1);
}

void SpanSet::close()
{
    ++m_move;
    for (const QPointer<Span> &span : std::exchange(m_spans, {})) {
        if (span && !m_spans.contains(span))
            span->setActive(false);
    }
}

void SpanSet::exit(Span &span)
{
    span.setActive(false);
}

/// Exits, then entries. False if a handler moved or closed the set.
bool SpanSet::settle(double position)
{
    const quint32 move = ++m_move;
    m_position = position;
    for (const bool entering : {false, true}) {
        for (const SpanList spans = m_spans; Span * span : spans) {
            if (!span)
                continue;
            const auto [from, to] = rangeOf(*span);
            const bool inside = position >= 0 && from <= position + instant && position + instant < to;
            if (inside == entering)
                span->setActive(inside);
            if (move != m_move)
                return false;
        }
    }
    return true;
}

} // namespace waggle::detail
