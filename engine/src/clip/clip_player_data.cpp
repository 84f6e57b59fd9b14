#include "clip/clip_player_data.h"

#include "clip/crossing.h"
#include "player/cycles.h"

namespace waggle::detail {

QStringList ClipPlayerData::clipNames() const
{
    QStringList names = library ? library->list() : QStringList();
    if (ownClips) {
        names += ownClips->list();
        names.removeDuplicates();
    }
    return names;
}

Clip ClipPlayerData::get(const QString &name) const
{
    if (ownClips && ownClips->has(name))
        return ownClips->get(name);
    return library ? library->get(name) : Clip();
}

Clip ClipPlayerData::find(const QString &name, Location caller) const
{
    Clip found = get(name);
    if (found.isNull())
        warn(Topic::Clip, caller, unknownName("clip", name, clipNames()));
    return found;
}

bool ClipPlayerData::begin(const Request &request)
{
    const Clip found = find(request.clip, request.where);
    if (!found.isNull())
        start(found, {.speed = request.speed, .loop = request.loop, .blend = Seconds(request.blend)},
              request.spans, request.where);
    return !found.isNull();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): user code may free what the caller passed
void ClipPlayerData::start(Clip next, const ClipOptions &options, const SpanList &ownSpans, Location caller)
{
    const Ref<PlayableData> keep(this);
    if (!newRun(caller))
        return;
    const RunGuard run(runs);
    Pose found;
    BoundTracks tracks(next, Target::of(target), where, found);
    if (run.hasEnded())
        return;

    const ClipSpec &spec = next.spec(); // `next` keeps it, whatever a handler plays.
    m_current = next;
    m_baked = &BakedClip::of(next);
    m_tracks = std::move(tracks);
    m_fields = m_baked->isPlain() ? m_tracks.fields() : FieldSet();
    m_speed = options.speed && std::isfinite(*options.speed) ? *options.speed : spec.speed;
    m_loop = options.loop.value_or(spec.loop);
    m_position = m_quietUntil = 0;
    m_cycles = 0;
    m_playing = true;
    m_paused = finished = false;
    clip = next.name();
    frameCount = m_tracks.frameCount();
    const double fade = std::isfinite(options.blend.count()) ? options.blend.count() : 0;
    m_extras = fade > 0 || options.onEnd
                   ? std::make_unique<Extras>(Extras{{found.begin(), found.end()}, fade, 0, options.onEnd})
                   : nullptr;
    m_spans.open(ownSpans, clip, frameCount, where);

    writePose();
    for (const auto signal : {&Playable::clipChanged, &Playable::finishedChanged})
        notify(signal);
    notify(&ClipPlayer::playingChanged);
    if (run.goesOn())
        m_spans.sweepTo(0);
    for (auto event = spec.events.begin(); event != spec.events.end() && run.goesOn(); ++event) {
        if (event->at <= instant / spec.duration.count())
            fire(*event);
    }
}

void ClipPlayerData::stop()
{
    const Ref<PlayableData> keep(this);
    if (!newRun(where))
        return;
    m_current = {};
    m_baked = nullptr;
    m_speed = 1;
    m_loop = Loop::Once;
    m_position = m_quietUntil = 0;
    m_playing = m_paused = finished = false;
    clip.clear();
    m_extras.reset();
    for (const auto signal : {&Playable::clipChanged, &Playable::finishedChanged})
        notify(signal);
    for (const auto signal : {&ClipPlayer::playingChanged, &ClipPlayer::progressChanged})
        notify(signal);
}

void ClipPlayerData::interrupt()
{
    const Ref<PlayableData> keep(this);
    const bool wasPlaying = std::exchange(m_playing, false);
    m_quietUntil = 0;
    m_extras.reset();
    PlayableData::interrupt();
    // A span's handler may have started a clip. A node and its player hold each other, so that ends too.
    runs.beginNext();
    m_playing = false;
    m_quietUntil = 0;
    m_tracks = {};
    if (wasPlaying)
        notify(&ClipPlayer::playingChanged);
}

void ClipPlayerData::setPaused(bool pause)
{
    if (!m_playing || m_paused == pause)
        return;
    timebase->wake();
    m_paused = pause;
    m_quietUntil = 0;
    notify(&ClipPlayer::playingChanged);
}

void ClipPlayerData::setSpeed(double speed)
{
    if (!std::isfinite(speed))
        return warn(Topic::Clip, where, "a clip's speed must be finite");
    timebase->wake();
    if (std::exchange(m_speed, speed) != speed)
        notify(&ClipPlayer::playingChanged);
}

double ClipPlayerData::progress() const
{
    return finished && m_loop == Loop::Repeat ? 1 : clipPhase(m_position, m_loop);
}

// A tick

bool ClipPlayerData::advanceQuietly(double dt)
{
    if (m_quietUntil == 0 || hasListeners)
        return false;
    const double reached = m_position + dt * m_speed / m_baked->duration();
    FieldTarget &node = *m_fields.node();
    if (!(dt > 0 && reached > m_position && reached < m_quietUntil && node.isQuiet(m_fields.mask())))
        return false;
    m_position = reached;
    m_baked->sampleNumbers(reached > 1 ? 2 - reached : reached,
                           [this](int track, double number) { m_fields.store(track, number); });
    node.markChanged(m_fields.mask());
    return true;
}

double ClipPlayerData::advance(double dt)
{
    return advanceQuietly(dt) ? 0 : advanceFully(dt);
}

double ClipPlayerData::advanceFully(double dt)
{
    if (!m_playing || m_paused || dt <= 0)
        return 0;
    const Ref<PlayableData> keep(this);
    m_quietUntil = 0;
    if (m_tracks.target() && !m_tracks.target()->alive()) {
        stop();
        return 0;
    }
    const double duration = m_baked->duration();
    const double from = m_position;
    const double reached = std::clamp(from + dt * m_speed / duration, -largestCount, largestCount);
    const bool stops = ends() && m_speed > 0 && reached >= period() - m_baked->slack();
    const double leftOver = stops ? std::max(reached - period(), 0.0) * duration / m_speed : 0;
    const double to = stops ? period() : reached;

    const Cycles cycles = stops || m_loop == Loop::Once ? Cycles{0, std::max(to, 0.0)}
                                                        : splitIntoCycles(to, period(), m_baked->slack());
    m_cycles += qint64(cycles.whole);
    m_position = cycles.rest;
    if (m_extras)
        m_extras->fadeElapsed = stops ? m_extras->fadeDuration : m_extras->fadeElapsed + dt;
    finished = stops && m_loop != Loop::Once; // So that a loop cut short shows its end, not its start.

    const RunGuard run(runs);
    writePose();
    if (run.goesOn() && to > from)
        fireBetween(from, to, stops);
    else if (run.goesOn())
        m_spans.jumpTo(progress());
    if (run.goesOn() && stops)
        finish();
    else if (run.goesOn())
        findQuietStretch();
    return leftOver;
}

/// It lasts until the next event or the end of the cycle.
void ClipPlayerData::findQuietStretch()
{
    if (!m_fields.node() || !m_playing || m_paused || isFading() || !m_spans.isEmpty())
        return;
    const QList<ClipEvent> &events = m_current.spec().events;
    const auto next = std::upper_bound(events.begin(), events.end(), m_position,
                                       [](double time, const ClipEvent &event) { return time < event.at; });
    m_quietUntil = (next != events.end() ? next->at : period()) - 2 * m_baked->slack();
}

void ClipPlayerData::writePose()
{
    const RunGuard run(runs);
    const Clip playing = m_current;
    const double phase = progress();
    Pose pose = BakedClip::of(playing).sample(phase);
    if (run.goesOn() && isFading())
        mixFrom(m_extras->fadeStart, pose, m_extras->fadeElapsed / m_extras->fadeDuration);
    m_tracks.apply(playing, pose, phase, run, [&](const FunctionTrack &track) {
        const double played = double(m_cycles) * period() + m_position;
        callOut(where, track.function, target.data(), phase,
                ClipMoment{playing, played, playing.spec().duration * played});
    });
    if (hasListeners)
        notify(&ClipPlayer::progressChanged);
}

// Events

void ClipPlayerData::fireBetween(double from, double to, bool stops)
{
    if (m_current.spec().events.isEmpty() && m_spans.isEmpty())
        return;
    const Clip playing = m_current;
    const QList<ClipEvent> &events = playing.spec().events;
    const RunGuard run(runs);
    int budget = maxEvents;
    // What stops at the end of its cycle does not begin the next.
    const bool onlyThisPass = stops && m_loop == Loop::Repeat;
    const double end = stops && m_loop == Loop::PingPong ? 1.5 : to;
    walkPasses(
        events, std::min(from, end), end, onlyThisPass ? Loop::Once : m_loop, m_baked->slack(),
        [&](const ClipEvent &event) {
            m_spans.sweepTo(event.at);
            if (run.goesOn())
                fire(event);
            return --budget > 0 && run.goesOn();
        },
        [&](double reached, bool wraps) {
            m_spans.sweepTo(end == to || reached == 1 ? reached : 0);
            if (wraps && run.goesOn())
                m_spans.leave();
            budget -= events.isEmpty();
            return budget > 0 && run.goesOn();
        });
    if (budget <= 0 && run.goesOn()) {
        warnTooManyEvents(Topic::Clip, where);
        m_spans.jumpTo(progress());
    }
}

void ClipPlayerData::fire(const ClipEvent &event)
{
    const RunGuard run(runs);
    const QVariant payload = QVariant::fromValue(KeyEvent{m_current, event});
    timebase->tell(&Journal::clipEvent, *this, event.name);
    sendToHosts(QStringLiteral("key"), payload);
    if (run.goesOn())
        sendToHosts(event.name, payload);
    if (run.goesOn())
        notify(&ClipPlayer::keyEvent, event.name, event.data);
}

void ClipPlayerData::finish()
{
    const RunGuard run(runs);
    const Clip ended = m_current;
    const Ref<Target> subject = m_tracks.target();
    const bool once = m_loop == Loop::Once;
    m_spans.leave();
    if (run.hasEnded())
        return;
    m_playing = false;
    finished = true;
    const std::unique_ptr<Extras> extras = std::move(m_extras);
    notify(&Playable::finishedChanged);
    notify(&ClipPlayer::playingChanged);
    if (!once)
        return;
    sendToHosts(QStringLiteral("clipEnd"), QVariant::fromValue(ended));
    notify(&ClipPlayer::ended, ended.name());
    if (extras && (!subject || subject->alive()))
        callOut(where, extras->onEnd);
}

void ClipPlayerData::report(Agenda &agenda, Pace pace) const
{
    const bool waitsAtZero = m_loop == Loop::Once && m_speed < 0 && m_position <= 0;
    if (m_playing && !m_paused && ((m_speed != 0 && !waitsAtZero) || isFading()))
        agenda.add({0, pace, ends(), where}, [&] {
            const Target *subject = m_tracks.target();
            return QString("clip \"%1\" on %2").arg(clip, subject ? subject->describe() : "nothing");
        });
}

} // namespace waggle::detail
