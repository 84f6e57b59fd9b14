// How a TweenTracks finds the ends of its tracks.

#include "property/bound_property.h"
#include "tween/shortest_turn.h"
#include "tween/tween_tracks_parts.h"

namespace waggle::detail {

void TweenTracks::capture(Location where)
{
    if (std::exchange(m_captured, true) || !m_target)
        return;
    for (Track &track : m_list)
        captureTrack(track, where);
    if (m_shape && m_shape->curves())
        captureRoute();
}

void TweenTracks::captureTrack(Track &track, Location where)
{
    const BoundProperty property(*m_target, track.key, Topic::Tween, where, m_index);
    track.channel = {};
    if (!property.channel)
        return;
    if (m_mode != Mode::Set)
        return resolveEnds(track, property, property.channel.read());
    track.role = Track::Role::Fixed;
    ensureExtras(track).fixed = property.any(track.givenTo());
    track.channel = track.extras->fixed.isValid() ? property.channel : Channel();
}

/// Leaves the track without its channel if nothing that was given can be used.
void TweenTracks::resolveEnds(Track &track, const BoundProperty &property, const Quantity &current)
{
    if (track.extras) {
        track.extras->captured = current;
        track.extras->keyframes.clear();
    }
    const Value start = property.evaluate(track.givenFrom());
    const Value end = property.evaluate(track.givenTo());
    const bool routed = track.role >= Track::Role::RouteX;
    if (isKeyframes(start) || isKeyframes(end)) {
        if (!routed)
            return resolveKeyframes(track, property, start, end);
        warn(Topic::Tween, property.where,
             "under `arc`, `path` or `orient` only the last keyframe of x and y counts");
    }
    const auto resolve = [&](const Value &given, const Quantity &base) {
        return given.content.index() != 0 ? property.quantity(given, base) : std::nullopt;
    };
    const std::optional<Quantity> givenFrom = resolve(start, current);
    const std::optional<Quantity> givenTo = resolve(end, givenFrom.value_or(current));
    if (!givenFrom && !givenTo && !routed)
        return;
    const Quantity given = givenTo.value_or(givenFrom.value_or(current));
    const Quantity from = BoundProperty::startFor(givenFrom.value_or(current), given);
    const Quantity to =
        givenTo.value_or(m_mode == Mode::From ? BoundProperty::startFor(current, given) : from);

    track.channel = property.channel;
    if (to.kind != Quantity::Kind::Number && !routed) {
        track.role = Track::Role::Wide;
        ensureExtras(track).from = from;
        track.extras->to = to;
        return;
    }
    track.role = routed ? track.role : Track::Role::Number;
    track.from = from.parts[0];
    track.to = to.parts[0];
    if (m_shape && m_shape->shortest.enabled)
        ensureExtras(track).shortWay =
            signedDistance(track.from, track.to, m_shape->shortest, *m_target, track.key, m_list);
}

/// The track gets the keyframes of `from`, followed by those of `to`, or for a `from` tween by the current
/// value.
void TweenTracks::resolveKeyframes(Track &track, const BoundProperty &property, const Value &from,
                                   const Value &to)
{
    const Quantity current = track.extras->captured;
    std::vector<Quantity> keyframes;
    for (const Value *side : {&from, &to}) {
        if (side->content.index() != 0)
            property.appendKeyframes(keyframes, *side, current);
    }
    if (keyframes.empty())
        return;
    if (m_mode == Mode::From)
        keyframes.push_back(BoundProperty::startFor(current, keyframes.front()));
    track.channel = property.channel;
    track.role = Track::Role::Wide;
    track.extras->from = keyframes.front();
    track.extras->to = keyframes.back();
    const bool turns =
        m_shape && m_shape->shortest.enabled && track.extras->to.kind == Quantity::Kind::Number;
    for (size_t i = 1; turns && i < keyframes.size(); ++i) {
        const double previous = keyframes[i - 1].parts[0];
        keyframes[i] = previous
                       + signedDistance(previous, keyframes[i].parts[0], m_shape->shortest, *m_target,
                                        track.key, m_list);
    }
    track.extras->keyframes = std::move(keyframes);
}

void TweenTracks::writeCaptured() const
{
    for (const Track &track : m_list) {
        if (m_mode == Mode::From && m_captured && track.owned && track.channel)
            track.channel.write(capturedValue(track));
    }
}

/// A track of plain numbers does not store the captured value separately. If one of its ends was not given,
/// that end is the captured value.
Quantity TweenTracks::capturedValue(const Track &track) const
{
    if (track.fromIsGiven != track.toIsGiven && track.role != Track::Role::Wide && m_mode != Mode::FromTo)
        return track.fromIsGiven ? track.to : track.from;
    return track.extras ? track.extras->captured : Quantity(track.from);
}

bool TweenTracks::fits(const Properties &from, const Properties &to) const
{
    const auto sameKeys = [this](const Properties &side, Value (Track::*given)() const) {
        const auto isGiven = [given](const Track &track) { return (track.*given)().content.index() != 0; };
        return std::count_if(m_list.begin(), m_list.end(), isGiven) == qsizetype(side.size())
               && std::all_of(side.begin(), side.end(), [&](const Property &property) {
                      const Track *track = find(property.key);
                      return track && isGiven(*track);
                  });
    };
    return sameKeys(from, &Track::givenFrom) && sameKeys(to, &Track::givenTo);
}

void TweenTracks::setEnds(const Properties &from, const Properties &to, Location where)
{
    QVarLengthArray<Quantity, 2> captured;
    for (const Track &track : m_list)
        captured.append(capturedValue(track));
    give(from, to);
    if (!m_captured || !m_target)
        return;
    for (qsizetype i = 0; i < m_list.size(); ++i) {
        if (const Channel channel = std::exchange(m_list[i].channel, {}))
            resolveEnds(m_list[i], {*m_target, m_list[i].key, channel, Topic::Tween, where, m_index},
                        captured[i]);
        else
            captureTrack(m_list[i], where);
    }
    if (m_shape && m_shape->curves())
        captureRoute();
}

bool TweenTracks::goesToOneNumber() const
{
    if (m_mode != Mode::To || m_list.size() != 1 || !m_captured || m_restoresBindings)
        return false;
    const Track &only = m_list.front();
    return only.owned && only.channel && only.toIsGiven && only.role == Track::Role::Number;
}

void TweenTracks::restartToward(double end, Location where)
{
    Track &only = m_list.front();
    only.to = end;
    const Channel channel = only.channel;
    resolveEnds(only, {*m_target, only.key, channel, Topic::Tween, where, m_index}, channel.read());
}

bool TweenTracks::isSameFromAs(const TweenTracks &other) const
{
    const auto start = [](const Track &track) {
        return track.role == Track::Role::Wide ? track.extras->from : Quantity(track.from);
    };
    // Relative starts such as "+=24" are compared by their text, since each was counted from a different
    // value.
    const auto startsAlike = [&](const Track &mine) {
        const Track *theirs = other.find(mine.key);
        if (!mine.owned || !theirs || theirs->role != mine.role
            || bool(theirs->channel) != bool(mine.channel))
            return false;
        const Value a = mine.givenFrom();
        const Value b = theirs->givenFrom();
        const auto *text = std::get_if<QString>(&a.content);
        const auto *otherText = std::get_if<QString>(&b.content);
        const bool neitherIsGiven = a.content.index() == 0 && b.content.index() == 0;
        return neitherIsGiven || (text && otherText ? *text == *otherText : start(mine) == start(*theirs));
    };
    return m_mode == Mode::From && other.m_mode == Mode::From && m_captured
           && m_list.size() == other.m_list.size() && std::all_of(m_list.begin(), m_list.end(), startsAlike);
}

void TweenTracks::takeEndsOf(const TweenTracks &sameFrom)
{
    for (Track &track : m_list) {
        const Track &first = *sameFrom.find(track.key);
        track.from = first.from;
        track.to = first.to;
        if (track.extras && first.extras) {
            track.extras->from = first.extras->from;
            track.extras->to = first.extras->to;
            track.extras->keyframes = first.extras->keyframes;
            track.extras->captured = first.extras->captured;
        }
        if (track.extras && track.extras->shortWay)
            track.extras->shortWay =
                signedDistance(track.from, track.to, m_shape->shortest, *m_target, track.key, m_list);
    }
    if (m_shape && m_shape->curves())
        captureRoute();
}

void TweenTracks::captureRoute()
{
    const Track &x = track("x");
    const Track &y = track("y");
    const QPointF from(x.from, y.from);
    const QPointF to(x.to, y.to);
    if (m_shape->path.isEmpty()) {
        m_shape->route = Route::arc(from, to, std::isfinite(m_shape->arc) ? m_shape->arc : 0);
        return;
    }
    QList<QPointF> points = m_shape->path;
    points.removeIf([](QPointF p) { return !isFinite(p); });
    points.prepend(from);
    const auto hasEnd = [](const Track &l) { return l.givenTo().content.index() != 0; };
    if (m_mode == Mode::From || hasEnd(x) || hasEnd(y))
        points.append(to);
    m_shape->route = Route::through(points);
}

} // namespace waggle::detail
