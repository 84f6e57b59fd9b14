#include "clip/clip_player_data.h"

namespace waggle::detail {

bool ClipPlayerData::begin(const Request &request)
{
    const Clip found = sources.find(request.clip, request.where);
    if (!found.isNull())
        start(found, {.speed = request.speed, .loop = request.loop, .blend = Seconds(request.blend)},
              request.spans, request.where);
    return !found.isNull();
}

/// Another clip waits until its state is next entered, because there is nothing to mix the two with.
void ClipPlayerData::amend(const Request &request)
{
    if (m_playing && request.clip == clip)
        setSpeed(request.speed.value_or(m_current.spec().speed));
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
    runsBackward = options.backward;
    m_position = runsBackward ? 1 : 0;
    m_quietUntil = 0;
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
    if (run.goesOn() && options.backward)
        m_spans.jumpTo(progress());
    else if (run.goesOn())
        fireAtStart(next);
}

void ClipPlayerData::turn(const ClipOptions &options)
{
    if (options.backward == runsBackward)
        return;
    timebase->wake();
    runsBackward = options.backward;
    m_paused = false;
    m_quietUntil = 0;
    if (options.speed && std::isfinite(*options.speed))
        m_speed = *options.speed;
    if (options.onEnd && !m_extras)
        m_extras = std::make_unique<Extras>();
    if (m_extras)
        m_extras->onEnd = options.onEnd;
    notify(&ClipPlayer::playingChanged);
}

void ClipPlayerData::seek(double progress)
{
    const bool isBound = m_tracks.target() ? m_tracks.target()->alive() : m_playing;
    if (m_current.isNull() || !isBound || std::isnan(progress))
        return;
    const double position = positionFor(progress, m_position, m_loop);
    if (position == m_position)
        return;
    const Ref<PlayableData> keep(this);
    const RunGuard run(runs);
    timebase->wake();
    m_position = position;
    m_quietUntil = 0;
    writePose();
    if (run.goesOn() && m_playing)
        m_spans.jumpTo(this->progress());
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
    m_playing = m_paused = runsBackward = finished = false;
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
    using Stop = PositionStep::Stop;
    const double rate = velocity();
    const double length = m_baked->duration();
    const Stop stop = !ends()                    ? Stop::Never
                      : rate > 0                 ? Stop::AtEnd
                      : rate < 0 && runsBackward ? Stop::AtStart
                                                 : Stop::Never;
    const PositionStep step =
        PositionStep::take(m_position, dt * rate / length, m_loop, stop, m_baked->slack());
    m_cycles += qint64(step.cycles.whole);
    m_position = step.cycles.rest;
    if (m_extras)
        m_extras->fadeElapsed = step.stops ? m_extras->fadeDuration : m_extras->fadeElapsed + dt;
    finished = step.stops && m_loop != Loop::Once;

    // A handler that seeks, or turns the clip round, overrules the rest of this step.
    const auto goesOn = [&, run = RunGuard(runs), wasBackward = runsBackward] {
        return run.goesOn() && m_position == step.cycles.rest && runsBackward == wasBackward;
    };
    const RunGuard run(runs);
    writePose();
    if (goesOn() && step.to > step.from && !runsBackward)
        fireBetween(Clip(m_current), step, m_loop);
    else if (goesOn())
        m_spans.jumpTo(progress());
    if (goesOn() && step.stops)
        finish();
    else if (goesOn())
        findQuietStretch();
    else if (run.goesOn())
        finished = false;
    return step.stops ? step.beyond * length / std::abs(rate) : 0;
}

/// It lasts until the next event or the end of the cycle.
void ClipPlayerData::findQuietStretch()
{
    if (m_fields.node() && m_playing && !m_paused && !runsBackward && !isFading() && m_spans.isEmpty())
        m_quietUntil = quietEnd(m_current, m_position, m_loop);
}

void ClipPlayerData::writePose()
{
    const RunGuard run(runs);
    const Clip playing = m_current;
    const double phase = progress();
    Pose pose = BakedClip::of(playing).sample(phase);
    if (run.goesOn() && isFading())
        m_baked->mixFrom(m_extras->fadeStart, pose, m_extras->fadeElapsed / m_extras->fadeDuration);
    m_tracks.apply(playing, pose, phase, double(m_cycles) * periodOf(m_loop) + m_position, run, where);
    if (hasListeners)
        notify(&ClipPlayer::progressChanged);
}

// Events

void ClipPlayerData::fire(const Clip &playing, const ClipEvent &event)
{
    const RunGuard run(runs);
    const QVariant payload = QVariant::fromValue(KeyEvent{playing, event});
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
    const bool waitsAtZero = m_loop == Loop::Once && m_speed < 0 && !runsBackward && m_position <= 0;
    if (m_playing && !m_paused && ((m_speed != 0 && !waitsAtZero) || isFading()))
        agenda.add({0, pace, ends(), where}, [&] {
            const Target *subject = m_tracks.target();
            return QString("clip \"%1\" on %2").arg(clip, subject ? subject->describe() : "nothing");
        });
}

} // namespace waggle::detail
