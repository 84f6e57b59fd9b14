#include "tween/tween_tracks.h"

#include "tween/fast_poses.h"
#include "tween/tween_tracks_parts.h"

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

double deltaOf(const TweenTracks::Track &track)
{
    return track.extras && track.extras->shortWay ? *track.extras->shortWay : track.to - track.from;
}

double numberAt(const TweenTracks::Track &track, double share)
{
    return share == 1 ? track.to : track.from + deltaOf(track) * share;
}

/// An ease that overshoots extends the first or the last segment of the keyframes.
Quantity wideAt(const TweenTracks::Track::Extras &track, double share)
{
    if (track.keyframes.size() < 2)
        return mix(track.from, track.to, share);
    if (share == 1 || std::isnan(share))
        return track.to;
    const auto stretches = double(track.keyframes.size() - 1);
    const double stretch = std::clamp(std::floor(share * stretches), 0.0, stretches - 1);
    return mix(track.keyframes[size_t(stretch)], track.keyframes[size_t(stretch) + 1],
               share * stretches - stretch);
}

} // namespace

void checkOptions(const TweenOptions &options, Location where)
{
    checkEase(options.ease, Topic::Tween, where);
    if (durationOf(options) != options.duration.count())
        warn(Topic::Tween, where, "duration must be finite and not negative; using 0.4 s");
}

TweenTracks::Track::Track(Key name) : key(std::move(name)) {}
TweenTracks::Track::Track(Track &&) noexcept = default;
TweenTracks::Track::~Track() = default;

Value TweenTracks::Track::givenFrom() const
{
    return fromIsGiven ? Value(from) : extras ? extras->givenFrom : Value();
}

Value TweenTracks::Track::givenTo() const
{
    return toIsGiven ? Value(to) : extras ? extras->givenTo : Value();
}

TweenTracks::TweenTracks(Ref<Target> target, int index, Mode mode, const Properties &from,
                         const Properties &to, const TweenOptions &options)
    : ease(options.ease), m_mode(mode), m_restoresBindings(options.restoreBinding), m_index(index),
      m_target(std::move(target))
{
    m_list.reserve(qsizetype(std::max(from.size(), to.size())));
    for (const Properties *side : {&from, &to}) {
        for (const Property &property : *side) {
            if (isWrittenFirst(property.key))
                track(property.key);
        }
    }
    give(from, to);

    if (!options.shortest.enabled && options.arc == 0 && options.path.isEmpty() && !options.orient)
        return;
    m_shape = std::make_unique<Shape>(Shape{options.shortest, options.arc, options.path, options.orient});
    if (m_shape->curves() && m_target) {
        track("x").role = Track::Role::RouteX;
        track("y").role = Track::Role::RouteY;
        if (options.orient)
            track(m_target->angleKey()).role = Track::Role::Heading;
    }
}

TweenTracks::~TweenTracks() = default;

TweenTracks::Track &TweenTracks::track(const Key &key)
{
    const Track *found = find(key);
    return found ? m_list[found - m_list.data()] : m_list.emplace_back(key);
}

const TweenTracks::Track *TweenTracks::find(const Key &key) const
{
    const auto found =
        std::find_if(m_list.begin(), m_list.end(), [&](const Track &l) { return l.key == key; });
    return found != m_list.end() ? &*found : nullptr;
}

void TweenTracks::give(const Properties &from, const Properties &to)
{
    for (const auto &[key, value] : from) {
        Track &entry = track(key);
        entry.fromIsGiven = takePlainNumber(value, entry.from);
        if (!entry.fromIsGiven)
            ensureExtras(entry).givenFrom = value;
    }
    for (const auto &[key, value] : to) {
        Track &entry = track(key);
        entry.toIsGiven = takePlainNumber(value, entry.to);
        if (!entry.toIsGiven)
            ensureExtras(entry).givenTo = value;
    }
}

KeyList TweenTracks::ownedKeys() const
{
    KeyList keys;
    for (const Track &track : m_list) {
        if (track.owned)
            keys.append(dataOf(track.key));
    }
    return keys;
}

TweenTracks::Recipe TweenTracks::recipe() const
{
    Recipe recipe{m_mode, {}, {}, {.ease = ease, .restoreBinding = m_restoresBindings}};
    for (const Track &track : m_list) {
        const auto add = [&track](Properties &side, const Value &given) {
            if (given.content.index() != 0)
                side.push_back({track.key, given});
        };
        add(recipe.from, track.givenFrom());
        add(recipe.to, track.givenTo());
    }
    if (m_shape) {
        recipe.options.shortest = m_shape->shortest;
        recipe.options.arc = m_shape->arc;
        recipe.options.path = m_shape->path;
        recipe.options.orient = m_shape->orient;
    }
    return recipe;
}

const Route *TweenTracks::route() const
{
    return m_shape && !m_shape->route.isEmpty() ? &m_shape->route : nullptr;
}

void TweenTracks::ownAll()
{
    for (Track &track : m_list)
        track.owned = true;
}

bool TweenTracks::drop(const KeyList *keys)
{
    bool lost = !keys;
    bool left = false;
    for (Track &track : m_list) {
        if (track.owned && (!keys || keys->contains(dataOf(track.key)))) {
            track.owned = false;
            lost = true;
        }
        left = left || track.owned;
    }
    return lost && !left;
}

Quantity TweenTracks::valueAt(const Track &track, double share) const
{
    switch (track.role) {
    case Track::Role::Wide:
        return wideAt(*track.extras, share);
    case Track::Role::RouteX:
        return m_shape->route.at(share).x();
    case Track::Role::RouteY:
        return m_shape->route.at(share).y();
    case Track::Role::Heading:
        if (!m_shape->route.hasDirection())
            break;
        return m_shape->route.heading(share) * m_target->fullTurn(track.key) / (2 * std::numbers::pi);
    case Track::Role::Number:
    case Track::Role::Fixed:
        break;
    }
    return numberAt(track, share);
}

std::vector<QVariant> TweenTracks::startValues() const
{
    std::vector<QVariant> values;
    for (const Track &track : m_list)
        values.push_back(track.channel ? valueAt(track, 0).toVariant() : QVariant());
    return values;
}

void TweenTracks::write(double phase, RunGuard run) const
{
    const double share = phase <= 0 ? 0 : phase >= 1 ? 1 : EaseTable::between(ease, phase);
    for (const Track &track : m_list) {
        if (run.hasEnded())
            return;
        if (!track.owned || track.shadowed || !track.channel)
            continue;
        if (track.role == Track::Role::Number)
            track.channel.write(numberAt(track, share));
        else if (track.role == Track::Role::Fixed)
            track.channel.set(QVariant(track.extras->fixed));
        else
            track.channel.write(valueAt(track, share));
    }
}

std::optional<Vector> TweenTracks::velocity(const KeyData *key, double phase, double duration) const
{
    for (const Track &track : m_list) {
        if (dataOf(track.key) != key || !track.owned || track.shadowed || !track.channel || duration == 0)
            continue;
        // It samples just inside the ends, because at an end a `shortest` turn jumps to its exact value.
        constexpr double step = 1e-5;
        const double early = std::clamp(phase - step, step, 1 - 3 * step);
        const Quantity before = valueAt(track, ease(early));
        Vector slope = offsetBetween(before, valueAt(track, ease(early + 2 * step)));
        for (double &part : slope)
            part /= 2 * step * duration;
        return slope;
    }
    return std::nullopt;
}

bool TweenTracks::fillFastRow(FastRow &row)
{
    FieldSet fields;
    std::array<const Track *, FieldSet::capacity> tracks;
    for (const Track &track : m_list) {
        if (!track.owned || !track.channel)
            continue;
        if (track.role != Track::Role::Number || !fields.add(track.channel)
            || !std::isfinite(2 * (std::abs(track.from) + std::abs(deltaOf(track)))))
            return false;
        tracks[fields.size() - 1] = &track;
    }
    if (!fields.node() || (fields.node()->listenedTo & fields.mask()) || EaseTable::isUserCode(ease))
        return false;

    const std::optional<quint8> curve = EaseTable::indexOf(ease);
    row.ease = curve.value_or(0);
    if (curve && fields.size() <= 2) {
        // A single track is written twice, which is cheaper than asking how many there are.
        for (const int slot : {0, 1}) {
            const Track &track = *tracks[std::min(slot, fields.size() - 1)];
            row.twoFields.from[slot] = track.from;
            row.twoFields.delta[slot] = deltaOf(track);
            row.field[slot] = quint8(track.channel.field());
        }
        row.node = fields.node();
        row.mask = fields.mask();
        return true;
    }
    if (!m_fastPose)
        m_fastPose = std::make_unique<FastTweenPose>();
    m_fastPose->reset(ease);
    for (const Track *track : std::span(tracks.data(), fields.size())) {
        const bool turnsTheShortWay = deltaOf(*track) != track->to - track->from;
        m_fastPose->add(track->channel, track->from,
                        turnsTheShortWay ? track->from + deltaOf(*track) : track->to);
    }
    row.setPose(*m_fastPose);
    return true;
}

void TweenTracks::saveBindings() const
{
    for (const Track &track : m_list) {
        if (m_restoresBindings && track.channel)
            m_target->saveBinding(track.key, track.channel);
    }
}

void TweenTracks::restoreBindings() const
{
    for (const Track &track : m_list) {
        if (m_restoresBindings && track.channel && track.owned)
            m_target->restoreBinding(track.key, track.channel);
    }
}

QString TweenTracks::describe() const
{
    QStringList names;
    for (const Track &track : m_list)
        names.append(track.key.name());
    return names.join(", ") + " on " + (m_target ? m_target->describe() : "nothing");
}

} // namespace waggle::detail
