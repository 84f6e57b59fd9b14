#include "clip/keyframe_player.h"

#include "clip/crossing.h"

namespace waggle::detail {

PositionStep PositionStep::take(double from, double distance, Loop loop, Stop stop, double slack)
{
    const double period = periodOf(loop);
    const double reached = std::clamp(from + distance, -largestCount, largestCount);
    if (stop == Stop::AtEnd && reached >= period - slack)
        return {from, period, {0, period}, std::max(reached - period, 0.0), true};
    if (stop == Stop::AtStart && reached <= slack)
        return {from, 0, {0, 0}, std::max(-reached, 0.0), true};
    if (loop == Loop::Once || distance == 0)
        return {from, reached, {0, std::clamp(reached, 0.0, period)}, 0, false};
    return {from, reached, splitIntoCycles(reached, period, slack), 0, false};
}

void KeyframePlayer::fireAtStart(const Clip &playing)
{
    const RunGuard run(runs);
    const ClipSpec &spec = playing.spec();
    m_spans.sweepTo(0);
    for (auto event = spec.events.begin(); event != spec.events.end() && run.goesOn(); ++event) {
        if (event->at <= instant / spec.duration.count())
            fire(playing, *event);
    }
}

void KeyframePlayer::fireBetween(const Clip &playing, const PositionStep &step, Loop loop)
{
    const QList<ClipEvent> &events = playing.spec().events;
    if (events.isEmpty() && m_spans.isEmpty())
        return;
    const auto goesOn = [this, run = RunGuard(runs), shown = progress()] {
        return run.goesOn() && progress() == shown;
    };
    int budget = maxEvents;
    // What stops at the end of its cycle does not begin the next.
    const bool onlyThisPass = step.stops && loop == Loop::Repeat;
    const double end = step.stops && loop == Loop::PingPong ? 1.5 : step.to;
    if (loop == Loop::Repeat && step.from == 1) // A seek left it at the very end.
        m_spans.leave();
    if (!goesOn())
        return;
    walkPasses(
        events, std::min(step.from, end), end, onlyThisPass ? Loop::Once : loop,
        BakedClip::of(playing).slack(),
        [&](const ClipEvent &event) {
            m_spans.sweepTo(event.at);
            if (goesOn())
                fire(playing, event);
            return --budget > 0 && goesOn();
        },
        [&](double reached, bool wraps) {
            m_spans.sweepTo(end == step.to || reached == 1 ? reached : 0);
            if (wraps && goesOn())
                m_spans.leave();
            budget -= events.isEmpty();
            return budget > 0 && goesOn();
        });
    if (budget <= 0 && goesOn()) {
        warnTooManyEvents(Topic::Clip, where);
        m_spans.jumpTo(progress());
    }
}

double KeyframePlayer::quietEnd(const Clip &playing, double position, Loop loop)
{
    const QList<ClipEvent> &events = playing.spec().events;
    const auto next = std::upper_bound(events.begin(), events.end(), position,
                                       [](double time, const ClipEvent &event) { return time < event.at; });
    return (next != events.end() ? next->at : periodOf(loop)) - 2 * BakedClip::of(playing).slack();
}

} // namespace waggle::detail
