// How a Blend finds the ends of its lanes.

#include "property/bound_property.h"
#include "tween/blend_parts.h"
#include "tween/short_way.h"

namespace waggle::detail {

void Blend::capture(Location where)
{
    if (std::exchange(m_captured, true) || !m_target)
        return;
    for (Lane &lane : m_lanes)
        captureLane(lane, where);
    if (m_shape && m_shape->curves())
        captureRoute();
}

void Blend::captureLane(Lane &lane, Location where)
{
    const BoundProperty property(*m_target, lane.key, Topic::Tween, where, m_index);
    lane.channel = {};
    if (!property.channel)
        return;
    if (m_mode != Mode::Set)
        return resolveEnds(lane, property, property.channel.read());
    lane.role = Lane::Role::Fixed;
    richOf(lane).fixed = property.any(lane.givenTo());
    lane.channel = lane.rich->fixed.isValid() ? property.channel : Channel();
}

/// Leaves the lane without its channel if nothing that was given can be used.
void Blend::resolveEnds(Lane &lane, const BoundProperty &property, const Quantity &current)
{
    if (lane.rich) {
        lane.rich->captured = current;
        lane.rich->keyframes.clear();
    }
    const Value start = property.evaluate(lane.givenFrom());
    const Value end = property.evaluate(lane.givenTo());
    const bool routed = lane.role >= Lane::Role::RouteX;
    if (isKeyframes(start) || isKeyframes(end)) {
        if (!routed)
            return resolveKeyframes(lane, property, start, end);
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

    lane.channel = property.channel;
    if (to.kind != Quantity::Kind::Number && !routed) {
        lane.role = Lane::Role::Wide;
        richOf(lane).from = from;
        lane.rich->to = to;
        return;
    }
    lane.role = routed ? lane.role : Lane::Role::Number;
    lane.from = from.parts[0];
    lane.to = to.parts[0];
    if (m_shape && m_shape->shortest.enabled)
        richOf(lane).shortWay =
            wayBetween(lane.from, lane.to, m_shape->shortest, *m_target, lane.key, m_lanes);
}

/// The keyframes of `from`, then those of `to`, or for a `from` tween the current value.
void Blend::resolveKeyframes(Lane &lane, const BoundProperty &property, const Value &from, const Value &to)
{
    const Quantity current = lane.rich->captured;
    std::vector<Quantity> keyframes;
    for (const Value *side : {&from, &to}) {
        if (side->content.index() != 0)
            property.appendKeyframes(keyframes, *side, current);
    }
    if (keyframes.empty())
        return;
    if (m_mode == Mode::From)
        keyframes.push_back(BoundProperty::startFor(current, keyframes.front()));
    lane.channel = property.channel;
    lane.role = Lane::Role::Wide;
    lane.rich->from = keyframes.front();
    lane.rich->to = keyframes.back();
    const bool turns = m_shape && m_shape->shortest.enabled && lane.rich->to.kind == Quantity::Kind::Number;
    for (size_t i = 1; turns && i < keyframes.size(); ++i) {
        const double previous = keyframes[i - 1].parts[0];
        keyframes[i] =
            previous
            + wayBetween(previous, keyframes[i].parts[0], m_shape->shortest, *m_target, lane.key, m_lanes);
    }
    lane.rich->keyframes = std::move(keyframes);
}

void Blend::writeCaptured() const
{
    for (const Lane &lane : m_lanes) {
        if (m_mode == Mode::From && m_captured && lane.owned && lane.channel)
            lane.channel.write(capturedValue(lane));
    }
}

/// A lane of plain numbers has no room for it, but has it at the end that was not given, if there is one.
Quantity Blend::capturedValue(const Lane &lane) const
{
    if (lane.fromIsGiven != lane.toIsGiven && lane.role != Lane::Role::Wide && m_mode != Mode::FromTo)
        return lane.fromIsGiven ? lane.to : lane.from;
    return lane.rich ? lane.rich->captured : Quantity(lane.from);
}

bool Blend::fits(const Properties &from, const Properties &to) const
{
    const auto sameKeys = [this](const Properties &side, Value (Lane::*given)() const) {
        const auto isGiven = [given](const Lane &lane) { return (lane.*given)().content.index() != 0; };
        return std::count_if(m_lanes.begin(), m_lanes.end(), isGiven) == qsizetype(side.size())
               && std::all_of(side.begin(), side.end(), [&](const Property &property) {
                      const Lane *lane = find(property.key);
                      return lane && isGiven(*lane);
                  });
    };
    return sameKeys(from, &Lane::givenFrom) && sameKeys(to, &Lane::givenTo);
}

void Blend::setEnds(const Properties &from, const Properties &to, Location where)
{
    QVarLengthArray<Quantity, 2> captured;
    for (const Lane &lane : m_lanes)
        captured.append(capturedValue(lane));
    give(from, to);
    if (!m_captured || !m_target)
        return;
    for (qsizetype i = 0; i < m_lanes.size(); ++i) {
        if (const Channel channel = std::exchange(m_lanes[i].channel, {}))
            resolveEnds(m_lanes[i], {*m_target, m_lanes[i].key, channel, Topic::Tween, where, m_index},
                        captured[i]);
        else
            captureLane(m_lanes[i], where);
    }
    if (m_shape && m_shape->curves())
        captureRoute();
}

bool Blend::goesToOneNumber() const
{
    if (m_mode != Mode::To || m_lanes.size() != 1 || !m_captured || m_restoresBindings)
        return false;
    const Lane &only = m_lanes.front();
    return only.owned && only.channel && only.toIsGiven && only.role == Lane::Role::Number;
}

void Blend::restartToward(double end, Location where)
{
    Lane &only = m_lanes.front();
    only.to = end;
    const Channel channel = only.channel;
    resolveEnds(only, {*m_target, only.key, channel, Topic::Tween, where, m_index}, channel.read());
}

bool Blend::isSameFromAs(const Blend &other) const
{
    const auto start = [](const Lane &lane) {
        return lane.role == Lane::Role::Wide ? lane.rich->from : Quantity(lane.from);
    };
    // A relative start such as "+=24" is the same by its text, since it was counted from another value.
    const auto startsAlike = [&](const Lane &mine) {
        const Lane *theirs = other.find(mine.key);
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
           && m_lanes.size() == other.m_lanes.size()
           && std::all_of(m_lanes.begin(), m_lanes.end(), startsAlike);
}

void Blend::takeEndsOf(const Blend &sameFrom)
{
    for (Lane &lane : m_lanes) {
        const Lane &first = *sameFrom.find(lane.key);
        lane.from = first.from;
        lane.to = first.to;
        if (lane.rich && first.rich) {
            lane.rich->from = first.rich->from;
            lane.rich->to = first.rich->to;
            lane.rich->keyframes = first.rich->keyframes;
            lane.rich->captured = first.rich->captured;
        }
        if (lane.rich && lane.rich->shortWay)
            lane.rich->shortWay =
                wayBetween(lane.from, lane.to, m_shape->shortest, *m_target, lane.key, m_lanes);
    }
    if (m_shape && m_shape->curves())
        captureRoute();
}

void Blend::captureRoute()
{
    const Lane &x = lane("x");
    const Lane &y = lane("y");
    const QPointF from(x.from, y.from);
    const QPointF to(x.to, y.to);
    if (m_shape->path.isEmpty()) {
        m_shape->route = Route::arc(from, to, std::isfinite(m_shape->arc) ? m_shape->arc : 0);
        return;
    }
    QList<QPointF> points = m_shape->path;
    points.removeIf([](QPointF p) { return !isFinite(p); });
    points.prepend(from);
    const auto hasEnd = [](const Lane &l) { return l.givenTo().content.index() != 0; };
    if (m_mode == Mode::From || hasEnd(x) || hasEnd(y))
        points.append(to);
    m_shape->route = Route::through(points);
}

} // namespace waggle::detail
