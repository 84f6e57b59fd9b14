#include "models/runner.h"

#include "models/words.h"

namespace waggle::inspector {

using detail::ExternalMotion;
using detail::Motion;
using detail::SpringMotion;
using detail::TimelineMotion;

QString keysOf(const detail::TweenTracks &tracks)
{
    QStringList names;
    for (const detail::TweenTracks::Track &track : tracks.list())
        names.append(track.owned ? track.key.name() : track.key.name() + " (lost)");
    return names.join(", ");
}

const detail::TweenTracks *Runner::tracks() const
{
    if (const auto *tween = as<detail::TweenMotion>())
        return &tween->tracks();
    const auto *group = as<TimelineMotion>();
    return group && group->isGroup() && !group->sequence().cues().empty() ? group->tracksOf(0) : nullptr;
}

const Ease *Runner::ease() const
{
    if (const auto *external = as<ExternalMotion>())
        return external->oscillator() ? nullptr : &external->ease();
    return tracks() ? &tracks()->ease : nullptr;
}

const detail::Oscillator *Runner::oscillator() const
{
    if (const auto *external = as<ExternalMotion>())
        return external->oscillator();
    const auto *spring = as<SpringMotion>();
    return spring ? &spring->oscillator() : nullptr;
}

QString Runner::kindOf(const Motion &motion)
{
    if (const auto *external = dynamic_cast<const ExternalMotion *>(&motion))
        return external->oscillator() ? "spring" : "tween";
    if (dynamic_cast<const SpringMotion *>(&motion))
        return "spring";
    const auto *timeline = dynamic_cast<const TimelineMotion *>(&motion);
    return timeline && !timeline->isGroup() ? "timeline" : "tween";
}

QString Runner::target() const
{
    if (m_timer)
        return (m_timer->repeats ? "every " : "after ") + words::number(m_timer->interval) + " s";
    if (const auto *tween = as<detail::TweenMotion>())
        return words::target(tween->tracks().target());

    std::vector<Motion::Holding> holdings; // These may be all that keeps `first`.
    const detail::Target *first = nullptr;
    bool others = false;
    const auto note = [&](const detail::Target *target) {
        others = others || (first && target && target != first);
        first = first ? first : target;
    };
    if (const auto *timeline = as<TimelineMotion>()) {
        for (const detail::TweenTracks *tracks : timeline->allTracks())
            note(tracks->target());
    } else {
        holdings = m_motion->holdings();
        for (const Motion::Holding &holding : holdings)
            note(holding.target.get());
    }
    return words::target(first) + (others ? " and others" : "");
}

QString Runner::keys() const
{
    if (tracks())
        return keysOf(*tracks());
    if (const auto *timeline = as<TimelineMotion>()) {
        const size_t count = timeline->sequence().cues().size();
        return QString(count == 1 ? "%1 item" : "%1 items").arg(count);
    }
    QStringList names;
    const auto *spring = as<SpringMotion>();
    const auto *external = as<ExternalMotion>();
    for (const Property &goal : spring ? spring->goals() : external ? external->goals() : Properties())
        names.append(goal.key.name());
    return names.join(", ");
}

QString Runner::state() const
{
    if (m_timer)
        return !isLive() ? "ended" : isPaused() ? "paused" : "running";
    switch (m_motion->state()) {
    case Motion::State::Idle:
        return "not started";
    case Motion::State::Running:
        return m_motion->isMoving() ? "running" : "waiting";
    case Motion::State::Paused:
        return "paused";
    case Motion::State::Finished:
        return "finished";
    case Motion::State::Cancelled:
        break;
    }
    return "cancelled";
}

double Runner::phase() const
{
    if (m_timer)
        return m_timer->interval > 0 ? std::min(m_timer->elapsed / m_timer->interval, 1.0) : 1;
    return m_motion->playhead().phase();
}

bool Runner::isLive() const
{
    if (!m_motion)
        return m_timer && m_timer->list;
    return m_motion->state() != Motion::State::Finished && m_motion->state() != Motion::State::Cancelled;
}

bool Runner::isPaused() const
{
    return m_motion ? m_motion->state() == Motion::State::Paused : m_timer && m_timer->paused;
}

void Runner::setPaused(bool paused) const
{
    if (m_motion)
        m_motion->setPaused(paused);
    else if (m_timer)
        m_timer->setPaused(paused);
}

void Runner::scrub(double phase) const
{
    if (!isLive() || std::isnan(phase))
        return;
    setPaused(true);
    // A seek to the very end would finish a tween, and the drag with it.
    const double length = duration();
    const double margin = m_motion && kindOf(*m_motion) == u"timeline" ? 0 : 1e-6;
    const double time = std::clamp(phase * length, 0.0, std::max(length - margin, 0.0));
    if (m_timer) {
        m_timer->elapsed = time;
        return;
    }
    m_motion->seekPose(time);
}

void Runner::complete() const
{
    if (m_motion) {
        m_motion->complete();
    } else if (isLive()) {
        // It fires on the next tick, in the engine's own order.
        m_timer->setPaused(true);
        m_timer->elapsed = m_timer->interval;
        m_timer->setPaused(false);
    }
}

void Runner::kill() const
{
    if (m_motion && isLive())
        m_motion->end(EndReason::Cancelled);
    else if (m_timer)
        m_timer->cancel();
}

} // namespace waggle::inspector
