#include "sprite/sprite_playback.h"

#include "sprite/frame_geometry.h"

namespace waggle::detail {

void SpritePlayback::setSheet(const SpriteSheet &newSheet, const SpriteConfig &config, Location caller)
{
    const Ref<Playback> keep(this);
    if (!newRun(caller))
        return;
    m_animation = nullptr;
    clip.clear();
    const bool wasFinished = std::exchange(finished, false);
    sheet = newSheet;
    m_timing = config.timing;
    m_animations = sheet.animations();
    for (const Animation &animation : config.animations)
        merge(animation, caller);

    const QString first = !config.animations.isEmpty() ? config.animations.first().name
                          : !m_animations.isEmpty()    ? m_animations.constFirst().name
                                                       : QString();
    const bool started = (!config.animation.isEmpty() && begin({.clip = config.animation, .where = caller}))
                         || (clipNames().contains(first) && begin({.clip = first, .where = caller}));
    if (!started) {
        show(0, 0);
        notify(&Playable::clipChanged);
    }
    tellHosts(true);
    notify(&AnimatedSprite::sheetChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
}

void SpritePlayback::merge(Animation animation, Location caller)
{
    const auto known = std::find_if(m_animations.begin(), m_animations.end(),
                                    [&](const Animation &other) { return other.name == animation.name; });
    if (animation.frames.isEmpty() && known != m_animations.end()) {
        animation.frames = known->frames;
        if (animation.durations.isEmpty() && animation.fps <= 0)
            animation.durations = known->durations;
    }
    const auto stray = std::find_if(animation.frames.cbegin(), animation.frames.cend(),
                                    [&](int index) { return !frameAt(index); });
    if (animation.frames.isEmpty())
        warn(Topic::Sprite, caller, QString("animation \"%1\" has no frames").arg(animation.name));
    else if (!sheet.isNull() && stray != animation.frames.cend())
        warn(Topic::Sprite, caller,
             QString("animation \"%1\": there is no frame %2; the sheet has %3")
                 .arg(animation.name, QString::number(*stray), QString::number(sheet.frames().size())));

    if (known != m_animations.end())
        *known = std::move(animation);
    else
        m_animations.append(std::move(animation));
}

QStringList SpritePlayback::clipNames() const
{
    QStringList names;
    for (const Animation &animation : m_animations) {
        if (!animation.frames.isEmpty())
            names.append(animation.name);
    }
    return names;
}

bool SpritePlayback::begin(const Request &request)
{
    const auto found =
        std::find_if(m_animations.cbegin(), m_animations.cend(), [&](const Animation &animation) {
            return animation.name == request.clip && !animation.frames.isEmpty();
        });
    if (found == m_animations.cend()) {
        warn(Topic::Sprite, request.where, unknownName("animation", request.clip, clipNames()));
        return false;
    }
    const Ref<Playback> keep(this);
    if (!newRun(request.where))
        return true;
    const quint32 mine = run;
    m_animation = &*found;
    m_loops = request.loop ? *request.loop != Loop::Once : found->loop;
    m_rate = request.speed && *request.speed >= 0 && std::isfinite(*request.speed) ? *request.speed : 1;
    m_position = 0;
    m_timer = 0;
    m_due = durationAt(0);
    frameCount = int(found->frames.size());
    const bool wasFinished = std::exchange(finished, false);
    const bool renamed = std::exchange(clip, found->name) != found->name;
    openSpans(request.spans);

    show(found->frames.first(), found->frames.first());
    if (renamed)
        notify(&Playable::clipChanged);
    if (wasFinished)
        notify(&Playable::finishedChanged);
    if (run == mine)
        visit(0);
    return true;
}

double SpritePlayback::durationAt(int position) const
{
    constexpr double fallback = 1.0 / 8;
    const auto usable = [](double seconds) { return seconds > 0 && std::isfinite(seconds); };
    if (const double own = m_animation->durations.value(position).count(); usable(own))
        return own;
    if (m_animation->fps > 0 && usable(1 / m_animation->fps))
        return 1 / m_animation->fps;
    const Frame *drawn = frameAt(m_animation->frames[position]);
    return drawn && usable(drawn->duration.count()) ? drawn->duration.count() : fallback;
}

double SpritePlayback::advance(double dt)
{
    const double rate = speed * m_rate;
    if (!m_animation || finished || !(dt * rate > 0))
        return 0;
    // In Soft timing a hitch counts as four frames at most, and they are worked off one a tick.
    const bool exact = timing() == Timing::Exact;
    m_timer += exact ? std::min(dt * rate, 0x1p52) : std::min(dt * rate, 4 * m_due);
    if (m_timer < m_due - instant)
        return 0;

    const int from = m_position;
    const bool stops = ends();
    double steps = 0;
    bool ended = false;
    do {
        m_timer -= m_due;
        if (stops && m_position + 1 == frameCount) {
            ended = true;
            break;
        }
        m_position = (m_position + 1) % frameCount;
        m_due = durationAt(m_position);
        if (++steps == frameCount && exact)
            steps += skipCycles();
    } while (exact && m_timer >= m_due - instant && steps < 0x1p52 && m_due > instant);

    const double leftOver = ended ? std::max(std::exchange(m_timer, 0), 0.0) / rate : 0;
    const Ref<Playback> keep(this);
    const quint32 mine = run;
    show(m_animation->frames[m_position]);
    if (run == mine && isWatched())
        visitAll(from, steps);
    if (run == mine && ended) {
        finished = true;
        spans.leave();
        notify(&Playable::finishedChanged);
    }
    return leftOver;
}

/// Takes whole cycles off the timer by arithmetic, and returns how many frames they had.
double SpritePlayback::skipCycles()
{
    double cycle = 0;
    for (int position = 0; position < frameCount; ++position)
        cycle += durationAt(position);
    const double rest = m_timer > 0 ? std::fmod(m_timer, cycle) : m_timer;
    return std::round((std::exchange(m_timer, rest) - rest) / cycle) * frameCount;
}

void SpritePlayback::visitAll(int from, double steps)
{
    const quint32 mine = run;
    int budget = maxEvents;
    for (int position = from; steps-- > 0 && run == mine;) {
        position = (position + 1) % frameCount;
        if (position == 0) {
            spans.sweepTo(1);
            spans.leave();
        }
        budget -=
            m_animation && (m_animation->events.contains(position) || (position == 0 && !spans.isEmpty()));
        if (run != mine)
            return;
        if (budget < 0 || (position == 0 && !isWatched())) {
            warnTooManyEvents(Topic::Sprite, where);
            return spans.jumpTo(double(m_position) / frameCount);
        }
        visit(position);
    }
}

void SpritePlayback::visit(int position)
{
    const quint32 mine = run;
    const QString event = m_animation->events.value(position);
    spans.sweepTo(double(position) / frameCount);
    if (run != mine || event.isEmpty())
        return;
    timebase->tell(&Journal::clipEvent, *this, event);
    notify(&AnimatedSprite::frameEvent, event);
    if (run == mine)
        sendToHosts(event, {});
}

void SpritePlayback::show(int index, int boxFrame)
{
    bool resized = false;
    if (const Frame *first = frameAt(boxFrame); first || (boxFrame >= 0 && sheet.isNull())) {
        resized = std::exchange(box, first ? first->size : QSize(0, 0)) != box;
        resized = std::exchange(pivot, first ? first->pivot : std::nullopt) != pivot || resized;
    }
    const bool changed = std::exchange(frame, index) != index;
    if (changed || resized)
        tellHosts(resized);
    if (changed)
        notify(&AnimatedSprite::frameChanged);
}

Affine SpritePlayback::frameToBox(const Frame &drawn) const
{
    QPointF shift;
    if (pivot && drawn.pivot)
        shift = {pivot->x() * box.width() - drawn.pivot->x() * drawn.size.width(),
                 pivot->y() * box.height() - drawn.pivot->y() * drawn.size.height()};
    const Affine placed = Affine::translation(shift.x(), shift.y());
    return flips ? placed * mirror(box, flips) : placed;
}

void SpritePlayback::report(Agenda &agenda, Pace pace) const
{
    if (!m_animation || finished || (frameCount == 1 && !ends() && !isWatched()))
        return;
    agenda.add({m_due - m_timer, pace * (speed * m_rate), ends(), where},
               [&] { return QString("sprite animation \"%1\"").arg(clip); });
}

} // namespace waggle::detail
