#pragma once

#include <waggle/core/location.h>
#include <waggle/time/span.h>

#include <QPointer>

namespace waggle::detail {

using SpanList = QList<QPointer<Span>>;

/// The spans of the animation that a player is playing. Positions are its progress, from 0 to 1.
class WAGGLE_EXPORT SpanSet
{
public:
    bool isEmpty() const { return m_spans.isEmpty(); }

    /// Takes the spans of a new animation, once the old ones are closed. Zero frames: it has none.
    void open(const SpanList &spans, int frameCount, Location where);
    /// For an animation that has changed its length while it plays.
    void setFrameCount(int frameCount) { m_frameCount = frameCount; }
    void add(Span *span, Location where);

    /// Enters and exits all that lies on the way, in order. After leave(), the way starts at 0.
    void sweepTo(double position);
    /// Enters and exits only what differs at the new position.
    void jumpTo(double position);
    /// Exits every span, as at the end of a cycle.
    void leave();
    /// Exits every span, and forgets them.
    void close();
    /// For a span that is about to be destroyed.
    static void exit(Span &span);

private:
    std::pair<double, double> rangeOf(const Span &span) const;
    bool settle(double position);

    SpanList m_spans;
    int m_frameCount = 0;
    double m_position = -1;
    quint32 m_move = 0; ///< Tells a move that a handler has made another.
};

} // namespace waggle::detail
