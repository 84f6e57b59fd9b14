#include "animator/animator_data.h"

namespace waggle::detail {

/// Spans a call from outside: keeps the animator in memory, and bounds the changes of state within it.
class AnimatorData::Call
{
public:
    explicit Call(AnimatorData *animator) : m_animator(animator)
    {
        if (animator->m_depth++ == 0)
            animator->m_changes = 0;
    }
    ~Call()
    {
        m_animator->notifyStatus();
        --m_animator->m_depth;
    }
    Q_DISABLE_COPY_MOVE(Call)

private:
    Ref<AnimatorData> m_animator;
};

void AnimatorData::setPlayer(Playable *playable)
{
    player.reset(playable ? dataOf(*playable) : nullptr);
    m_clipRun.reset();
    if (player)
        timebase = player->timebase;
}

void AnimatorData::setTimebase(const Ref<Timebase> &engineTime)
{
    timebase = engineTime;
    if (player)
        player->timebase = engineTime;
}

void AnimatorData::addState(const QString &name, const StateOptions &options, Location where)
{
    graph.add(name, options, where);
    notify(&Animator::statesChanged);
}

void AnimatorData::addTransition(Transition transition)
{
    timebase->wake();
    graph.add(std::move(transition));
    m_undecided = true;
}

void AnimatorData::start(const QString &name, Location where)
{
    const Call call(this);
    if (graph.states.empty())
        return warn(Topic::Animator, where, "an animator needs a state before it can start");
    if (const int state = name.isEmpty() ? graph.initial : graph.find(name, where); state >= 0)
        enter(state);
}

void AnimatorData::begin()
{
    const Call call(this);
    checkClips();
    if (!graph.states.empty() && !ownsClip())
        enter(current >= 0 ? current : fallback());
}

void AnimatorData::beginOnNextTick()
{
    timebase->wake();
    m_beginPending = true;
}

void AnimatorData::set(const QString &name, const SetOptions &options, Location where)
{
    const Call call(this);
    const int state = graph.find(name, where);
    if (state < 0 || (state == current && !options.restart))
        return;
    if (!options.force && locked()
        && graph.states[state]->options.priority <= graph.states[current]->options.priority)
        queue(state, nullptr);
    else
        enter(state);
}

void AnimatorData::send(const QString &event)
{
    if (!graph.listensFor(event) || m_events.contains(event))
        return;
    timebase->wake();
    m_events.append(event);
}

void AnimatorData::setFlag(const QString &state, bool holds)
{
    const int index = graph.indexOf(state);
    if (index < 0 || graph.states[index]->flag == holds)
        return;
    const Call call(this);
    timebase->wake();
    graph.states[index]->flag = holds;
    m_undecided = true;
    if (!holds && queued == index && m_queuedBy && m_queuedBy->needsFlag)
        queued = -1;
    if (!holds && m_deferred && m_deferred->needsFlag && m_deferred->destination == index)
        defer(nullptr);
}

bool AnimatorData::locked() const
{
    return current >= 0 && graph.states[current]->options.lock && clipPlays() && !m_leaving;
}

void AnimatorData::interrupt()
{
    ++m_visit;
    if (player)
        player->interrupt();
}

void AnimatorData::abandon()
{
    const Ref<AnimatorData> keep(this);
    ++m_visit;
    defer(nullptr);
    current = queued = -1;
    if (ownsClip())
        Ref(player.get())->spans.close();
    player.loosen();
}

// A tick

void AnimatorData::update(double dt, bool inNodePass)
{
    if (inNodePass && !m_turn.take(*timebase))
        return;
    const Call call(this);
    if (std::exchange(m_beginPending, false) && current < 0)
        return begin();
    const bool exact = (player ? player->timing() : timebase->timing) == Timing::Exact;
    for (bool first = true;; first = false) {
        const quint32 visit = m_visit;
        timeInState += current < 0 ? 0 : dt;
        if (const Ref<Playback> playback = player.get())
            dt = inNodePass && first ? playback->tick(dt) : playback->advance(dt);
        if (visit != m_visit)
            return;
        if (!followExit()) {
            if (visit != m_visit)
                return;
            break;
        }
        if (!exact)
            return;
    }
    if (timebase->crediting)
        return;
    choose();
    if (current >= 0)
        notify(&Animator::timeInStateChanged);
}

/// True if the state's clip has ended, and this led to another state that no callback has overruled.
bool AnimatorData::followExit()
{
    if (current < 0 || clipPlays())
        return false;
    const quint32 visit = m_visit;
    const GraphState &state = *graph.states[current];
    const bool justFinished = ownsClip() && !std::exchange(m_completed, true);
    if (justFinished && !m_cutShort)
        callOut(state.where, std::function(state.options.onComplete));
    if (visit != m_visit)
        return false;

    if (queued >= 0)
        return enter(queued, m_queuedBy ? m_queuedBy->options.blend.count() : 0);
    if (m_deferred) {
        m_deferred->verdict.kind = Verdict::Kind::Taken;
        return enter(m_deferred->destination, m_deferred->options.blend.count());
    }
    if (!justFinished)
        return false;
    if (!state.options.exitTo.isEmpty()) {
        const int next = graph.find(state.options.exitTo, state.where);
        return next >= 0 && enter(next);
    }
    return followsFlags && fallback() != current && enter(fallback());
}

void AnimatorData::queue(int state, const Transition *by)
{
    queued = state;
    m_queuedBy = by;
}

// A change of state

/// False if a callback replaced the change with another, or there have been too many.
bool AnimatorData::enter(int state, double blend)
{
    if (++m_changes > maxStateChanges) {
        if (m_changes == maxStateChanges + 1)
            warn(Topic::Animator, graph.states[state]->where,
                 QString("more than %1 changes of state at once; the rest are dropped").arg(maxStateChanges));
        m_completed = false; // So that the next tick follows the exit.
        return false;
    }
    timebase->wake();
    const quint32 visit = ++m_visit;
    if (current >= 0 && !m_leaving)
        leave(state);
    if (visit != m_visit)
        return false;

    GraphState &next = *graph.states[state];
    const QString previous = nameOf(std::exchange(current, state));
    defer(nullptr);
    queue(-1, nullptr);
    timeInState = 0;
    m_leaving = m_completed = m_cutShort = false;
    m_undecided = true;
    m_turn.forfeit(*timebase);
    timebase->tell(&Journal::entered, *this, previous);
    beginClip(next, blend > 0 ? blend : next.options.blend.count());

    if (visit == m_visit)
        callOut(next.where, std::function(next.options.onEnter));
    if (visit == m_visit)
        callOut(next.where, std::function(announce), true, next.name, previous);
    notify(&Animator::currentChanged);
    notify(&Animator::timeInStateChanged);
    return visit == m_visit;
}

void AnimatorData::leave(int next)
{
    const quint32 visit = m_visit;
    const GraphState &state = *graph.states[current];
    m_leaving = true; // A change made from here must not leave the state a second time.
    if (ownsClip())
        Ref(player.get())->spans.close();
    if (visit == m_visit)
        callOut(state.where, std::function(state.options.onExit));
    if (visit == m_visit)
        callOut(state.where, std::function(announce), false, state.name, nameOf(next));
}

void AnimatorData::beginClip(GraphState &state, double blend)
{
    m_clipRun.reset();
    const Ref<Playback> playback = player.get();
    const QString clip = state.clip();
    if (!playback) {
        if (state.options.lock && !std::exchange(m_warnedOfLock, true))
            warn(Topic::Animator, state.where,
                 QString("state \"%1\" cannot lock: the animator has no sprite").arg(state.name));
        return;
    }
    if (clip.isEmpty())
        return playback->stop();

    if (state.warnedOfClip && !playback->clipNames().contains(clip))
        return;

    // Set first, so that handlers of the clip's first events see the lock.
    m_clipRun = playback->run + 1;
    const std::optional<Loop> loop = state.options.loop ? state.options.loop : playback->loopOfAState();
    if (!playback->begin({clip, loop, state.options.speed, blend, state.spans, state.where})) {
        m_clipRun.reset();
        state.warnedOfClip = true;
    }
}

void AnimatorData::checkClips()
{
    const QStringList known = player ? player->clipNames() : QStringList();
    for (const auto &state : graph.states) {
        if (!state->clip().isEmpty() && !known.contains(state->clip())
            && !std::exchange(state->warnedOfClip, true))
            warn(Topic::Animator, state->where, unknownName("clip", state->clip(), known));
    }
}

// The outside

void AnimatorData::report(Agenda &agenda, Pace pace) const
{
    if (player)
        player->report(agenda, pace);
    // A choice needs a tick, but no time.
    const Pace anyTick{1, true};
    if (m_beginPending)
        agenda.add({0, anyTick}, [] { return QString("a state graph, about to begin"); });
    if (current < 0)
        return;
    const GraphState &state = *graph.states[current];
    const bool owesExit = !clipPlays() && (queued >= 0 || m_deferred || (ownsClip() && !m_completed));
    if (!m_events.isEmpty() || owesExit || (followsFlags && m_undecided))
        agenda.add({0, anyTick, true, state.where},
                   [&] { return QString("state \"%1\", about to choose").arg(state.name); });
    for (const auto &transition : graph.transitions) {
        if (transition->condition && transition->event.isEmpty() && transition->to != state.name
            && transition->leaves(state.name))
            agenda.add({0, anyTick, m_undecided, transition->where}, [&] {
                return QString("condition from \"%1\" to \"%2\"").arg(state.name, transition->to);
            });
    }
}

void AnimatorData::notify(void (Animator::*signal)())
{
    if (q)
        callOut({}, std::mem_fn(signal), q);
}

void AnimatorData::notifyStatus()
{
    const std::pair status(locked(), queued);
    if (std::exchange(m_notifiedStatus, status) != status)
        notify(&Animator::statusChanged);
}

} // namespace waggle::detail
