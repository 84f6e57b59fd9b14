#include "tween/blend.h"

#include "tween/blend_parts.h"
#include "tween/fast_poses.h"

#include <numbers>
#include <span>

namespace waggle::detail {

namespace {

/// False, with `number` unchanged, if the value is anything else.
bool takePlainNumber(const Value &value, double &number)
{
    const auto *quantity = std::get_if<Quantity>(&value.content);
    const bool plain =
        quantity && quantity->kind == Quantity::Kind::Number && std::isfinite(quantity->parts[0]);
    if (plain)
        number = quantity->parts[0];
    return plain;
}

double deltaOf(const Blend::Lane &lane)
{
    return lane.rich && lane.rich->shortWay ? *lane.rich->shortWay : lane.to - lane.from;
}

double numberAt(const Blend::Lane &lane, double share)
{
    return share == 1 ? lane.to : lane.from + deltaOf(lane) * share;
}

/// An ease that overshoots goes on along the first or the last stretch of the keyframes.
Quantity wideAt(const Blend::Lane::Rich &lane, double share)
{
    if (lane.keyframes.size() < 2)
        return mix(lane.from, lane.to, share);
    if (share == 1 || std::isnan(share))
        return lane.to;
    const auto stretches = double(lane.keyframes.size() - 1);
    const double stretch = std::clamp(std::floor(share * stretches), 0.0, stretches - 1);
    return mix(lane.keyframes[size_t(stretch)], lane.keyframes[size_t(stretch) + 1],
               share * stretches - stretch);
}

} // namespace

void checkOptions(const TweenOptions &options, Location where)
{
    checkEase(options.ease, Topic::Tween, where);
    if (durationOf(options) != options.duration.count())
        warn(Topic::Tween, where, "duration must be finite and not negative; using 0.4 s");
}

Blend::Lane::Lane(Key name) : key(std::move(name)) {}
Blend::Lane::Lane(Lane &&) noexcept = default;
Blend::Lane::~Lane() = default;

Value Blend::Lane::givenFrom() const
{
    return fromIsGiven ? Value(from) : rich ? rich->givenFrom : Value();
}

Value Blend::Lane::givenTo() const
{
    return toIsGiven ? Value(to) : rich ? rich->givenTo : Value();
}

Blend::Blend(Ref<Target> target, int index, Mode mode, const Properties &from, const Properties &to,
             const TweenOptions &options)
    : ease(options.ease), m_mode(mode), m_restoresBindings(options.restoreBinding), m_index(index),
      m_target(std::move(target))
{
    m_lanes.reserve(qsizetype(std::max(from.size(), to.size())));
    for (const Properties *side : {&from, &to}) {
        for (const Property &property : *side) {
            if (isWrittenFirst(property.key))
                lane(property.key);
        }
    }
    give(from, to);

    if (!options.shortest.enabled && options.arc == 0 && options.path.isEmpty() && !options.orient)
        return;
    m_shape = std::make_unique<Shape>(Shape{options.shortest, options.arc, options.path, options.orient});
    if (m_shape->curves() && m_target) {
        lane("x").role = Lane::Role::RouteX;
        lane("y").role = Lane::Role::RouteY;
        if (options.orient)
            lane(m_target->angleKey()).role = Lane::Role::Heading;
    }
}

Blend::~Blend() = default;

Blend::Lane &Blend::lane(const Key &key)
{
    const Lane *found = find(key);
    return found ? m_lanes[found - m_lanes.data()] : m_lanes.emplace_back(key);
}

const Blend::Lane *Blend::find(const Key &key) const
{
    const auto found =
        std::find_if(m_lanes.begin(), m_lanes.end(), [&](const Lane &l) { return l.key == key; });
    return found != m_lanes.end() ? &*found : nullptr;
}

void Blend::give(const Properties &from, const Properties &to)
{
    for (const auto &[key, value] : from) {
        Lane &entry = lane(key);
        entry.fromIsGiven = takePlainNumber(value, entry.from);
        if (!entry.fromIsGiven)
            richOf(entry).givenFrom = value;
    }
    for (const auto &[key, value] : to) {
        Lane &entry = lane(key);
        entry.toIsGiven = takePlainNumber(value, entry.to);
        if (!entry.toIsGiven)
            richOf(entry).givenTo = value;
    }
}

KeyList Blend::ownedKeys() const
{
    KeyList keys;
    for (const Lane &lane : m_lanes) {
        if (lane.owned)
            keys.append(dataOf(lane.key));
    }
    return keys;
}

Blend::Recipe Blend::recipe() const
{
    Recipe recipe{m_mode, {}, {}, {.ease = ease, .restoreBinding = m_restoresBindings}};
    for (const Lane &lane : m_lanes) {
        const auto add = [&lane](Properties &side, const Value &given) {
            if (given.content.index() != 0)
                side.push_back({lane.key, given});
        };
        add(recipe.from, lane.givenFrom());
        add(recipe.to, lane.givenTo());
    }
    if (m_shape) {
        recipe.options.shortest = m_shape->shortest;
        recipe.options.arc = m_shape->arc;
        recipe.options.path = m_shape->path;
        recipe.options.orient = m_shape->orient;
    }
    return recipe;
}

const Route *Blend::route() const
{
    return m_shape && !m_shape->route.isEmpty() ? &m_shape->route : nullptr;
}

void Blend::ownAll()
{
    for (Lane &lane : m_lanes)
        lane.owned = true;
}

bool Blend::drop(const KeyList *keys)
{
    bool lost = !keys;
    bool left = false;
    for (Lane &lane : m_lanes) {
        if (lane.owned && (!keys || keys->contains(dataOf(lane.key)))) {
            lane.owned = false;
            lost = true;
        }
        left = left || lane.owned;
    }
    return lost && !left;
}

Quantity Blend::valueAt(const Lane &lane, double share) const
{
    switch (lane.role) {
    case Lane::Role::Wide:
        return wideAt(*lane.rich, share);
    case Lane::Role::RouteX:
        return m_shape->route.at(share).x();
    case Lane::Role::RouteY:
        return m_shape->route.at(share).y();
    case Lane::Role::Heading:
        if (!m_shape->route.hasDirection())
            break;
        return m_shape->route.heading(share) * m_target->fullTurn(lane.key) / (2 * std::numbers::pi);
    case Lane::Role::Number:
    case Lane::Role::Fixed:
        break;
    }
    return numberAt(lane, share);
}

std::vector<QVariant> Blend::startValues() const
{
    std::vector<QVariant> values;
    for (const Lane &lane : m_lanes)
        values.push_back(lane.channel ? valueAt(lane, 0).toVariant() : QVariant());
    return values;
}

void Blend::write(double phase, RunGuard run) const
{
    const double share = phase <= 0 ? 0 : phase >= 1 ? 1 : EaseTable::between(ease, phase);
    for (const Lane &lane : m_lanes) {
        if (run.hasEnded())
            return;
        if (!lane.owned || lane.shadowed || !lane.channel)
            continue;
        if (lane.role == Lane::Role::Number)
            lane.channel.write(numberAt(lane, share));
        else if (lane.role == Lane::Role::Fixed)
            lane.channel.set(QVariant(lane.rich->fixed));
        else
            lane.channel.write(valueAt(lane, share));
    }
}

std::optional<Vector> Blend::velocity(const KeyData *key, double phase, double duration) const
{
    for (const Lane &lane : m_lanes) {
        if (dataOf(lane.key) != key || !lane.owned || lane.shadowed || !lane.channel || duration == 0)
            continue;
        // Just short of the ends, where a turn the short way jumps to its exact value.
        constexpr double step = 1e-5;
        const double early = std::clamp(phase - step, step, 1 - 3 * step);
        const Quantity before = valueAt(lane, ease(early));
        Vector slope = offsetBetween(before, valueAt(lane, ease(early + 2 * step)));
        for (double &part : slope)
            part /= 2 * step * duration;
        return slope;
    }
    return std::nullopt;
}

bool Blend::fillFastRow(FastRow &row)
{
    FieldSet fields;
    std::array<const Lane *, FieldSet::capacity> lanes; // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (const Lane &lane : m_lanes) {
        if (!lane.owned || !lane.channel)
            continue;
        if (lane.role != Lane::Role::Number || !fields.add(lane.channel)
            || !std::isfinite(2 * (std::abs(lane.from) + std::abs(deltaOf(lane)))))
            return false;
        lanes[fields.size() - 1] = &lane;
    }
    if (!fields.node() || (fields.node()->listenedTo & fields.mask()) || EaseTable::isUserCode(ease))
        return false;

    const std::optional<quint8> curve = EaseTable::indexOf(ease);
    row.ease = curve.value_or(0);
    if (curve && fields.size() <= 2) {
        // A single lane is written twice, which is cheaper than asking how many there are.
        for (const int slot : {0, 1}) {
            const Lane &lane = *lanes[std::min(slot, fields.size() - 1)];
            row.twoFields.from[slot] = lane.from;
            row.twoFields.delta[slot] = deltaOf(lane);
            row.field[slot] = quint8(lane.channel.field());
        }
        row.node = fields.node();
        row.mask = fields.mask();
        return true;
    }
    if (!m_fastPose)
        m_fastPose = std::make_unique<FastTweenPose>();
    m_fastPose->reset(ease);
    for (const Lane *lane : std::span(lanes.data(), fields.size())) {
        const bool turnsTheShortWay = deltaOf(*lane) != lane->to - lane->from;
        m_fastPose->add(lane->channel, lane->from, turnsTheShortWay ? lane->from + deltaOf(*lane) : lane->to);
    }
    row.setPose(*m_fastPose);
    return true;
}

void Blend::saveBindings() const
{
    for (const Lane &lane : m_lanes) {
        if (m_restoresBindings && lane.channel)
            m_target->saveBinding(lane.key, lane.channel);
    }
}

void Blend::restoreBindings() const
{
    for (const Lane &lane : m_lanes) {
        if (m_restoresBindings && lane.channel && lane.owned)
            m_target->restoreBinding(lane.key, lane.channel);
    }
}

QString Blend::describe() const
{
    QStringList names;
    for (const Lane &lane : m_lanes)
        names.append(lane.key.name());
    return names.join(", ") + " on " + (m_target ? m_target->describe() : "nothing");
}

} // namespace waggle::detail
