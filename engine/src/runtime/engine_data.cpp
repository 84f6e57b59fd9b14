#include "runtime/engine_data.h"

#include "time/frames.h"

#include <QScopedValueRollback>

namespace waggle::detail {

EngineData::EngineData()
{
    clock().timebase = timebase;
}

bool EngineData::mayStep(double seconds, Location where) const
{
    if (m_inFrame)
        warn(Topic::Engine, where, "the engine cannot be stepped from inside a frame");
    return !m_inFrame && isStep(seconds, where);
}

void EngineData::passTime(double seconds, bool resting)
{
    const double frozen = std::min(seconds, frozenFor);
    frozenFor -= frozen;
    time.unscaledDt = Seconds(seconds);
    time.dt = Seconds(resting ? 0 : (seconds - frozen) * timeScale);
    time.unscaledElapsed += time.unscaledDt;
    time.elapsed += time.dt;
}

void EngineData::frame(double seconds, bool despitePause)
{
    const Ref<EngineData> keep(this);
    const QScopedValueRollback inFrame(m_inFrame, true);
    // A pause made in this frame begins with the next.
    const bool resting = paused && !despitePause;
    passTime(seconds, resting);
    ++time.frame;
    const QScopedValueRollback frameNumber(timebase->frameUnderWay, time.frame);

    const auto ended = [this](Journal::Stage stage) { timebase->tell(&Journal::stageEnded, stage); };
    timebase->tell(&Journal::frameBegan);
    timers.tick(time);
    ended(Journal::Stage::Timers);
    clock().tick(time);
    ended(Journal::Stage::Tweens);
    players->tick(time, resting);
    ended(Journal::Stage::Nodes);
    if (q)
        callOut({}, [this] { Q_EMIT q->updated(time.dt.count()); });
    ended(Journal::Stage::Handlers);
    for (const Ref<CameraData> &camera : world->cameras.all()) {
        if (!resting && camera->q && camera->picture)
            camera->update(time.dt.count());
    }
    ended(Journal::Stage::Camera);
    timebase->tell(&Journal::frameEnded);
    world->raised = false;
}

void EngineData::credit(double seconds)
{
    const FrameTime lastFrame = time;
    passTime(seconds, paused);
    timers.credit(time);
    clock().credit(time);
    players->credit(time, paused);
    time.dt = lastFrame.dt;
    time.unscaledDt = lastFrame.unscaledDt;
}

Agenda EngineData::agenda(Agenda::Question question) const
{
    Agenda agenda(question, paused ? 0 : timeScale, frozenFor);
    if (q && q->receivers(SIGNAL(updated(double))) > 0)
        agenda.add({.pace = {1, true}, .ends = false}, [] { return QString("a handler of Engine.updated"); });
    if (!agenda.answered())
        clock().report(agenda);
    if (!agenda.answered())
        timers.report(agenda);
    if (!agenda.answered())
        players->report(agenda, paused);
    for (const Ref<CameraData> &camera : world->cameras.all()) {
        if (!agenda.answered())
            camera->report(agenda, {});
    }
    return agenda;
}

Ref<TimerData> EngineData::makeTimer(Seconds interval, bool repeats, const TimerOptions &options,
                                     Location where) const
{
    Ref<TimerData> timer = new TimerData;
    timer->interval = interval.count();
    timer->repeats = repeats;
    timer->unscaled = options.unscaled;
    timer->owner = Target::of(options.owner).get();
    timer->where = where;
    return timer;
}

} // namespace waggle::detail
