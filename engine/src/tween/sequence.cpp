#include "tween/sequence.h"

#include "time/duration_text.h"

namespace waggle::detail {

void Sequence::move(const Targets &targets, Cue::Move move, const At &at, Location where)
{
    const bool isSet = move.mode == Blend::Mode::Set;
    if (!isSet)
        checkOptions(move.options, where);
    const auto orZero = [where](Seconds time) {
        if (std::isinf(time.count()))
            warn(Topic::Tween, where, "a stagger, and the delay of a timeline's child, must be finite");
        return std::isfinite(time.count()) ? time.count() : 0;
    };
    const double start = timeOf(at, where) + std::max(orZero(move.options.delay), 0.0);
    const double duration = isSet ? 0 : durationOf(move.options);
    const double stagger = orZero(move.options.stagger);
    move.options.immediate = move.options.immediate && move.mode != Blend::Mode::To;
    const auto shared = std::make_shared<const Cue::Move>(std::move(move));

    // A negative stagger begins with the last target.
    const auto &list = TargetList::of(targets);
    const double spread = std::abs(stagger) * double(std::max<qsizetype>(list.size() - 1, 0));
    for (int i = 0; i < list.size(); ++i)
        m_cues.push_back(
            {start + stagger * i + (stagger < 0 ? spread : 0), duration, shared, list[i], i, {}, where});
    if (isSet)
        m_length = std::max(m_length, start);
    else
        advanceTo(start, start + spread + duration);
}

void Sequence::child(const Targets &targets, Cue::Move move, const At &at, Location where)
{
    if (move.options.repeat != 0 || move.options.yoyo)
        warn(Topic::Tween, where,
             "a timeline's child plays one cycle; give `repeat` and `yoyo` to the timeline");
    if (move.options.onComplete || move.options.onFinished)
        warn(Topic::Tween, where,
             "a timeline's child has no `onComplete` or `onFinished`; add a call() after it");
    this->move(targets, std::move(move), at, where);
}

void Sequence::call(std::function<void()> function, const At &at, Location where)
{
    const double start = timeOf(at, where);
    m_cues.push_back({.start = start, .call = std::move(function), .where = where});
    m_length = std::max(m_length, start);
}

void Sequence::include(const Sequence &other, const At &at, Location where)
{
    const double start = timeOf(at, where);
    for (Cue &cue : std::vector(other.m_cues)) {
        cue.start += start;
        m_cues.push_back(std::move(cue));
    }
    advanceTo(start, start + other.m_length);
}

void Sequence::wait(double seconds, Location where)
{
    if (std::isfinite(seconds) && seconds >= 0)
        advanceTo(m_previousStart, m_cursor + seconds);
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
    m_cursor = end;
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
    if (const std::optional<double> label = timeOfLabel(*text))
        return *label;
    if (*text == u"<")
        return m_previousStart;

    const int direction = text->startsWith(u"+=") ? 1 : text->startsWith(u"-=") ? -1 : 0;
    if (const std::optional<Seconds> time = parseDuration(text->mid(direction ? 2 : 0)))
        return std::max(direction ? m_cursor + direction * time->count() : time->count(), 0.0);
    QStringList labels = m_labels.keys();
    labels.sort();
    warn(Topic::Tween, where, unknownName("label", *text, labels));
    return m_cursor;
}

} // namespace waggle::detail
