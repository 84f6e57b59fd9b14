#include "sprite/sprite_data.h"

#include "player/cycles.h"
#include "sprite/frame_geometry.h"

#include <QVariant>

namespace waggle::detail {

void SpriteData::configure(const SpriteSheet &newSheet, const SpriteConfig &config, bool still,
                           Location caller)
{
    const AnimationTable newTable(newSheet, config.animations);
    for (const QString &fault : newTable.faults())
        warn(Topic::Sprite, caller, fault);
    const bool named = !config.animation.isEmpty();
    if (named && !newTable.find(config.animation))
        warn(Topic::Sprite, caller, unknownName("animation", config.animation, newTable.names()));
    timebase->wake();
    m_timing = config.timing;
    setSheet(newSheet, newTable, named || still ? std::optional(config.animation) : std::nullopt, caller);
}

void SpriteData::setSheet(const SpriteSheet &newSheet, const AnimationTable &newTable,
                          const std::optional<QString> &name, Location caller)
{
    const Ref<PlayableData> keep(this);
    if (!newRun(caller))
        return;
    m_animation = nullptr;
    clip.clear();
    const bool wasFinished = std::exchange(finished, false);
    // Hosts may point into the old sheet until they have been told of the new one.
    const SpriteSheet oldSheet = std::exchange(sheet, newSheet);
    m_table = newTable;

    if (const Animation *first = choose(name)) {
        // An animation without frames keeps the box that it finds.
        if (!frameAt(first->frames.first()))
            takeBoxOf(0);
        start(*first, {.where = caller}, !m_graphPicksFirst);
    } else {
        show(0, 0);
    }
    if (clip.isEmpty())
        notify(&Playable::clipChanged);
    tellHosts(true);
    notify(&AnimatedSprite::sheetChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
}

bool SpriteData::setPictures(const SpriteSheet &newSheet)
{
    if (newSheet.frames().size() != sheet.frames().size() || (autoplays() && !newSheet.autoplay()))
        return false;
    const Ref<PlayableData> keep(this);
    if (autoplays())
        m_animation = &*newSheet.autoplay();
    const SpriteSheet oldSheet = std::exchange(sheet, newSheet); // Hosts point into it until they are told.
    tellHosts(true);
    return true;
}

void SpriteData::setTable(const AnimationTable &newTable, const std::optional<QString> &name, Location caller)
{
    const Ref<PlayableData> keep(this);
    timebase->wake();
    // The old table stays for as long as m_animation may point into it.
    const AnimationTable oldTable = std::exchange(m_table, newTable);
    const Animation *same = m_animation && !autoplays() ? m_table.find(clip) : nullptr;
    if (same) {
        carryOn(*same);
    } else if (const Animation *next = choose(name); next && !isAutoplay(next)) {
        m_animation = nullptr;
        begin({.clip = next->name, .where = caller});
    } else if (!autoplays()) {
        halt();
    }
    if (oldTable.names() != m_table.names())
        notify(&AnimatedSprite::sheetChanged);
}

const Animation *SpriteData::choose(const std::optional<QString> &name) const
{
    if (name && name->isEmpty())
        return nullptr;
    if (const Animation *named = name ? m_table.find(*name) : nullptr)
        return named;
    if (const Animation *first = m_table.find(m_table.first()))
        return first;
    const std::optional<Animation> &autoplay = sheet.autoplay();
    return !name && autoplay && !autoplay->frames.isEmpty() ? &*autoplay : nullptr;
}

/// Takes a new definition of the current animation. It stays on the same frame, with the same share of that
/// frame's time passed.
void SpriteData::carryOn(const Animation &changed)
{
    const Animation &old = *std::exchange(m_animation, &changed);
    m_loops = m_loopOfRun ? *m_loopOfRun != Loop::Once : changed.loop;
    frameCount = int(changed.frames.size());
    m_spans.setFrameCount(frameCount);
    const bool resumes = finished && m_loops && !m_finishesAtCycleEnd;
    m_position = finished && !runsBackward ? frameCount - 1 : std::min(m_position, frameCount - 1);
    const double oldDue = std::exchange(m_due, durationAt(m_position));
    m_timer = m_timer / oldDue * m_due;
    finished = finished && !resumes;
    if (old.frames != changed.frames)
        show(changed.frames[m_position], changed.frames.first());
    if (resumes)
        notify(&Playable::finishedChanged);
}

bool SpriteData::begin(const Request &request)
{
    const Animation *wanted =
        request.blendSpace ? nearestIn(*request.blendSpace, request.where) : m_table.find(request.clip);
    if (!wanted && !request.blendSpace)
        warn(Topic::Sprite, request.where, unknownName("animation", request.clip, clipNames()));
    if (!wanted)
        return false;
    const Ref<PlayableData> keep(this);
    // A span's handler may change the table, or delete the blend space.
    const QString name = wanted->name;
    const QPointer<BlendSpace> space = request.blendSpace;
    if (const Animation *found = newRun(request.where) ? m_table.find(name) : nullptr) {
        follow(space);
        start(*found, request);
    }
    return true;
}

/// Starts the animation, once newRun() has been called.
void SpriteData::start(const Animation &animation, const Request &request, bool sendsEvent)
{
    const RunGuard run(runs);
    m_animation = &animation;
    m_loopOfRun = request.loop;
    m_loops = request.loop ? *request.loop != Loop::Once : animation.loop;
    m_rate = rateOf(request);
    runsBackward = request.backward;
    frameCount = int(animation.frames.size());
    m_position = runsBackward ? frameCount - 1 : 0;
    m_timer = 0;
    m_due = durationAt(m_position);
    const bool wasFinished = std::exchange(finished, false);
    const bool renamed = std::exchange(clip, animation.name) != animation.name;
    m_spans.open(request.spans, clip, frameCount, where);

    show(animation.frames[m_position], animation.frames.first());
    if (renamed)
        notify(&Playable::clipChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
    announceProgress();
    if (run.goesOn() && runsBackward)
        m_spans.jumpTo(spanPosition());
    else if (run.goesOn() && sendsEvent)
        visit(0);
}

void SpriteData::announceProgress()
{
    if (hasListeners)
        notify(&AnimatedSprite::progressChanged);
}

void SpriteData::halt()
{
    const Ref<PlayableData> keep(this);
    if (!std::exchange(m_animation, nullptr))
        return;
    const bool wasNamed = !std::exchange(clip, {}).isEmpty();
    const bool wasFinished = std::exchange(finished, false);
    newRun(where);
    if (wasNamed)
        notify(&Playable::clipChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
    announceProgress();
}

void SpriteData::haltOn(int index)
{
    const Ref<PlayableData> keep(this);
    halt();
    setFrame(index);
}

void SpriteData::setFrame(int index)
{
    const Ref<PlayableData> keep(this);
    if (autoplays())
        halt();
    // The frames of an animation are placed by their pivots in one box. A frame on its own has its own size.
    const bool inAnimation = m_animation && (!finished || m_animation->frames.contains(index));
    show(index, pivot && inAnimation ? -1 : index);
}

double SpriteData::durationAt(int position) const
{
    return frameDuration(*m_animation, position, sheet);
}

bool SpriteData::advanceQuietly(double dt)
{
    const double reached = m_timer + dt * (speed * m_rate);
    const bool staysOnFrame = m_animation && !finished && reached >= m_timer && reached < m_due - instant;
    if (staysOnFrame)
        m_timer = reached;
    return staysOnFrame;
}

double SpriteData::advance(double dt)
{
    return advanceQuietly(dt) ? 0 : advanceFully(dt);
}

double SpriteData::advanceFully(double dt)
{
    const double rate = speed * m_rate;
    if (!m_animation || finished || !(dt * rate > 0))
        return 0;
    // In Soft timing a long tick counts as four frames at most, and later ticks catch up by one frame each.
    // The total lag is limited too, because a sprite that is faster than the ticks falls further behind with
    // each.
    constexpr double framesPerHitch = 4;
    constexpr double mostFramesBehind = 20;
    const bool exact = timing() == Timing::Exact;
    m_timer = exact
                  ? m_timer + std::min(dt * rate, largestCount)
                  : std::min(m_timer + std::min(dt * rate, framesPerHitch * m_due), mostFramesBehind * m_due);
    if (m_timer < m_due - instant)
        return 0;

    const int from = m_position;
    const bool stops = ends();
    double steps = 0;
    bool ended = false;
    do {
        m_timer -= m_due;
        if (stops && m_position == (runsBackward ? 0 : frameCount - 1)) {
            ended = true;
            break;
        }
        m_position = (m_position + (runsBackward ? frameCount - 1 : 1)) % frameCount;
        m_due = durationAt(m_position);
        if (++steps == frameCount && exact)
            steps += skipCycles();
    } while (exact && m_timer >= m_due - instant && steps < largestCount && m_due > instant);

    const double leftOver = ended ? std::max(std::exchange(m_timer, 0), 0.0) / rate : 0;
    const Ref<PlayableData> keep(this);
    const RunGuard run(runs);
    const RunGuard place(m_jumps);
    const auto goesOn = [&] { return run.goesOn() && place.goesOn(); };
    show(m_animation->frames[m_position]);
    if (goesOn() && runsBackward)
        m_spans.jumpTo(spanPosition());
    else if (goesOn() && isWatched())
        visitAll(from, steps);
    if (goesOn() && ended) {
        finished = true;
        m_spans.leave();
        notify(&Playable::finishedChanged);
    }
    announceProgress();
    return leftOver;
}

void SpriteData::credit(double dt)
{
    if (!m_animation || finished)
        return;
    m_timer += dt * speed * m_rate;
    if (isStill())
        m_timer = splitIntoCycles(m_timer, m_due, instant).rest;
}

/// Takes whole cycles off the timer by arithmetic, and returns how many frames they had.
double SpriteData::skipCycles()
{
    double cycle = 0;
    for (int position = 0; position < frameCount; ++position)
        cycle += durationAt(position);
    if (m_timer <= 0)
        return 0;
    const Cycles cycles = splitIntoCycles(m_timer, cycle, 0);
    m_timer = cycles.rest;
    return cycles.whole * frameCount;
}

void SpriteData::visitAll(int from, double steps)
{
    const RunGuard run(runs);
    const RunGuard place(m_jumps);
    int budget = maxEvents;
    for (int position = from; steps-- > 0 && run.goesOn() && place.goesOn();) {
        position = (position + 1) % frameCount;
        if (position == 0) {
            m_spans.sweepTo(1);
            m_spans.leave();
        }
        budget -=
            m_animation && (m_animation->events.contains(position) || (position == 0 && !m_spans.isEmpty()));
        if (run.hasEnded())
            return;
        if (budget < 0 || (position == 0 && !isWatched())) {
            warnTooManyEvents(Topic::Sprite, where);
            return m_spans.jumpTo(double(m_position) / frameCount);
        }
        visit(position);
    }
}

void SpriteData::visit(int position)
{
    const RunGuard run(runs);
    const QString event = m_animation->events.value(position);
    m_spans.sweepTo(double(position) / frameCount);
    if (run.hasEnded() || event.isEmpty())
        return;
    timebase->tell(&Journal::clipEvent, *this, event);
    notify(&AnimatedSprite::frameEvent, event);
    if (run.goesOn())
        sendToHosts(event, {});
}

/// Returns whether the box or its pivot has changed.
bool SpriteData::takeBoxOf(int index)
{
    const Frame *drawn = frameAt(index);
    if (!drawn && (index < 0 || !sheet.isNull()))
        return false;
    const bool resized = std::exchange(box, drawn ? drawn->size : QSize(0, 0)) != box;
    return std::exchange(pivot, drawn ? drawn->pivot : std::nullopt) != pivot || resized;
}

void SpriteData::show(int index, int boxFrame)
{
    const bool resized = takeBoxOf(boxFrame);
    const bool changed = std::exchange(frame, index) != index;
    if (changed || resized)
        tellHosts(resized);
    if (changed && hasListeners)
        notify(&AnimatedSprite::frameChanged);
}

Affine SpriteData::frameToBox(const Frame &drawn) const
{
    QPointF shift;
    if (pivot && drawn.pivot)
        shift = {pivot->x() * box.width() - drawn.pivot->x() * drawn.size.width(),
                 pivot->y() * box.height() - drawn.pivot->y() * drawn.size.height()};
    const Affine placed = Affine::translation(shift.x(), shift.y());
    return flips ? placed * mirror(box, flips) : placed;
}

void SpriteData::report(Agenda &agenda, Pace pace) const
{
    if (!m_animation || finished || isStill())
        return;
    agenda.add({m_due - m_timer, pace * (speed * m_rate), ends(), where}, [&] {
        return autoplays() ? QString("sprite that plays all its frames")
                           : QString("sprite animation \"%1\"").arg(clip);
    });
}

} // namespace waggle::detail
