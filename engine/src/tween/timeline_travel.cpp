// How a timeline gets from one time to another, through the events of its levels.

#include "tween/timeline_motion.h"

#include <QScopedValueRollback>

namespace waggle::detail {

void TimelineMotion::show(bool played)
{
    const double time = head().position();
    const bool backward = head().backward;
    const QScopedValueRollback seeking(m_seeking, !played);
    m_repeatedCalls = 0;
    m_childrenPosed = 0;
    if (m_root.isAtStart && !rewind(m_root))
        return;
    // A backward cycle starts from the end, and fires the calls that it passes.
    if (played && backward && m_hasBackwardCalls && time > m_root.time()
        && !travel(m_root, m_sequence.length(), Travel::Silent))
        return;

    if (time < m_root.time()) {
        if (!travel(m_root, time, played && backward ? Travel::Backward : Travel::Silent))
            return;
        if (m_root.hasLateChildren() && !travel(m_root, time, Travel::Silent))
            return;
    } else if (!travel(m_root, time, played && !backward ? Travel::Forward : Travel::Silent)) {
        return;
    }
    const RunGuard run = guardRun();
    pose(m_root, true);
    // After a seek back to 0, every child and call is ahead again.
    if (run.goesOn() && !played && time <= 0)
        m_root.isAtStart = true;
}

bool TimelineMotion::travel(Level &level, double target, Travel how)
{
    const bool rising = target >= level.time();
    while (const std::optional<Level::Event> event = level.nextEvent(rising, target)) {
        level.setTime(rising ? std::max(event->time, level.time()) : std::min(event->time, level.time()));
        const bool changesCycle =
            event->kind == Level::Event::CycleOnward || event->kind == Level::Event::CycleBack;
        if (!(changesCycle ? changeCycle(*event->child, cycleToGoTo(level, *event, rising, target, how), how)
                           : handle(*event, how)))
            return false;
    }
    level.setTime(target);
    return true;
}

bool TimelineMotion::handle(const Level::Event &event, Travel how)
{
    const RunGuard run = guardRun();
    Level &level = *event.level;
    Child *child = event.child;
    const bool isCall = child && !child->tracks && !child->inner;
    switch (event.kind) {
    case Level::Event::Enter:
        if (isCall && (how == Travel::Forward || child->cue.firesBackward)) {
            // The pose is written first, so that the call stays pending if a write restarts, ends or moves
            // the timeline.
            if (how != Travel::Silent)
                poseForCall(m_root);
            return run.goesOn() && (child->entered || fire(level.enterNext(), how));
        }
        enter(level.enterNext());
        break;
    case Level::Event::Leave:
        retract(*level.leaveLast());
        return run.goesOn() && (!child->cue.firesBackward || fire(*child, how));
    case Level::Event::ReachStart:
        level.isAtStart = true;
        for (const Child *first : m_hasBackwardCalls ? level.enteredChildren() : std::vector<Child *>()) {
            if (first->cue.firesBackward && !fire(*first, how))
                return false;
        }
        break;
    case Level::Event::Restart:
        return rewind(level);
    case Level::Event::Close:
        return closeNest(*child, how);
    case Level::Event::Reopen:
        level.reopen(*child);
        break;
    case Level::Event::CycleOnward:
    case Level::Event::CycleBack:
        Q_UNREACHABLE();
    }
    return run.goesOn();
}

bool TimelineMotion::fire(const Child &call, Travel how)
{
    const bool isSkipped = how == Travel::Silent || (call.cue.isSkippable && isCompleting());
    return isSkipped || callAtPlayhead(call.cue.call, call.cue.where);
}

/// The function sees the pose and the playhead at its own time. They stay there if it pauses or cancels.
bool TimelineMotion::callAtPlayhead(const std::function<void()> &function, Location where)
{
    const RunGuard run = guardRun();
    const bool wasPaused = state() == State::Paused;
    poseForCall(m_root);
    if (run.hasEnded())
        return false;
    const double time = m_root.time();
    const double position = head().position();
    head().elapsed = head().backward ? head().duration - time : time;
    callOut(where, function);
    const bool hasPaused = !wasPaused && state() == State::Paused;
    if (run.goesOn() && hasPaused && m_childrenPosed >= maxEvents)
        pose(m_root, false);
    if (run.hasEnded() || hasPaused)
        return false;
    head().elapsed = head().backward ? head().duration - position : position;
    return true;
}

bool TimelineMotion::closeNest(Child &nest, Travel how)
{
    const RunGuard run = guardRun();
    pose(*nest.inner, true);
    if (run.hasEnded())
        return false;
    nest.level->close(nest);
    const TimelineOptions &options = nest.cue.nest->options;
    if (how != Travel::Forward || !nest.cue.nest->callsBack()) {
        finishNest(nest, EndReason::Completed);
        return run.goesOn();
    }
    const auto tell = [&] {
        const bool wasStarted = std::exchange(nest.needsOnFinished, false);
        call(options.onComplete);
        if (wasStarted)
            callOut(nest.cue.where, options.onFinished, EndReason::Completed);
    };
    return callAtPlayhead(tell, nest.cue.where);
}

/// Returns the neighbouring cycle if something in it must be called. Otherwise it returns the farthest cycle
/// that can be reached before a child has to read its start values.
qint64 TimelineMotion::cycleToGoTo(Level &top, const Level::Event &event, bool rising, double target,
                                   Travel how)
{
    const Level &inner = *event.child->inner;
    const bool onward = event.kind == Level::Event::CycleOnward;
    const qint64 neighbour = inner.cycle() + (onward ? 1 : -1);
    const int calls = inner.callsPerCycle + bool(event.child->cue.nest->options.onRepeat);
    if (how != Travel::Silent && calls > 0 && m_repeatedCalls < maxEvents) {
        if ((m_repeatedCalls += calls) < maxEvents)
            return neighbour;
        warnTooManyEvents(Topic::Tween, where);
    }
    const double now = top.time();
    const std::optional<Level::Event> capture = top.nextEvent(rising, target, true);
    top.setTime(capture ? capture->time : target);
    // The last change of cycle before a capture may be at the same time, so it is left to the order of
    // events.
    const qint64 farthest = inner.cycleNow() + (!capture ? 0 : onward ? -1 : 1);
    top.setTime(now);
    return onward ? std::max(farthest, neighbour) : std::min(farthest, neighbour);
}

bool TimelineMotion::changeCycle(Child &nest, qint64 cycle, Travel how)
{
    Level &inner = *nest.inner;
    const bool onward = cycle > inner.cycle();
    inner.setCycle(cycle);
    if (!(onward != inner.runsBackward() ? rewind(inner) : travel(inner, inner.length(), Travel::Silent)))
        return false;
    const Callback<const Tween &> &onRepeat = nest.cue.nest->options.onRepeat;
    return !onRepeat || !onward || how != Travel::Forward
           || callAtPlayhead([&] { call(onRepeat); }, nest.cue.where);
}

/// Leaves all the children of a level, those at its time 0 too.
bool TimelineMotion::rewind(Level &level)
{
    const RunGuard run = guardRun();
    level.isAtStart = true;
    while (Child *child = level.leaveLast()) {
        retract(*child);
        if (run.hasEnded())
            return false;
    }
    level.isAtStart = false;
    level.setTime(0);
    return true;
}

} // namespace waggle::detail
