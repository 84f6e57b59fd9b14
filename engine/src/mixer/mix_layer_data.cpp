#include "mixer/mix_layer_data.h"

#include "mixer/mixer_data.h"

namespace waggle::detail {

// Its place in a mixer

void MixLayerData::setMixer(MixerData *mixer)
{
    for (Player *player : std::initializer_list<Player *>{this, m_graph.get()}) {
        if (player && m_mixer)
            player->detach(*m_mixer);
        if (player && mixer) {
            player->attach(*mixer);
            player->timebase = mixer->timebase;
        }
    }
    m_mixer = mixer;
    m_clipsAreOld = true;
}

void MixLayerData::setGraph(AnimatorData *animator)
{
    if (animator == m_graph.get())
        return;
    prepareChange();
    if (m_graph && m_mixer)
        m_graph->detach(*m_mixer);
    if (m_graph)
        m_graph->setPlayer(nullptr);
    m_graph.reset(animator);
    if (animator)
        animator->setPlayer(q);
    if (animator && m_mixer)
        animator->attach(*m_mixer);
}

void MixLayerData::interrupt()
{
    const Ref<PlayableData> keep(this);
    if (!q && m_mixer)
        m_mixer->removeLayer(*this);
    if (!q)
        m_graph.reset(); // The two hold each other.
    PlayableData::interrupt();
}

QStringList MixLayerData::clipNames() const
{
    return m_mixer ? m_mixer->sources().names() : QStringList();
}

void MixLayerData::prepareChange()
{
    timebase->wake();
    markMoved();
}

void MixLayerData::markMoved()
{
    m_hasMoved = true;
    if (m_mixer)
        m_mixer->markStale();
}

// Starting

void MixLayerData::setClip(const QString &name)
{
    if (std::exchange(m_askedClip, name) == name && (clip == name || m_askedSpace))
        return;
    if (!m_askedSpace)
        request();
}

void MixLayerData::setBlendSpace(BlendSpace *space)
{
    if (std::exchange(m_askedSpace, space) != space)
        request();
}

/// Bindings change one by one, so the name is looked up only in the next tick.
void MixLayerData::request()
{
    const Ref<PlayableData> keep(this);
    prepareChange();
    if (!newRun(declaredAt))
        return;
    m_isRequested = true;
    const QString name = m_askedSpace ? QString() : m_askedClip;
    if (std::exchange(finished, false))
        notify(&Playable::finishedChanged);
    if (m_isRequested && std::exchange(clip, name) != name)
        notify(&Playable::clipChanged);
}

void MixLayerData::startRequested()
{
    if (m_isRequested)
        play({.clip = m_askedSpace ? QString() : m_askedClip,
              .where = declaredAt,
              .blendSpace = m_askedSpace});
}

bool MixLayerData::begin(const Request &request)
{
    if (!m_mixer || (!request.blendSpace && m_mixer->sources().find(request.clip, request.where).isNull()))
        return false;
    play(request);
    return true;
}

void MixLayerData::play(const Request &request)
{
    const Ref<PlayableData> keep(this);
    MixSide side(request);
    if (request.blendSpace)
        dataOf(*request.blendSpace)->addUser(timebase);
    if (!newRun(request.where) || !m_mixer)
        return;
    const RunGuard run(runs);
    findClips(side);
    m_isRequested = false;
    fadeTo(std::move(side), request.blend);

    const Clip playing = incoming().isEmpty() || !m_mixer->canPlay() ? Clip() : incoming().heaviest();
    const bool wasFinished = std::exchange(finished, false);
    const bool isRenamed = std::exchange(clip, request.clip) != request.clip;
    if (!playing.isNull()) {
        frameCount = frameCountOf(playing);
        m_spans.open(request.spans, clip, frameCount, where);
    }
    if (isRenamed)
        notify(&Playable::clipChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
    if (run.goesOn() && !playing.isNull())
        fireAtStart(playing);
}

void MixLayerData::amend(const Request &request)
{
    if (!m_mixer)
        return;
    prepareChange();
    if (request.blendSpace || request.clip == clip)
        return m_sides.back().setSpeed(request.speed);
    MixSide side(request);
    findClips(side);
    side.position = positionFor(progress(), incoming().position, side.loop);
    fadeTo(std::move(side), request.blend);
    clip = request.clip;
    notify(&Playable::clipChanged);
}

void MixLayerData::fadeTo(MixSide side, double fade)
{
    m_leftOver = m_fadeElapsed = 0;
    m_fadeDuration = fade > 0 && std::isfinite(fade) ? fade : blend;

    // What is mixed now fades out together, so an interrupted fade has no jump. Sides that are too faint to
    // be seen are dropped, or constant interruptions would pile them up.
    constexpr double faintest = 1e-7;
    const bool fades = m_hasTicked && m_fadeDuration > 0;
    std::erase_if(m_sides, [fades](const MixSide &old) { return !fades || old.share < faintest; });
    double sum = 0;
    for (const MixSide &old : m_sides)
        sum += old.share;
    for (MixSide &old : m_sides)
        old.share = old.shareBefore = old.share / sum;
    side.share = m_sides.empty() ? 1 : 0;
    m_sides.push_back(std::move(side));
    markMoved();
}

void MixLayerData::findClips(MixSide &side)
{
    const WarnOnce once(m_mixer->warnings());
    side.findClips(m_mixer->sources(), where);
    m_needsBinding = true;
}

void MixLayerData::findClipsAgain()
{
    prepareChange();
    m_clipsAreOld = true;
}

void MixLayerData::followSpaces()
{
    const bool clipsAreOld = std::exchange(m_clipsAreOld, false);
    for (MixSide &side : m_sides) {
        if (clipsAreOld || side.hasNewClips())
            findClips(side);
        else if (side.hasNewValue())
            side.weigh();
        else
            continue;
        markMoved();
    }
}

// Seeking

void MixLayerData::seekRequested(double place, bool isTime)
{
    const Ref<PlayableData> keep(this);
    if (!m_mixer) {
        m_askedPlace = {place, isTime};
        return;
    }
    m_askedPlace.reset();
    startRequested();
    if (m_mixer)
        followSpaces();
    isTime ? seekTime(place) : seek(place);
}

void MixLayerData::seek(double progress)
{
    if (!m_mixer || incoming().isEmpty() || std::isnan(progress))
        return;
    const Ref<PlayableData> keep(this);
    const Ref<MixerData> mixer = m_mixer;
    const RunGuard run(runs);
    timebase->wake();
    MixSide &side = m_sides.back();
    const double before = std::exchange(side.position, positionFor(progress, side.position, side.loop));
    if (before != side.position) {
        markMoved();
        if (std::exchange(finished, false))
            notify(&Playable::finishedChanged);
    }
    mixer->showPose();
    if (run.goesOn() && !finished)
        m_spans.jumpTo(this->progress());
}

// A tick

void MixLayerData::tick(double dt)
{
    // A graph moves its player only if that has not started or moved in this pass over the players.
    bool ignoresTurn = timebase->playerPass == 0 || m_isRequested;
    startRequested();
    if (const Ref<AnimatorData> animator = std::exchange(m_graphBegins, false) ? graph() : nullptr) {
        animator->begin();
        ignoresTurn = true;
    }
    if (m_askedPlace)
        seekRequested(m_askedPlace->first, m_askedPlace->second);
    if (!m_mixer)
        return;
    m_hasTicked = true;
    followSpaces();
    if (ignoresTurn && graph())
        graph()->advanceByHand(dt);
    else
        driver().advance(dt);
    if (m_leftOver > 0)
        advanceFade(std::exchange(m_leftOver, 0));
}

bool MixLayerData::ends() const
{
    return !finished && !incoming().isEmpty() && (incoming().loop == Loop::Once || m_finishesAtCycleEnd);
}

bool MixLayerData::advanceQuietly(double dt)
{
    MixSide &side = m_sides.back();
    if (finished || m_isRequested || side.isEmpty() || !m_spans.isEmpty())
        return false;
    const double reached = side.position + dt * speed * side.rate;
    if (!(reached > side.position && reached < quietEnd(side.heaviest(), side.position, side.loop)))
        return false;
    side.position = reached;
    markMoved();
    advanceFade(dt);
    return true;
}

double MixLayerData::advance(double dt)
{
    m_leftOver = 0;
    if (dt <= 0 || m_isRequested || advanceQuietly(dt))
        return 0;
    if (!isMoving()) {
        advanceFade(dt);
        return 0;
    }
    const Ref<PlayableData> keep(this);
    MixSide &side = m_sides.back();
    const Clip playing = side.heaviest();
    const Loop loop = side.loop;
    const double rate = side.rate * speed;
    const PositionStep step =
        side.advance(dt * speed, ends() && rate > 0 ? PositionStep::Stop::AtEnd : PositionStep::Stop::Never);
    const double leftOver = m_leftOver = step.stops ? std::min(step.beyond / rate, dt) : 0;
    markMoved();
    advanceFade(dt - leftOver);

    const RunGuard run(runs);
    if (step.to > step.from)
        fireBetween(playing, step, loop);
    else
        m_spans.jumpTo(progress());
    if (run.goesOn() && step.stops && incoming().position == step.cycles.rest)
        finish(playing, loop);
    return leftOver;
}

void MixLayerData::advanceFade(double dt)
{
    if (!isFading())
        return;
    markMoved();
    m_fadeElapsed += dt;
    if (m_fadeElapsed >= m_fadeDuration - instant) {
        m_sides.erase(m_sides.begin(), m_sides.end() - 1);
        m_sides.back().share = 1;
        return;
    }
    const double share = m_sides.back().share = m_fadeElapsed / m_fadeDuration;
    for (MixSide &side : std::span(m_sides).first(m_sides.size() - 1)) {
        side.share = side.shareBefore * (1 - share);
        if (!side.isEmpty())
            side.advance(dt * speed);
    }
}

void MixLayerData::fire(const Clip &playing, const ClipEvent &event)
{
    timebase->tell(&Journal::clipEvent, *this, event.name);
    if (m_mixer)
        m_mixer->post(*this, playing, &event);
}

void MixLayerData::finish(const Clip &playing, Loop loop)
{
    const RunGuard run(runs);
    m_spans.leave();
    if (run.hasEnded())
        return;
    finished = true;
    if (m_mixer && loop == Loop::Once)
        m_mixer->post(*this, playing, nullptr);
    notify(&Playable::finishedChanged);
}

void MixLayerData::announceProgress()
{
    if (std::exchange(m_hasMoved, false) && hasListeners)
        notify(&MixLayer::progressChanged);
}

// Sleep

bool MixLayerData::isMoving() const
{
    const MixSide &side = incoming();
    const double rate = side.rate * speed;
    const bool waitsAtStart = side.loop == Loop::Once && rate < 0 && side.position <= 0;
    return !finished && !side.isEmpty() && rate != 0 && !waitsAtStart;
}

/// Nothing shows or hears a loop that has no weight, so the engine may sleep through it.
bool MixLayerData::isUnwatched() const
{
    return weight <= 0 && !ends() && !hasListeners && m_spans.isEmpty()
           && incoming().heaviest().spec().events.isEmpty();
}

void MixLayerData::credit(double dt)
{
    if (isMoving() && isUnwatched())
        m_sides.back().advance(dt * speed);
}

void MixLayerData::report(Agenda &agenda, Pace pace) const
{
    if (m_graphBegins || std::ranges::any_of(m_sides, &MixSide::hasNewValue))
        agenda.add({0, {1, true}, true, declaredAt}, [] { return QString("a layer, about to change"); });
    if (isFading() || (isMoving() && !isUnwatched()))
        agenda.add({0, pace, ends() || isFading(), where}, [&] {
            const QString what = !clip.isEmpty() ? QString("clip \"%1\"").arg(clip)
                                 : isMoving()    ? QString("a blend space")
                                                 : QString("a fade");
            return what + " in " + m_mixer->describe();
        });
}

} // namespace waggle::detail
