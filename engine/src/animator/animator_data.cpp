#include "animator/animator_data.h"

#include "player/player_host.h"

namespace waggle::detail {

/// Lasts for one call from outside. It keeps the animator in memory, and limits the changes of state within
/// the call.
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
        AnimatorData &animator = *m_animator;
        const bool isLocked = animator.locked();
        const bool lockChanged = std::exchange(animator.m_notifiedLock, isLocked) != isLocked;
        if (std::exchange(animator.m_notifiedQueued, animator.m_queued) != animator.m_queued || lockChanged)
            animator.notify(&Animator::statusChanged);
        if (--animator.m_depth == 0 && animator.m_extras)
            animator.m_extras->replaced.clear();
    }
    Q_DISABLE_COPY_MOVE(Call)

private:
    Ref<AnimatorData> m_animator;
};

void AnimatorData::setPlayer(Playable *playable)
{
    m_player.reset(playable ? dataOf(*playable) : nullptr);
    m_clipRun.reset();
    if (m_player)
        timebase = m_player->timebase;
}

void AnimatorData::setTimebase(const TimebaseRef &engineTime)
{
    timebase = engineTime;
    if (m_player)
        m_player->timebase = engineTime;
}

void AnimatorData::start(const QString &name, Location where)
{
    const Call call(this);
    if (graph().states().empty())
        return warn(Topic::Animator, where, "an animator needs a state before it can start");
    if (const int state = name.isEmpty() ? graph().initial() : graph().find(name, where); state >= 0)
        enter(state);
}

void AnimatorData::begin()
{
    const Call call(this);
    checkClips();
    if (!graph().states().empty() && !ownsClip())
        enter(m_current >= 0 ? m_current : fallback(), 0, true);
    else if (m_current >= 0)
        amendClip();
}

void AnimatorData::applyState(const QString &name)
{
    if (m_current < 0 || m_leaving || name != nameOf(m_current))
        return;
    const Call call(this);
    timebase->wake();
    m_undecided = true;
    amendClip();
}

/// Bindings change one by one, so a clip that the player lacks is warned of only in the next tick.
void AnimatorData::amendClip()
{
    const Ref<PlayableData> playback = m_player.get();
    if (!playback || (m_clipRun && !ownsClip()))
        return; // The program has started a clip of its own.
    const GraphState &state = graph().states()[m_current];
    const bool playsNothing = state.clip.isEmpty() && !blendSpaceOf(m_current);
    if (!playsNothing && !blendSpaceOf(m_current) && !playback->clipNames().contains(state.clip)) {
        m_hasUncheckedClip = true;
    } else if (playsNothing == ownsClip()) {
        m_completed = false;
        beginClip(m_current, state.blend, false);
    } else if (!playsNothing) {
        playback->amend(requestOf(m_current, state.blend));
    }
}

void AnimatorData::beginOnNextTick()
{
    timebase->wake();
    m_beginPending = true;
}

void AnimatorData::set(const QString &name, const SetOptions &options, Location where)
{
    const Call call(this);
    const int state = spec().find(name, where);
    if (state < 0 || (state == m_current && !options.restart))
        return;
    if (options.force || !locked() || stateAt(state).priority > stateAt(m_current).priority) {
        enter(state);
    } else if (!isHeld()) {
        m_queued = state;
        m_queuedBy = -1;
    }
}

void AnimatorData::send(const QString &event)
{
    if (graph().transitionsOn(event).empty() || m_events.contains(event))
        return;
    timebase->wake();
    m_events.append(event);
    m_hasEvents = true;
}

void AnimatorData::setFlag(const QString &state, bool holds)
{
    const int index = spec().indexOf(state);
    if (index < 0 || flagOf(index) == holds)
        return;
    const Call call(this);
    timebase->wake();
    ownState(index).flag = holds;
    m_undecided = true;
    const auto neededIt = [&](int transition) {
        return !holds && transition >= 0 && spec().transitions()[transition].needsFlag
               && spec().transitions()[transition].to == state;
    };
    if (neededIt(m_queuedBy))
        m_queued = m_queuedBy = -1;
    if (neededIt(m_deferred))
        defer(-1);
}

bool AnimatorData::locked() const
{
    return isHeld() || (m_current >= 0 && stateAt(m_current).lock && clipPlays() && !m_leaving);
}

bool AnimatorData::isHeld() const
{
    return m_current >= 0 && stateAt(m_current).hold && flagOf(m_current) != false && !m_leaving;
}

QObject *AnimatorData::holder() const
{
    return host() ? hosts().last()->object() : nullptr;
}

void AnimatorData::interrupt()
{
    runs.beginNext();
    if (const Ref<PlayableData> playback = m_player.get())
        playback->interrupt();
}

void AnimatorData::abandon()
{
    const Ref<AnimatorData> keep(this);
    runs.beginNext();
    defer(-1);
    m_current = m_queued = m_queuedBy = -1;
    m_flagsKeepState = false;
    forEachHost([](PlayerHost &host) { host.workChanged(); });
    if (ownsClip())
        m_player->closeSpans();
    m_player.loosen();
}

// A tick

double AnimatorData::advance(double dt)
{
    if (!m_player || !isIdle() || !m_player->takeTurn()) {
        update(dt, true);
    } else if (!m_player->advanceQuietly(dt)) {
        update(dt, false);
    } else {
        m_timeInState += dt;
        if (!m_conditions.empty() && m_graph->hasEventless(m_current)) {
            const Call call(this);
            pollConditions();
        }
    }
    return 0;
}

void AnimatorData::advanceByHand(double dt)
{
    timebase->wake();
    update(dt, false);
}

void AnimatorData::prefetchParts() const
{
    prefetchHotLines(m_player.get());
    prefetch(m_conditions.data());
}

void AnimatorData::credit(double dt)
{
    m_timeInState += m_current < 0 ? 0 : dt;
    if (m_player && m_player->takeTurn())
        m_player->credit(dt);
}

void AnimatorData::update(double dt, bool takesTurn)
{
    const Call call(this);
    if (std::exchange(m_beginPending, false) && m_current < 0)
        return begin();
    if (std::exchange(m_hasUncheckedClip, false))
        checkClips();
    for (;; takesTurn = false) {
        const RunGuard visit(runs);
        m_timeInState += m_current < 0 ? 0 : dt;
        if (PlayableData *playback = m_player.get())
            dt = !takesTurn || playback->takeTurn() ? playback->advance(dt) : 0;
        if (visit.hasEnded())
            return;
        if (m_current < 0 || clipPlays() || !followExit()) {
            if (visit.hasEnded())
                return;
            break;
        }
        if ((m_player ? m_player->timing() : timebase->timing) == Timing::Soft)
            return;
    }
    choose();
    if (m_current >= 0 && hasListeners)
        notify(&Animator::timeInStateChanged);
}

/// For a state whose clip is not playing. True if that led to another state, which no callback has overruled.
bool AnimatorData::followExit()
{
    const RunGuard visit(runs);
    const bool justFinished = ownsClip() && !std::exchange(m_completed, true);
    if (justFinished && !m_cutShort)
        callBack(m_current, &StateCallbacks::onComplete);
    if (visit.hasEnded())
        return false;

    if (m_queued >= 0)
        return enter(m_queued, m_queuedBy >= 0 ? graph().transitions()[m_queuedBy].blend : 0);
    if (m_deferred >= 0) {
        record(m_deferred, {Verdict::Kind::Taken});
        return enter(graph().destinationOf(m_deferred), graph().transitions()[m_deferred].blend);
    }
    if (!justFinished || isHeld())
        return false;
    if (const GraphState &state = stateAt(m_current); !state.exitTo.isEmpty()) {
        const int next = spec().find(state.exitTo, state.where);
        return next >= 0 && enter(next);
    }
    return m_followsFlags && fallback() != m_current && enter(fallback());
}

// A change of state

/// False if a callback replaced the change with another, or there have been too many.
bool AnimatorData::enter(int state, double blend, bool beginsAnew)
{
    if (++m_changes > maxStateChanges) {
        if (m_changes == maxStateChanges + 1)
            warn(Topic::Animator, stateAt(state).where,
                 QString("more than %1 changes of state at once; the rest are dropped").arg(maxStateChanges));
        m_completed = false; // So that the next tick follows the exit.
        return false;
    }
    timebase->wake();
    runs.beginNext();
    const RunGuard visit(runs);
    if (m_current >= 0 && !m_leaving)
        leave(state);
    if (visit.hasEnded())
        return false;

    const QString previous = nameOf(std::exchange(m_current, state));
    defer(-1);
    m_queued = m_queuedBy = -1;
    m_timeInState = 0;
    m_leaving = m_completed = m_cutShort = false;
    m_undecided = true;
    takeTurn(); // A state that is entered during a pass first moves in the next.
    timebase->tell(&Journal::entered, *this, previous);
    beginClip(state, blend > 0 ? blend : stateAt(state).blend, beginsAnew || previous.isEmpty());

    if (visit.goesOn())
        callBack(state, &StateCallbacks::onEnter);
    if (visit.goesOn())
        tellHosts(true, nameOf(state), previous);
    notify(&Animator::currentChanged);
    notify(&Animator::timeInStateChanged);
    return visit.goesOn();
}

void AnimatorData::leave(int next)
{
    const RunGuard visit(runs);
    m_leaving = true; // A change made from here must not leave the state a second time.
    if (ownsClip())
        m_player->closeSpans();
    if (visit.goesOn())
        callBack(m_current, &StateCallbacks::onExit);
    if (visit.goesOn())
        tellHosts(false, nameOf(m_current), nameOf(next));
}

void AnimatorData::callBack(int state, std::function<void()> StateCallbacks::*callback)
{
    // It is copied because it may replace its own state.
    if (const StateCallbacks *callbacks = callbacksOf(state))
        callOut(stateAt(state).where, std::function(callbacks->*callback));
}

void AnimatorData::tellHosts(bool entered, const QString &state, const QString &other)
{
    forEachHost([&](PlayerHost &host) { host.stateChanged(*this, entered, state, other); });
}

PlayableData::Request AnimatorData::requestOf(int index, double blend) const
{
    const GraphState &state = graph().states()[index];
    const StateCallbacks *callbacks = callbacksOf(index);
    return {state.clip,
            state.loop ? state.loop : m_player->loopOfAState(),
            state.speed,
            blend,
            callbacks ? callbacks->spans : SpanList(),
            state.where,
            blendSpaceOf(index)};
}

void AnimatorData::beginClip(int index, double blend, bool isFirst)
{
    m_clipRun.reset();
    const Ref<PlayableData> playback = m_player.get();
    const GraphState &state = graph().states()[index];
    if (!playback) {
        if (state.lock && !std::exchange(m_warnedOfLock, true))
            warn(Topic::Animator, state.where,
                 QString("state \"%1\" cannot lock: the animator has no sprite").arg(state.name));
        return;
    }
    BlendSpace *space = blendSpaceOf(index);
    if (space && !playback->playsBlendSpaces()) {
        if (!std::exchange(ownState(index).warnedOfClip, true))
            warn(
                Topic::Animator, state.where,
                QString("state \"%1\" has a BlendSpace, which needs a MixLayer or a sprite").arg(state.name));
        return;
    }
    if (state.clip.isEmpty() && !space)
        return playback->fadeOut(blend);

    const bool wasWarned = size_t(index) < m_ownStates.size() && m_ownStates[index].warnedOfClip;
    if (wasWarned && !space && !playback->clipNames().contains(state.clip))
        return;

    // Set first, so that handlers of the clip's first events see the lock.
    m_clipRun = playback->runs.number() + 1;
    PlayableData::Request request = requestOf(index, blend);
    request.isFirstOfGraph = isFirst;
    if (!playback->begin(request)) {
        m_clipRun.reset();
        ownState(index).warnedOfClip = true;
    }
}

// The outside

void AnimatorData::report(Agenda &agenda, Pace pace) const
{
    if (m_player)
        m_player->report(agenda, pace);
    // Choosing a transition needs a tick, even one in which no time passes.
    const Pace anyTick{1, true};
    if (m_beginPending)
        agenda.add({0, anyTick}, [] { return QString("a state graph, about to begin"); });
    if (m_current < 0)
        return;
    const GraphState &state = graph().states()[m_current];
    const bool isAboutToExit =
        !clipPlays() && (m_queued >= 0 || m_deferred >= 0 || (ownsClip() && !m_completed));
    if (m_hasEvents || isAboutToExit || (m_followsFlags && m_undecided))
        agenda.add({0, anyTick, true, state.where},
                   [&] { return QString("state \"%1\", about to choose").arg(state.name); });
    if (m_conditions.empty())
        return;
    graph().forEachEventless(m_current, [&](int index) {
        const Transition &transition = graph().transitions()[index];
        if (transition.condition >= 0 && graph().destinationOf(index) != m_current)
            agenda.add({0, anyTick, m_undecided, transition.where}, [&] {
                return QString("condition from \"%1\" to \"%2\"").arg(state.name, transition.to);
            });
        return true;
    });
}

void AnimatorData::notify(void (Animator::*signal)())
{
    if (q)
        callOut({}, std::mem_fn(signal), q);
}

} // namespace waggle::detail
