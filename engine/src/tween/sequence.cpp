#include "tween/sequence.h"

#include "time/duration_text.h"

namespace waggle::detail {
namespace {

double finiteOrZero(Seconds time, Location where)
{
    if (std::isinf(time.count()))
        warn(Topic::Tween, where, "a stagger, and the delays of a timeline's child, must be finite");
    return std::isfinite(time.count()) ? time.count() : 0;
}

/// Reads `0.2`, `-0.2`, `+=0.2` or `-=200ms`.
std::optional<double> parseOffset(QString text)
{
    const bool isNegative = text.startsWith('-');
    if (isNegative || text.startsWith('+'))
        text.remove(0, text.mid(1).startsWith('=') ? 2 : 1);
    const std::optional<Seconds> time = parseDuration(text);
    return time ? std::optional(isNegative ? -time->count() : time->count()) : std::nullopt;
}

} // namespace

void Sequence::move(const Targets &targets, Cue::Move move, const At &at, Location where)
{
    const bool isSet = move.mode == TweenTracks::Mode::Set;
    if (!isSet)
        checkOptions(move.options, where);
    const double start = timeOf(at, where) + std::max(finiteOrZero(move.options.delay, where), 0.0);
    const double duration = isSet ? 0 : durationOf(move.options);
    const double stagger = finiteOrZero(move.options.stagger, where);
    move.options.immediate = move.options.immediate && move.mode != TweenTracks::Mode::To;
    const auto shared = std::make_shared<const Cue::Move>(std::move(move));

    // Each target waits in proportion to its distance from the origin. A negative stagger begins with the
    // farthest.
    const auto &list = TargetList::of(targets);
    const auto last = double(std::max<qsizetype>(list.size() - 1, 0));
    const StaggerFrom from = shared->options.staggerFrom;
    const double place = from.place == StaggerFrom::Start ? 0
                         : from.place == StaggerFrom::End ? last
                                                          : last / 2;
    const double origin = std::clamp(place + from.index, 0.0, last);
    const double farthest = std::max(origin, last - origin);
    double spread = 0;
    for (int i = 0; i < list.size(); ++i) {
        const double wait = stagger * (std::abs(i - origin) - (stagger < 0 ? farthest : 0));
        spread = std::max(spread, wait);
        m_cues.push_back({start + wait, duration, shared, list[i], i, {}, where});
    }
    if (isSet)
        m_length = std::max(m_length, start);
    else
        advanceTo(start, start + spread + duration);
}

void Sequence::child(const Targets &targets, Cue::Move move, const At &at, Location where)
{
    TweenOptions &options = move.options;
    if (options.nest) {
        TimelineOptions own{.delay = std::exchange(options.delay, {}),
                            .repeat = options.repeat,
                            .yoyo = options.yoyo,
                            .timeScale = options.timeScale,
                            .onStart = std::exchange(options.onStart, {}),
                            .onUpdate = std::exchange(options.onUpdate, {}),
                            .onComplete = options.onComplete,
                            .onFinished = options.onFinished,
                            .repeatDelay = options.repeatDelay,
                            .onRepeat = options.onRepeat};
        Sequence inner;
        inner.move(targets, std::move(move), {}, where);
        return nest(inner, std::move(own), at, where);
    }
    if (options.repeat != 0 || options.yoyo)
        warn(Topic::Tween, where, "a timeline's child plays one cycle, unless it has `nest: true`");
    if (options.onComplete || options.onFinished)
        warn(Topic::Tween, where,
             "a timeline's child has no `onComplete` or `onFinished`, unless it has `nest: true`");
    this->move(targets, std::move(move), at, where);
}

void Sequence::nest(const Sequence &inner, TimelineOptions options, const At &at, Location where)
{
    constexpr int maxDepth = 64;
    if (inner.m_depth >= maxDepth)
        return warn(Topic::Tween, where, QString("timelines are nested more than %1 deep").arg(maxDepth));
    if (options.repeat == Forever)
        warn(Topic::Tween, where, "a timeline's child cannot be endless; it plays once");
    if (!(std::isfinite(options.timeScale) && options.timeScale > 0)) {
        warn(Topic::Tween, where, "the timeScale of a timeline's child must be finite and above 0");
        options.timeScale = 1;
    }
    options.repeat = std::max(options.repeat, 0);
    options.repeatDelay = Seconds(std::max(finiteOrZero(options.repeatDelay, where), 0.0));
    const double start =
        timeOf(at, where) + std::max(finiteOrZero(options.delay, where), 0.0) / options.timeScale;
    const auto nested = std::make_shared<const Nest>(Nest{inner, std::move(options)});
    const double duration =
        nested->period() * nested->options.repeat + inner.length() / nested->options.timeScale;
    m_depth = std::max(m_depth, inner.m_depth + 1);
    m_cues.push_back({.start = start, .duration = duration, .where = where, .nest = nested});
    advanceTo(start, start + duration);
}

void Sequence::call(std::function<void()> function, const CallOptions &options, Location where)
{
    const double start = timeOf(options.at, where);
    m_cues.push_back({.start = start,
                      .call = std::move(function),
                      .where = where,
                      .firesBackward = options.backward,
                      .isSkippable = options.skippable});
    m_length = std::max(m_length, start);
}

void Sequence::include(const Sequence &other, const At &at, Location where)
{
    const double start = timeOf(at, where);
    for (Cue &cue : std::vector(other.m_cues)) {
        cue.start += start;
        m_cues.push_back(std::move(cue));
    }
    m_depth = std::max(m_depth, other.m_depth);
    advanceTo(start, start + other.m_length);
}

void Sequence::wait(double seconds, Location where)
{
    if (std::isfinite(seconds) && seconds >= 0)
        m_length = std::max(m_length, m_cursor += seconds);
    else
        warn(Topic::Tween, where, "a wait must be finite and not negative");
}

void Sequence::label(const QString &name, const At &at, Location where)
{
    m_labels.insert(name, timeOf(at, where));
}

void Sequence::reshape(double duration, const Ease &ease)
{
    if (m_cues.empty())
        return;
    const auto move = std::make_shared<Cue::Move>(*m_cues.front().move);
    move->options.duration = Seconds(duration);
    move->options.ease = ease;
    m_length = 0;
    for (Cue &cue : m_cues) {
        cue.move = move;
        cue.duration = duration;
        m_length = std::max(m_length, cue.end());
    }
}

void Sequence::advanceTo(double start, double end)
{
    m_previousStart = start;
    m_cursor = m_previousEnd = end;
    m_length = std::max(m_length, end);
}

std::optional<double> Sequence::timeOfLabel(const QString &name) const
{
    const auto found = m_labels.find(name);
    return found == m_labels.end() ? std::nullopt : std::optional(*found);
}

double Sequence::timeOf(const At &at, Location where) const
{
    if (const auto *time = std::get_if<Seconds>(&at.place)) {
        if (std::isfinite(time->count()))
            return std::max(time->count(), 0.0);
        warn(Topic::Tween, where, "a timeline's position must be finite");
    }
    const auto *text = std::get_if<QString>(&at.place);
    if (!text)
        return m_cursor;
    if (const std::optional<double> time = timeOfText(*text))
        return std::max(*time, 0.0);
    QStringList labels = m_labels.keys();
    labels.sort();
    warn(Topic::Tween, where, unknownName("label", *text, labels));
    return m_cursor;
}

std::optional<double> Sequence::timeOfText(const QString &text) const
{
    if (const std::optional<double> label = timeOfLabel(text))
        return label;
    const auto plus = [](std::optional<double> base, const QString &offset) {
        const std::optional<double> seconds = offset.isEmpty() ? 0 : parseOffset(offset);
        return base && seconds ? std::optional(*base + *seconds) : std::nullopt;
    };
    if (text.startsWith('<') || text.startsWith('>'))
        return plus(text.startsWith('<') ? m_previousStart : m_previousEnd, text.mid(1));
    if (const qsizetype sign = std::max(text.lastIndexOf(u"+="), text.lastIndexOf(u"-=")); sign >= 0)
        return plus(sign == 0 ? m_cursor : timeOfLabel(text.left(sign)), text.mid(sign));
    const std::optional<Seconds> time = parseDuration(text);
    return time ? std::optional(time->count()) : std::nullopt;
}

} // namespace waggle::detail
