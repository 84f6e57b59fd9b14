#include "tween/spring_motion.h"

#include "property/bound_property.h"
#include "tween/clock_data.h"
#include "tween/shortest_turn.h"

#include <numbers>

namespace waggle::detail {
namespace {

qsizetype countTargets(const Targets &targets)
{
    const auto &list = TargetList::of(targets);
    return std::count_if(list.begin(), list.end(), [](const Ref<Target> &target) { return bool(target); });
}

} // namespace

SpringMotion::SpringMotion(const Targets &targets, const Properties &goals, const SpringOptions &options,
                           Location where)
    : Motion(where), m_entries(countTargets(targets)), m_velocity(options.velocity),
      m_velocities(options.velocities), m_shortest(options.shortest),
      m_restoresBindings(options.restoreBinding)
{
    auto entry = m_entries.begin();
    for (int index = 0; const Ref<Target> &target : TargetList::of(targets)) {
        if (target) {
            entry->target = target;
            entry++->index = index;
        }
        ++index;
    }
    for (size_t i = 0; i < m_entries.size() && m_entries.size() > 1; ++i)
        m_indices.insert(&m_entries[i].target->identity(), i);
    configure(options);
    retune(options.response.count(), options.bounce);
    setGoals(goals);
}

Oscillator springOscillator(double response, double bounce, Location where)
{
    const SpringOptions defaults;
    if (!(std::isfinite(response) && response > 0)) {
        warn(Topic::Tween, where, "a spring's response must be a positive time; using 0.4 s");
        response = defaults.response.count();
    }
    if (!(bounce >= -1 && bounce < 1)) {
        warn(Topic::Tween, where, "a spring's bounce must be from -1 to below 1; using 0");
        bounce = defaults.bounce;
    }
    return {2 * std::numbers::pi / response, 1 - bounce};
}

void SpringMotion::retune(double response, double bounce)
{
    rebase();
    m_oscillator = springOscillator(response, bounce, where);
    head().duration = m_oscillator.restTime();
}

void SpringMotion::setGoals(const Properties &goals)
{
    for (TargetTracks &entry : m_entries) {
        for (const Property &goal : goals) {
            auto found = std::find_if(entry.tracks.begin(), entry.tracks.end(),
                                      [&](const Track &track) { return track.key == goal.key; });
            if (found == entry.tracks.end())
                found = entry.tracks.insert(isWrittenFirst(goal.key) ? entry.tracks.begin() : found,
                                            Track{goal.key, {}});
            Track &track = *found;
            track.given = goal.value;
            track.owned = true;
            track.hasGoal = false;
        }
    }
}

/// A spring that is told the same goal again and again must still come to rest.
bool SpringMotion::alreadyHeadsFor(const Properties &goals) const
{
    return std::all_of(m_entries.begin(), m_entries.end(), [&](const TargetTracks &entry) {
        return std::all_of(goals.begin(), goals.end(), [&](const Property &goal) {
            const auto *wanted = std::get_if<Quantity>(&goal.value.content);
            return std::any_of(entry.tracks.begin(), entry.tracks.end(), [&](const Track &track) {
                return track.key == goal.key && track.isMoving && wanted && *wanted == track.goal;
            });
        });
    });
}

void SpringMotion::retarget(const Properties &goals)
{
    const Ref<Motion> keep(this);
    const bool live = state() == State::Running || state() == State::Paused;
    if (live && alreadyHeadsFor(goals))
        return;
    if (!live) {
        // It gives up the keys that have come to rest, or that another motion has taken.
        for (TargetTracks &entry : m_entries) {
            for (Track &track : entry.tracks)
                track.owned = false;
        }
    }
    setGoals(goals);
    if (!live) {
        m_retargeted = true;
        start();
    } else if (m_begun) {
        wake();
        interrupt();
        rebase();
        begin();
        cancelWaitingOnTargets();
    }
}

/// Makes the current position and velocity the spring's starting point.
void SpringMotion::rebase()
{
    const Oscillator::Propagator step = m_oscillator.after(std::exchange(head().elapsed, 0));
    for (TargetTracks &entry : m_entries) {
        for (Track &track : entry.tracks) {
            const Vector offset = std::exchange(track.offset, step.offset(track.offset, track.velocity));
            track.velocity = step.velocity(offset, track.velocity);
        }
    }
}

void SpringMotion::prepare()
{
    const bool ownsAll = !std::exchange(m_retargeted, false);
    for (TargetTracks &entry : m_entries) {
        for (Track &track : entry.tracks) {
            track.owned = track.owned || ownsAll;
            track.isMoving = track.hasGoal = false;
        }
    }
    cancelWaitingOnTargets();
}

void SpringMotion::cancelWaitingOnTargets()
{
    for (size_t i = 0; m_cancelsWaiting && i < m_entries.size(); ++i) {
        KeyList keys;
        for (const Track &track : m_entries[i].tracks) {
            if (track.owned)
                keys.append(dataOf(track.key));
        }
        cancelWaiting(*m_entries[i].target, keys);
    }
}

void SpringMotion::begin()
{
    const RunGuard run = guardRun();
    constexpr Vector still{};
    bool moves = false;
    for (TargetTracks &entry : m_entries) {
        KeyList keys;
        for (size_t i = 0; i < entry.tracks.size() && run.goesOn(); ++i) {
            Track &track = entry.tracks[i];
            if (track.owned && !track.hasGoal)
                resolveGoal(entry, track);
            if (track.isMoving)
                keys.append(dataOf(track.key));
            moves = moves || (track.isMoving && (track.offset != still || track.velocity != still));
        }
        if (run.hasEnded())
            return;
        if (m_overwrite)
            overwriteOthers(*entry.target, keys);
    }
    if (run.hasEnded())
        return;
    m_velocity.reset();
    m_velocities.clear();
    head().duration = moves ? m_oscillator.restTime() : 0;
}

void SpringMotion::resolveGoal(TargetTracks &entry, Track &track)
{
    if (!std::exchange(track.resolved, true))
        track.channel = entry.target->open(track.key, Topic::Tween, where);
    if (!track.channel)
        return;
    const Quantity current = track.isMoving ? displaced(track.goal, track.offset) : track.channel.read();
    const BoundProperty property(*entry.target, track.key, track.channel, Topic::Tween, where, entry.index);
    const std::optional<BoundProperty::Way> way = property.wayTo(Value(track.given), current);
    track.hasGoal = true;
    if (!way)
        return;

    const Quantity &goal = way->goal;
    if (!track.isMoving || goal.kind != current.kind) {
        track.goal = way->start;
        track.offset = {};
        track.velocity = startingVelocity(entry, track);
        if (m_restoresBindings)
            entry.target->saveBinding(track.key, track.channel);
    }
    const double start = track.goal.parts[0] + track.offset[0];
    changeOrigin(track.goal, goal, track.offset, track.velocity);
    track.goal = goal;
    track.isMoving = true;
    if (goal.kind == Quantity::Kind::Number)
        track.offset[0] =
            -signedDistance(start, goal.parts[0], m_shortest, *entry.target, track.key, entry.tracks);
}

/// Returns the velocity that the options give, or else that of the motion which it takes the key from.
Vector SpringMotion::startingVelocity(TargetTracks &entry, const Track &track) const
{
    for (const auto &[key, value] : m_velocities) {
        const auto *given = std::get_if<Quantity>(&value.content);
        if (key == track.key && given && isFinite(*given))
            return given->parts;
    }
    if (m_velocity && std::isfinite(*m_velocity) && track.channel.read().kind == Quantity::Kind::Number)
        return {*m_velocity};
    if (!clock() || !m_overwrite || timeScale() <= 0)
        return {};
    Vector inherited = clock()->velocityOf(*entry.target, track.key, this).value_or(Vector());
    for (double &part : inherited)
        part /= timeScale();
    return inherited;
}

void SpringMotion::show(bool)
{
    const RunGuard run = guardRun();
    const Playhead &now = head();
    const bool atRest = now.phase() == 1;
    const Oscillator::Propagator step = m_oscillator.after(now.position());
    for (const TargetTracks &entry : m_entries) {
        for (size_t n = 0; n < entry.tracks.size() && run.goesOn(); ++n) {
            const Track &track = entry.tracks[n];
            if (!track.isMoving)
                continue;
            track.channel.write(atRest ? Quantity(track.goal)
                                       : displaced(track.goal, step.offset(track.offset, track.velocity)));
        }
    }
}

void SpringMotion::conclude(EndReason)
{
    for (const TargetTracks &entry : m_entries) {
        for (size_t n = 0; m_restoresBindings && n < entry.tracks.size(); ++n) {
            if (entry.tracks[n].isMoving)
                entry.target->restoreBinding(entry.tracks[n].key, entry.tracks[n].channel);
        }
    }
}

QVarLengthArray<size_t, 1> SpringMotion::entriesOf(const Target &identity) const
{
    if (m_entries.size() == 1 && &m_entries[0].target->identity() == &identity)
        return {0};
    const auto [first, last] = m_indices.equal_range(&identity);
    return {first, last};
}

/// The search continues from where it last stopped. Otherwise losing n targets one by one would take n
/// squared steps.
bool SpringMotion::ownsAnything()
{
    for (size_t tried = 0; tried < m_entries.size(); ++tried) {
        const std::deque<Track> &tracks = m_entries[m_lastOwner].tracks;
        if (std::any_of(tracks.begin(), tracks.end(), std::mem_fn(&Track::owned)))
            return true;
        m_lastOwner = (m_lastOwner + 1) % m_entries.size();
    }
    return false;
}

bool SpringMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    if (how != Taking::Kill && m_begun != (how == Taking::Overwrite))
        return false;
    bool lost = false;
    for (const size_t entry : entriesOf(identity)) {
        if (!keys && m_entries.size() == 1)
            return true;
        for (Track &track : m_entries[entry].tracks) {
            if (track.owned && (!keys || keys->contains(dataOf(track.key)))) {
                track.owned = track.isMoving = false;
                lost = true;
            }
        }
    }
    return lost && !ownsAnything();
}

void SpringMotion::updateClaims()
{
    for (TargetTracks &entry : m_entries)
        entry.claim.update(*this, *entry.target);
}

bool SpringMotion::fillFastRow(FastRow &row)
{
    if (m_entries.size() != 1 || row.backward || row.duration != m_oscillator.restTime())
        return false;
    const std::deque<Track> &tracks = m_entries[0].tracks;
    FieldSet fields;
    const auto isField = [&fields](const Track &track) {
        return !track.isMoving || fields.add(track.channel);
    };
    if (!std::ranges::all_of(tracks, isField) || !fields.node()
        || (fields.node()->listenedTo & fields.mask()))
        return false;

    if (!m_fastPose)
        m_fastPose = std::make_unique<FastSpringPose>();
    m_fastPose->reset();
    const Oscillator::Propagator sinceLaunch = m_oscillator.solve(row.elapsed);
    for (const Track &track : tracks) {
        if (track.isMoving)
            m_fastPose->add(track.channel, track.goal.parts[0], track.offset[0], track.velocity[0],
                            sinceLaunch, m_oscillator);
    }
    row.setPose(*m_fastPose, &m_oscillator);
    return true;
}

bool SpringMotion::targetDied()
{
    while (m_firstAlive < m_entries.size() && !m_entries[m_firstAlive].target->alive())
        ++m_firstAlive;
    return !m_entries.empty() && m_firstAlive == m_entries.size();
}

std::optional<Vector> SpringMotion::velocity(Target &identity, const KeyData *key) const
{
    const Oscillator::Propagator step = m_oscillator.after(playhead().position());
    for (const size_t entry : entriesOf(identity)) {
        for (const Track &track : m_entries[entry].tracks) {
            if (!track.isMoving || (key && dataOf(track.key) != key))
                continue;
            return velocityAt(track.goal.kind, step.offset(track.offset, track.velocity),
                              step.velocity(track.offset, track.velocity));
        }
    }
    return std::nullopt;
}

double SpringMotion::speed(const KeyData *key) const
{
    if (m_entries.empty() || (state() != State::Running && state() != State::Paused))
        return 0;
    return velocity(m_entries[0].target->identity(), key).value_or(Vector())[0];
}

std::optional<Key> SpringMotion::firstKey() const
{
    return m_entries.empty() || m_entries[0].tracks.empty() ? std::nullopt
                                                            : std::optional(m_entries[0].tracks[0].key);
}

std::vector<Motion::Holding> SpringMotion::holdings() const
{
    std::vector<Holding> all;
    for (const TargetTracks &entry : m_entries) {
        Holding &holding = all.emplace_back(Holding{entry.target, {}});
        for (const Track &track : entry.tracks) {
            if (track.isMoving)
                holding.keys.append(dataOf(track.key));
        }
    }
    return all;
}

KeyList SpringMotion::writes(Target &identity) const
{
    KeyList keys;
    for (const size_t entry : entriesOf(identity)) {
        for (const Track &track : m_entries[entry].tracks) {
            if (m_begun && track.isMoving)
                keys.append(dataOf(track.key));
        }
    }
    return keys;
}

Properties SpringMotion::goals() const
{
    Properties all;
    if (!m_entries.empty()) {
        for (const Track &track : m_entries[0].tracks)
            all.push_back({track.key, track.given});
    }
    return all;
}

QString SpringMotion::describe() const
{
    if (m_entries.empty())
        return "spring on nothing";
    QStringList names;
    for (const Track &track : m_entries[0].tracks)
        names.append(track.key.name());
    return QString("spring of %1 on %2").arg(names.join(", "), m_entries[0].target->describe());
}

} // namespace waggle::detail
