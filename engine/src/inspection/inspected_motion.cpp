#include "inspection/inspected_motion.h"

#include "time/timer_list.h"
#include "tween/external_motion.h"
#include "tween/spring_motion.h"
#include "tween/timeline_motion.h"
#include "tween/tween_motion.h"

#include <numbers>

namespace waggle::detail::inspection {
namespace {

std::vector<MovedKey> keysOfTracks(const TweenTracks &tracks)
{
    std::vector<MovedKey> keys;
    for (const TweenTracks::Track &track : tracks.list())
        keys.push_back({track.key.name(), !track.owned});
    return keys;
}

} // namespace

InspectedMotion::InspectedMotion(Motion *motion) : m_motion(motion) {}

InspectedMotion::InspectedMotion(TimerData *timer) : m_timer(timer) {}

Motion *InspectedMotion::motion() const
{
    return m_motion.get();
}

const TweenTracks *InspectedMotion::tracks() const
{
    if (const auto *tween = as<TweenMotion>())
        return &tween->tracks();
    const auto *group = as<TimelineMotion>();
    return group && group->isGroup() && !group->sequence().cues().empty() ? group->tracksOf(0) : nullptr;
}

const Oscillator *InspectedMotion::oscillator() const
{
    if (const auto *external = as<ExternalMotion>())
        return external->oscillator();
    const auto *spring = as<SpringMotion>();
    return spring ? &spring->oscillator() : nullptr;
}

// Reading

quintptr InspectedMotion::id() const
{
    return m_motion ? quintptr(m_motion.get()) : quintptr(m_timer.get());
}

InspectedMotion::Kind InspectedMotion::kind() const
{
    if (m_timer)
        return Kind::Timer;
    if (const auto *timeline = as<TimelineMotion>(); timeline && !timeline->isGroup())
        return Kind::Timeline;
    return oscillator() ? Kind::Spring : Kind::Tween;
}

InspectedMotion::State InspectedMotion::state() const
{
    if (m_timer)
        return !isLive() ? State::Ended : isPaused() ? State::Paused : State::Running;
    switch (m_motion->state()) {
    case Motion::State::Idle:
        return State::NotStarted;
    case Motion::State::Running:
        return m_motion->isMoving() ? State::Running : State::Waiting;
    case Motion::State::Paused:
        return State::Paused;
    case Motion::State::Finished:
        return State::Finished;
    case Motion::State::Cancelled:
        break;
    }
    return State::Cancelled;
}

Location InspectedMotion::where() const
{
    return m_motion ? m_motion->where : m_timer->where;
}

double InspectedMotion::duration() const
{
    return m_motion ? m_motion->playhead().duration : m_timer->interval;
}

double InspectedMotion::phase() const
{
    if (m_timer)
        return m_timer->interval > 0 ? std::min(m_timer->elapsed / m_timer->interval, 1.0) : 1;
    return m_motion->playhead().phase();
}

InspectedMotion::Cycles InspectedMotion::cycles() const
{
    if (!m_motion)
        return {.repeat = m_timer && m_timer->repeats ? Forever : 0};
    const Playhead playhead = m_motion->playhead();
    return {playhead.cycles, playhead.repeat, playhead.yoyo};
}

bool InspectedMotion::isUnscaled() const
{
    return m_motion ? m_motion->unscaled() : m_timer && m_timer->unscaled;
}

bool InspectedMotion::isLive() const
{
    if (!m_motion)
        return m_timer && m_timer->list;
    return m_motion->state() != Motion::State::Finished && m_motion->state() != Motion::State::Cancelled;
}

bool InspectedMotion::isListed() const
{
    return m_motion ? m_motion->listSlot.taken() : isLive();
}

bool InspectedMotion::isPaused() const
{
    return m_motion ? m_motion->state() == Motion::State::Paused : m_timer && m_timer->paused;
}

InspectedMotion::TargetSummary InspectedMotion::targets() const
{
    TargetSummary summary;
    const auto note = [&summary](Target *target) {
        if (!summary.first)
            summary.first = InspectedTarget(target);
        else if (target && quintptr(target) != summary.first.id())
            summary.hasOthers = true;
    };
    if (const auto *tween = as<TweenMotion>()) {
        note(tween->tracks().target());
    } else if (const auto *timeline = as<TimelineMotion>()) {
        for (const TweenTracks *tracks : timeline->allTracks())
            note(tracks->target());
    } else if (m_motion) {
        for (const Motion::Holding &holding : m_motion->holdings())
            note(holding.target.get());
    }
    return summary;
}

std::optional<std::vector<MovedKey>> InspectedMotion::keys() const
{
    if (const TweenTracks *own = tracks())
        return keysOfTracks(*own);
    if (as<TimelineMotion>())
        return std::nullopt;
    std::vector<MovedKey> keys;
    const auto *spring = as<SpringMotion>();
    const auto *external = as<ExternalMotion>();
    for (const Property &goal : spring ? spring->goals() : external ? external->goals() : Properties())
        keys.push_back({goal.key.name()});
    return keys;
}

int InspectedMotion::itemCount() const
{
    const auto *timeline = as<TimelineMotion>();
    return timeline ? int(timeline->sequence().cues().size()) : 0;
}

TimelineItem InspectedMotion::item(int index) const
{
    const TimelineMotion &timeline = *as<TimelineMotion>();
    const Cue *cue = &timeline.sequence().cues()[index];
    TimelineItem item{.start = cue->start, .duration = cue->duration, .where = cue->where};
    if (const Nest *nest = cue->nest.get()) {
        item.repeat = nest->options.repeat;
        if (!nest->isOneMove()) {
            item.kind = TimelineItem::Kind::Timeline;
            item.itemCount = int(nest->sequence.cues().size());
            return item;
        }
        cue = &nest->sequence.cues().front();
    }
    if (const TweenTracks *tracks = timeline.tracksOf(index)) {
        item.kind =
            cue->move->mode == TweenTracks::Mode::Set ? TimelineItem::Kind::Set : TimelineItem::Kind::Tween;
        item.target = InspectedTarget(tracks->target());
        item.keys = keysOfTracks(*tracks);
    }
    return item;
}

const Ease *InspectedMotion::ease() const
{
    if (const auto *external = as<ExternalMotion>())
        return external->oscillator() ? nullptr : &external->ease();
    return tracks() ? &tracks()->ease : nullptr;
}

double InspectedMotion::tweenDuration() const
{
    const auto *group = as<TimelineMotion>();
    return group ? group->sequence().cues().front().duration : duration();
}

std::optional<SpringOptions> InspectedMotion::tuning() const
{
    const Oscillator *spring = oscillator();
    if (!spring)
        return std::nullopt;
    return SpringOptions{.response = Seconds(2 * std::numbers::pi / spring->frequency),
                         .bounce = 1 - spring->damping};
}

std::optional<double> InspectedMotion::shareAt(double phase) const
{
    if (const Ease *curve = ease())
        return (*curve)(phase);
    const Oscillator *spring = oscillator();
    return spring ? std::optional(spring->shareAt(phase)) : std::nullopt;
}

std::shared_ptr<void> InspectedMotion::keepCallbacks() const
{
    auto held = std::make_shared<Held<Motion>>();
    held->reset(motion());
    return held;
}

// Editing

void InspectedMotion::setPaused(bool paused) const
{
    if (m_motion)
        m_motion->setPaused(paused);
    else if (m_timer)
        m_timer->setPaused(paused);
}

void InspectedMotion::scrub(double phase) const
{
    if (!isLive() || std::isnan(phase))
        return;
    setPaused(true);
    // A seek to the very end would finish a tween, which would also end the user's drag.
    const double length = duration();
    const double margin = kind() == Kind::Timeline ? 0 : 1e-6;
    const double time = std::clamp(phase * length, 0.0, std::max(length - margin, 0.0));
    if (m_timer)
        m_timer->elapsed = time;
    else
        m_motion->seekPose(time);
}

void InspectedMotion::complete() const
{
    if (m_motion) {
        m_motion->complete();
    } else if (isLive()) {
        // The timer fires on the next tick, in the engine's own order.
        m_timer->setPaused(true);
        m_timer->elapsed = m_timer->interval;
        m_timer->setPaused(false);
    }
}

void InspectedMotion::kill() const
{
    if (m_motion && isLive())
        m_motion->end(EndReason::Cancelled);
    else if (m_timer)
        m_timer->cancel();
}

void InspectedMotion::replay() const
{
    if (m_motion)
        m_motion->start();
}

bool InspectedMotion::reshape(double duration, const Ease &ease) const
{
    if (!this->ease() || !std::isfinite(duration) || duration < 0 || !ease.isValid())
        return false;
    if (auto *external = as<ExternalMotion>()) {
        external->reshape(duration, ease);
        return true;
    }
    detail::reshape(*m_motion, duration, ease);
    // A paused tween writes nothing by itself, so the new pose is shown here.
    if (isPaused())
        scrub(phase());
    return true;
}

bool InspectedMotion::retune(double response, double bounce) const
{
    const bool isUsable = std::isfinite(response) && response > 0 && bounce >= -1 && bounce < 1;
    if (!oscillator() || !isUsable)
        return false;
    if (auto *external = as<ExternalMotion>())
        external->retune(response, bounce);
    else
        as<SpringMotion>()->retune(response, bounce);
    return true;
}

} // namespace waggle::detail::inspection
