#include "lottie/lottie_data.h"

#include "player/cycles.h"

namespace waggle::detail {
namespace {

constexpr double justBefore = 1e-3; ///< In frames.

} // namespace

QList<LottieAnimation> LottieData::animationsOf(const LottieFile &file, const QList<LottieAnimation> &own)
{
    if (file.isNull())
        return {};
    QList<LottieAnimation> all{{wholeFile(), file.firstFrame(), file.lastFrame(), true}};
    QHash<QString, qsizetype> indices{{wholeFile(), 0}};
    for (LottieAnimation each : file.animations() + own) {
        each.name = each.name.trimmed(); // After Effects often leaves a line break in a marker.
        if (each.name.isEmpty() || !std::isfinite(each.to - each.from))
            continue;
        if (const auto known = indices.constFind(each.name); known != indices.cend()) {
            all[*known] = each;
        } else {
            indices.insert(each.name, all.size());
            all.append(each);
        }
    }
    return all;
}

QStringList LottieData::clipNames() const
{
    QStringList names;
    for (const LottieAnimation &each : m_animations)
        names.append(each.name);
    return names;
}

const LottieAnimation *LottieData::find(const QString &name) const
{
    const auto found = std::ranges::find(m_animations, name, &LottieAnimation::name);
    return found == m_animations.end() ? nullptr : &*found;
}

// What plays

void LottieData::setFile(const LottieFile &file, const QList<LottieAnimation> &own, const QString &name,
                         Location caller)
{
    const Ref<PlayableData> keep(this);
    timebase->wake();
    look.setFile(file);
    m_animations = animationsOf(file, own);
    const QString first = find(name) ? name : wholeFile();
    if (name.isEmpty() || file.isNull()) {
        where = caller;
        m_range = {.from = file.firstFrame(), .to = file.firstFrame()};
        stop();
    } else {
        begin({.clip = first, .where = caller});
    }
    announcePicture();
    notify(&LottiePlayer::fileChanged);
}

void LottieData::setAnimations(const QList<LottieAnimation> &own)
{
    const Ref<PlayableData> keep(this);
    timebase->wake();
    const QStringList oldNames = clipNames();
    m_animations = animationsOf(look.file(), own);
    const LottieAnimation *same = find(clip);
    if (same && *same != m_range) {
        m_position = directed(progress());
        setRange(*same);
        m_loop = m_loopOfRun.value_or(same->loop ? Loop::Repeat : Loop::Once);
        m_spans.setFrameCount(frameCount);
        if (finished && m_loop != Loop::Once && !m_finishesAtCycleEnd) {
            finished = false;
            notify(&Playable::finishedChanged);
        }
        announceFrame();
    } else if (!same && !clip.isEmpty()) {
        stop();
    }
    if (clipNames() != oldNames)
        notify(&LottiePlayer::fileChanged);
}

void LottieData::setRange(const LottieAnimation &range)
{
    m_range = range;
    m_slept = m_lastStep = 0;
    frameCount = int(std::clamp(std::round(length()), 1.0, 1e9));
    m_events.clear();
    constexpr double roundingInFiles = 1e-3;
    for (const LottieMarker &marker : look.model().markers) {
        const double into = range.to < range.from ? range.from - marker.frame : marker.frame - range.from;
        if (into > -roundingInFiles && into < length() + roundingInFiles)
            m_events.append(
                {into < roundingInFiles ? 0 : std::min(into / length(), 1.0), marker.name.trimmed()});
    }
    std::stable_sort(m_events.begin(), m_events.end(),
                     [](const Event &a, const Event &b) { return a.position < b.position; });
}

bool LottieData::begin(const Request &request)
{
    if (!find(request.clip)) {
        warn(Topic::Sprite, request.where, unknownName("animation", request.clip, clipNames()));
        return false;
    }
    const Ref<PlayableData> keep(this);
    // A span's handler may change the animations.
    if (const LottieAnimation *found = newRun(request.where) ? find(request.clip) : nullptr)
        start(*found, request);
    return true;
}

void LottieData::start(const LottieAnimation &animation, const Request &request)
{
    const RunGuard run(runs);
    setRange(animation);
    m_loopOfRun = request.loop;
    m_loop = request.loop.value_or(animation.loop ? Loop::Repeat : Loop::Once);
    m_rate = rateOf(request);
    runsBackward = request.backward;
    // A switch that is on from the start should not be seen to turn on.
    const bool startsAtEnd = request.isFirstOfGraph && m_loop == Loop::Once && !m_isHeld;
    m_position = startsAtEnd ? 1 : 0;
    m_owesFirstEvents = !startsAtEnd && !runsBackward;
    const bool finishedChanged = std::exchange(finished, startsAtEnd) != startsAtEnd;
    const bool renamed = std::exchange(clip, m_range.name) != m_range.name;
    m_spans.open(request.spans, clip, frameCount, where);

    announceFrame();
    if (renamed)
        notify(&Playable::clipChanged);
    if (finishedChanged)
        notify(&Playable::finishedChanged);
    if (run.goesOn() && runsBackward)
        m_spans.jumpTo(progress());
    else if (run.goesOn() && !startsAtEnd)
        m_spans.sweepTo(0);
}

void LottieData::amend(const Request &request)
{
    const Ref<PlayableData> keep(this);
    timebase->wake();
    m_rate = rateOf(request);
    const LottieAnimation *other = request.clip == clip ? nullptr : find(request.clip);
    if (!other)
        return;
    m_position = position();
    setRange(*other);
    m_spans.setFrameCount(frameCount);
    clip = request.clip;
    announceFrame();
    notify(&Playable::clipChanged);
}

void LottieData::turnRound()
{
    timebase->wake();
    const double shown = progress();
    runsBackward = !runsBackward;
    ++m_seeks;
    m_position = directed(shown);
    m_slept = m_lastStep = 0;
    m_owesFirstEvents = false;
}

void LottieData::stop()
{
    const Ref<PlayableData> keep(this);
    if (!newRun(where))
        return;
    const double shown = frameToDraw();
    setRange({.from = look.file().firstFrame(), .to = look.file().lastFrame()});
    m_position = lottie::withinUnit((shown - m_range.from) / length());
    m_loop = Loop::Once;
    runsBackward = false;
    const bool wasNamed = !std::exchange(clip, {}).isEmpty();
    const bool wasFinished = std::exchange(finished, false);
    announceFrame();
    if (wasNamed)
        notify(&Playable::clipChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
}

void LottieData::seek(double progress)
{
    const Ref<PlayableData> keep(this);
    timebase->wake();
    const RunGuard run(runs);
    ++m_seeks;
    m_position = directed(progress);
    m_slept = m_lastStep = 0;
    m_owesFirstEvents = m_owesFirstEvents && progress == 0;
    const bool resumes = finished && m_position < 1;
    finished = finished && !resumes;
    announceFrame();
    if (resumes)
        notify(&Playable::finishedChanged);
    if (run.goesOn())
        m_spans.jumpTo(this->progress());
}

void LottieData::setHeld(bool isHeld)
{
    if (isHeld == m_isHeld)
        return;
    timebase->wake();
    m_isHeld = isHeld;
}

void LottieData::setSeen(bool isSeen)
{
    if (isSeen == m_isSeen)
        return;
    if (isPlaying())
        timebase->wake();
    m_isSeen = isSeen;
}

// Time

double LottieData::position() const
{
    const double reached = m_position + m_slept;
    if (ends())
        return isReduced() && speed * m_rate > 0 ? period() : std::min(reached, period());
    return m_slept > 0 ? splitIntoCycles(reached, period(), 0).rest : reached;
}

double LottieData::progress() const
{
    const double passes = position();
    return directed(passes > 1 ? 2 - passes : passes);
}

double LottieData::advance(double dt)
{
    const double rate = speed * m_rate;
    const bool stops = ends();
    const bool skips = isReduced() || !(duration() > instant);
    if (!isPlaying() || !(dt * rate > 0))
        return 0;
    const Ref<PlayableData> keep(this);
    if (skips && !stops) {
        announceFrame(); // It may have been showing the end that it was to stop at.
        return 0;
    }
    const double from = m_position;
    const double slack = skips ? 0 : instant / duration();
    const double reached =
        skips ? period() : std::min(from + std::exchange(m_slept, 0) + dt * rate / duration(), largestCount);
    const bool hasEnded = stops && reached >= period() - slack;
    const double leftOver = hasEnded ? std::max(reached - period(), 0.0) * duration() / rate : 0;
    m_position = hasEnded ? period() : splitIntoCycles(reached, period(), slack).rest;
    m_slept = 0;
    constexpr double usualTick = 1.0 / 60;
    m_lastStep = std::min(dt, usualTick) * rate * look.file().fps();

    const RunGuard run(runs);
    const quint32 seeks = m_seeks;
    const auto goesOn = [&] { return run.goesOn() && m_seeks == seeks; };
    announceFrame();
    if (goesOn() && runsBackward)
        m_spans.jumpTo(progress());
    else if (goesOn() && isWatched())
        sendEventsBetween(from, hasEnded ? period() : reached + slack, hasEnded);
    else if (goesOn())
        m_owesFirstEvents = false;
    if (goesOn() && hasEnded) {
        finished = true;
        m_spans.leave();
        notify(&Playable::finishedChanged);
    }
    return leftOver;
}

/// Sends the markers after `from` and up to `to`, and sweeps the spans. A ping-pong has markers only on its
/// way forward.
void LottieData::sendEventsBetween(double from, double to, bool stops)
{
    const RunGuard run(runs);
    const quint32 seeks = m_seeks;
    const auto goesOn = [&] { return run.goesOn() && m_seeks == seeks; };
    const QList<Event> events = m_events;
    const double after =
        std::exchange(m_owesFirstEvents, false) ? -1 : from + instant / std::max(duration(), 1e-3);
    const auto lastPass = qint64(stops ? to - 1 : to);
    int budget = maxEvents;
    for (auto pass = std::min(qint64(from), lastPass); pass <= lastPass && goesOn(); ++pass) {
        const double end = std::min(to - double(pass), 1.0);
        const bool returns = m_loop == Loop::PingPong && pass % 2 == 1;
        for (const Event &event : returns ? QList<Event>() : events) {
            if (double(pass) + event.position <= after || event.position > end)
                continue;
            m_spans.sweepTo(event.position);
            if (goesOn())
                send(event.name);
            if (!goesOn())
                return;
            --budget;
        }
        m_spans.sweepTo(returns ? 1 - end : end);
        if (goesOn() && pass < lastPass && m_loop == Loop::Repeat)
            m_spans.leave();
        if (budget -= events.isEmpty(); budget <= 0 && goesOn()) {
            warnTooManyEvents(Topic::Sprite, where);
            return m_spans.jumpTo(progress());
        }
    }
}

void LottieData::send(const QString &event)
{
    const RunGuard run(runs);
    timebase->tell(&Journal::clipEvent, *this, event);
    notify(&LottiePlayer::frameEvent, event);
    if (run.goesOn())
        sendToHosts(event, {});
}

void LottieData::credit(double dt)
{
    if (!isPlaying() || isReduced() || !(duration() > instant))
        return;
    m_slept += dt * speed * m_rate / duration();
    if (!isWatched() && !ends())
        m_position = splitIntoCycles(m_position + std::exchange(m_slept, 0), period(), 0).rest;
}

/// Infinite if it can loop on unseen, or with a picture that never changes.
double LottieData::passesUntilNeeded() const
{
    if (hasListeners || !m_spans.isEmpty() || (m_owesFirstEvents && !m_events.isEmpty()))
        return 0;
    const lottie::Changes &changes = look.model().changes;
    const auto [first, last] = std::minmax(m_range.from, m_range.to);
    const bool showsChanges = m_isSeen && first + changes.stillFor(first, false) < last - justBefore;
    if (!showsChanges && !ends() && m_events.isEmpty())
        return never;
    const double now = m_position + m_slept;
    double passes = (m_position < 1 ? 1 : period()) - now;
    const auto next = std::ranges::upper_bound(m_events, m_position, {}, &Event::position);
    if (next != m_events.end())
        passes = std::min(passes, next->position - now);
    if (!showsChanges)
        return passes;
    if (changes.stillSince(frameToDraw()) != m_announcedKey)
        return 0;
    const bool framesFall = ((m_range.to < m_range.from) != (now > 1)) != runsBackward;
    return std::min(passes, changes.stillFor(frame(), framesFall) / length());
}

void LottieData::report(Agenda &agenda, Pace pace) const
{
    const bool skips = isReduced() || !(duration() > instant);
    if (isPlaying() && (!skips || ends()))
        agenda.add({skips ? 0 : passesUntilNeeded() * duration(), pace * (speed * m_rate), ends(), where},
                   [&] { return QString("Lottie animation \"%1\"").arg(clip); });
}

// The picture

/// A layer is gone at its last frame, so where an animation ends with one, that is drawn just before.
double LottieData::frameToDraw() const
{
    const lottie::Model &model = look.model();
    const double now = frame();
    if (now >= model.lastFrame)
        return std::max(model.lastFrame - justBefore, model.firstFrame);
    const auto endsNow = [now](const lottie::Layer &layer) {
        return std::abs(layer.out - now) < justBefore / 2;
    };
    const bool isAtEnd = length() > 0 && now == std::max(m_range.from, m_range.to);
    return isAtEnd && std::ranges::any_of(model.compositions.back(), endsNow) ? now - justBefore : now;
}

lottie::PlacedPicture LottieData::pictureIn(const QRectF &box, const Affine &toDevice)
{
    return look.pictureIn(box, toDevice,
                          {.frame = frameToDraw(),
                           .loopStep = m_loop == Loop::Once ? 0 : m_lastStep,
                           .earliest = std::min(m_range.from, m_range.to),
                           .isMoving = isPlaying()},
                          where);
}

void LottieData::setValues(const QVariantMap &colors, const QVariantMap &slotValues)
{
    const bool colorsChanged = colors != look.colors();
    const bool slotsChanged = slotValues != look.slotValues();
    if (!colorsChanged && !slotsChanged)
        return;
    const Ref<PlayableData> keep(this);
    look.setValues(colors, slotValues);
    announcePicture();
    if (colorsChanged)
        notify(&LottiePlayer::colorsChanged);
    if (slotsChanged)
        notify(&LottiePlayer::slotValuesChanged);
}

void LottieData::setHiddenLayers(const QList<int> &layers)
{
    const Ref<PlayableData> keep(this);
    look.setHiddenLayers(layers);
    announcePicture();
}

void LottieData::announceFrame()
{
    if (look.model().changes.stillSince(frameToDraw()) != m_announcedKey)
        announcePicture();
    if (!hasListeners)
        return;
    if (const double now = frame(); std::exchange(m_announcedFrame, now) != now)
        notify(&LottiePlayer::frameChanged);
    if (const double now = progress(); std::exchange(m_announcedProgress, now) != now)
        notify(&LottiePlayer::progressChanged);
}

void LottieData::announcePicture()
{
    m_announcedKey = look.model().changes.stillSince(frameToDraw());
    tellHosts(false);
    notify(&LottiePlayer::pictureChanged);
}

} // namespace waggle::detail
