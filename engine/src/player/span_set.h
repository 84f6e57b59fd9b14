#pragma once

#include "core/run_guard.h"

#include <waggle/core/location.h>
#include <waggle/time/span.h>

#include <QPointer>

#include <memory>

namespace waggle::detail {

using SpanList = QList<QPointer<Span>>;

/// The spans of the clip that a player is playing. Positions are its progress, from 0 to 1. Most players
/// never have a span, and for them this is one null pointer.
class WAGGLE_EXPORT SpanSet
{
public:
    bool isEmpty() const { return !m_state || m_state->open.isEmpty(); }
    static bool appliesTo(const Span &span, const QString &clip)
    {
        return span.clip().isEmpty() || span.clip() == clip;
    }

    /// From the next open() on, the span joins every clip that it applies to. False if it does already.
    bool watch(Span &span);
    /// Takes the spans of a new clip, once the old ones are closed. A clip without frames has a count of 0.
    void open(const SpanList &own, const QString &clip, int frameCount, Location where);
    void add(Span *span, int frameCount, Location where);
    /// For an animation that has changed its length while it plays.
    void setFrameCount(int frameCount);

    /// Enters and exits, in order, all spans between the last position and this one. After leave() it starts
    /// from 0.
    void sweepTo(double position);
    /// Enters and exits only what differs at the new position.
    void jumpTo(double position) { settle(position); }
    /// Exits every span, as at the end of a cycle.
    void leave() { settle(-1); }
    /// Exits every span, and forgets those of this clip.
    void close();
    /// Exits a span that is about to be destroyed.
    static void exit(Span &span);

private:
    struct State {
        SpanList open, watched;
        int frameCount = 0;
        RunCounter moves;
        double position = 0;
    };

    State &ensureState();
    std::pair<double, double> rangeOf(const Span &span) const;
    bool settle(double position);

    std::unique_ptr<State> m_state;
};

} // namespace waggle::detail
