#include "clip/clip_playback.h"

#include "clip/crossing.h"
#include "property/value_resolver.h"

namespace waggle::detail {

QStringList ClipPlayback::clipNames() const
{
    QStringList names = library ? library->list() : QStringList();
    if (ownClips) {
        names += ownClips->list();
        names.removeDuplicates();
    }
    return names;
}

Clip ClipPlayback::get(const QString &name) const
{
    if (ownClips && ownClips->has(name))
        return ownClips->get(name);
    return library ? library->get(name) : Clip();
}

Clip ClipPlayback::find(const QString &name, Location caller) const
{
    Clip found = get(name);
    if (found.isNull())
        warn(Topic::Clip, caller, unknownName("clip", name, clipNames()));
    return found;
}

bool ClipPlayback::begin(const Request &request)
{
    const Clip found = find(request.clip, request.where);
    if (!found.isNull())
        start(found, {.speed = request.speed, .loop = request.loop, .blend = Seconds(request.blend)},
              request.spans, request.where);
    return !found.isNull();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): user code may free what the caller passed
void ClipPlayback::start(Clip next, const ClipOptions &options, const SpanList &ownSpans, Location caller)
{
    const Ref<Playback> keep(this);
    if (!newRun(caller))
        return;
    const quint32 mine = run;
    const ClipSpec &spec = next.spec(); // `next` keeps it, whatever a handler plays.
    current = next;
    clip = next.name();
    const double speed = options.speed.value_or(spec.speed);
    cursor = {.speed = std::isfinite(speed) ? speed : spec.speed,
              .blend = std::isfinite(options.blend.count()) ? options.blend.count() : 0,
              .loop = options.loop.value_or(spec.loop)};
    playing = true;
    paused = finished = false;
    m_onEnd = options.onEnd;
    m_subject = Target::of(target);
    m_bindings.clear();
    frameCount = 0;
    m_firstTrack = 0;
    for (const Track &track : spec.tracks) {
        if (const auto *keyed = std::get_if<PropertyTrack>(&track); keyed && isWrittenFirst(keyed->property))
            m_firstTrack = std::ssize(m_bindings);
        m_bindings.push_back(bind(track));
    }
    openSpans(ownSpans);

    writePose();
    for (const auto signal : {&Playable::clipChanged, &Playable::finishedChanged})
        notify(signal);
    notify(&ClipPlayer::playingChanged);
    if (run == mine)
        spans.sweepTo(0);
    for (auto event = spec.events.begin(); event != spec.events.end() && run == mine; ++event) {
        if (event->at <= instant / spec.duration.count())
            fire(*event);
    }
}

ClipPlayback::Binding ClipPlayback::bind(const Track &track)
{
    if (!m_subject)
        return {};
    if (const auto *property = std::get_if<PropertyTrack>(&track); property && !property->keys.isEmpty()) {
        const Channel channel = m_subject->open(property->property, Topic::Clip, where);
        const Quantity &first = property->keys.first().value;
        const ValueResolver resolver{*m_subject, property->property, channel, 0, Topic::Clip, where};
        if (channel && resolver.quantity(first, channel.read()))
            return {channel, ValueResolver::startFor(channel.read(), first)};
    } else if (const auto *frames = std::get_if<FrameTrack>(&track)) {
        // The sprite is reached by its properties, because this layer does not know sprites.
        auto *held = target->property("sprite").value<QObject *>();
        const Ref<Target> sprite = held ? Target::of(held) : m_subject;
        if (const std::optional<double> count = sprite->peek("frameCount")) {
            const int last = frames->to.value_or(std::max(int(*count) - 1, frames->from));
            frameCount = int(std::min(std::abs(double(last) - frames->from) + 1, 1e9));
            return {sprite->open("frame", Topic::Clip, where), {}, last};
        }
        warn(Topic::Clip, where,
             QString("clip \"%1\" has a frame track, but %2 has no sprite").arg(clip, m_subject->describe()));
    }
    return {};
}

void ClipPlayback::stop()
{
    const Ref<Playback> keep(this);
    if (!newRun(where))
        return;
    current = {};
    clip.clear();
    cursor = {};
    playing = paused = finished = false;
    m_onEnd = nullptr;
    for (const auto signal : {&Playable::clipChanged, &Playable::finishedChanged})
        notify(signal);
    for (const auto signal : {&ClipPlayer::playingChanged, &ClipPlayer::progressChanged})
        notify(signal);
}

void ClipPlayback::interrupt()
{
    const Ref<Playback> keep(this);
    const bool wasPlaying = std::exchange(playing, false);
    m_onEnd = nullptr;
    Playback::interrupt();
    m_bindings.clear();
    m_subject = {}; // A node and its player hold each other.
    if (wasPlaying)
        notify(&ClipPlayer::playingChanged);
}

void ClipPlayback::setPaused(bool pause)
{
    if (!playing || paused == pause)
        return;
    timebase->wake();
    paused = pause;
    notify(&ClipPlayer::playingChanged);
}

double ClipPlayback::progress() const
{
    return finished && cursor.loop == Loop::Repeat ? 1 : clipPhase(cursor.u, cursor.loop);
}

double ClipPlayback::advance(double dt)
{
    if (!playing || paused || dt <= 0)
        return 0;
    const Ref<Playback> keep(this);
    if (m_subject && !m_subject->alive()) {
        stop();
        return 0;
    }
    const double duration = current.spec().duration.count();
    const double slack = std::min(instant / duration, 0.25);
    const double from = cursor.u;
    const double reached = std::clamp(from + dt * cursor.speed / duration, -0x1p52, 0x1p52);
    const bool stops = ends() && cursor.speed > 0 && reached >= period() - slack;
    const double leftOver = stops ? std::max(reached - period(), 0.0) * duration / cursor.speed : 0;
    const double to = stops ? period() : reached;

    if (stops || cursor.loop == Loop::Once) {
        cursor.u = std::max(to, 0.0);
    } else {
        const double wraps = std::floor((to + slack) / period());
        cursor.cycles += qint64(wraps);
        cursor.u = std::max(to - wraps * period(), 0.0);
    }
    cursor.blended = stops ? cursor.blend : cursor.blended + dt;
    finished = stops && cursor.loop != Loop::Once; // So that a loop cut short shows its end, not its start.

    const quint32 mine = run;
    writePose();
    if (run == mine && to > from)
        fireBetween(from, to, stops);
    else if (run == mine)
        spans.jumpTo(progress());
    if (run == mine && stops)
        finish();
    return leftOver;
}

void ClipPlayback::writePose()
{
    const quint32 mine = run;
    const Clip playingClip = current;
    const QList<Track> &tracks = playingClip.spec().tracks;
    const double phase = progress();
    for (qsizetype turn = 0; turn < tracks.size() && run == mine; ++turn) {
        const qsizetype i = turn == 0 ? m_firstTrack : turn <= m_firstTrack ? turn - 1 : turn;
        if (const auto *function = std::get_if<FunctionTrack>(&tracks[i])) {
            const double u = double(cursor.cycles) * period() + cursor.u;
            callOut(where, function->function, target.data(), phase,
                    ClipMoment{current, u, current.spec().duration * u});
            continue;
        }
        const Binding binding = m_bindings[i];
        if (!binding.channel)
            continue;
        if (const auto *frames = std::get_if<FrameTrack>(&tracks[i])) {
            const double count = std::abs(double(binding.lastFrame) - frames->from) + 1;
            const double step = std::min(std::floor(phase * count + instant), count - 1);
            binding.channel.write(frames->from + (binding.lastFrame < frames->from ? -step : step));
        } else {
            const Quantity value = sampleKeys(std::get<PropertyTrack>(tracks[i]).keys, phase);
            if (run == mine)
                binding.channel.write(cursor.blended < cursor.blend
                                          ? mix(binding.start, value, cursor.blended / cursor.blend)
                                          : value);
        }
    }
    notify(&ClipPlayer::progressChanged);
}

void ClipPlayback::fireBetween(double from, double to, bool stops)
{
    const Clip playingClip = current;
    const ClipSpec &spec = playingClip.spec();
    if (spec.events.isEmpty() && spans.isEmpty())
        return;
    const quint32 mine = run;
    int budget = maxEvents;
    const auto goesOn = [&] { return run == mine && budget > 0; };
    // What stops at the end of its cycle does not begin the next.
    const bool onlyThisPass = stops && cursor.loop == Loop::Repeat;
    const double end = stops && cursor.loop == Loop::PingPong ? 1.5 : to;
    walkPasses(
        spec.events, std::min(from, end), end, onlyThisPass ? Loop::Once : cursor.loop,
        std::min(instant / spec.duration.count(), 0.25),
        [&](const ClipEvent &event) {
            spans.sweepTo(event.at);
            if (run == mine)
                fire(event);
            --budget;
            return goesOn();
        },
        [&](double reached, bool wraps) {
            spans.sweepTo(end == to || reached == 1 ? reached : 0);
            if (wraps && run == mine)
                spans.leave();
            budget -= spec.events.isEmpty();
            return goesOn();
        });
    if (budget <= 0 && run == mine) {
        warnTooManyEvents(Topic::Clip, where);
        spans.jumpTo(progress());
    }
}

void ClipPlayback::fire(const ClipEvent &event)
{
    const quint32 mine = run;
    const QVariant payload = QVariant::fromValue(KeyEvent{current, event});
    timebase->tell(&Journal::clipEvent, *this, event.name);
    sendToHosts(QStringLiteral("key"), payload);
    if (run == mine)
        sendToHosts(event.name, payload);
    if (run == mine)
        notify(&ClipPlayer::keyEvent, event.name, event.data);
}

void ClipPlayback::finish()
{
    const quint32 mine = run;
    const Clip ended = current;
    const Ref<Target> subject = m_subject;
    const bool once = cursor.loop == Loop::Once;
    spans.leave();
    if (run != mine)
        return;
    playing = false;
    finished = true;
    const std::function<void()> onEnd = std::exchange(m_onEnd, nullptr);
    notify(&Playable::finishedChanged);
    notify(&ClipPlayer::playingChanged);
    if (!once)
        return;
    sendToHosts(QStringLiteral("clipEnd"), QVariant::fromValue(ended));
    notify(&ClipPlayer::ended, ended.name());
    if (!subject || subject->alive())
        callOut(where, onEnd);
}

void ClipPlayback::report(Agenda &agenda, Pace pace) const
{
    const bool waitsAtZero = cursor.loop == Loop::Once && cursor.speed < 0 && cursor.u <= 0;
    if (playing && !paused && ((cursor.speed != 0 && !waitsAtZero) || cursor.blended < cursor.blend))
        agenda.add({0, pace, ends(), where}, [&] {
            return QString("clip \"%1\" on %2").arg(clip, m_subject ? m_subject->describe() : "nothing");
        });
}

} // namespace waggle::detail
