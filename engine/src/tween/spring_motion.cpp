#include "tween/spring_motion.h"

#include "property/bound_property.h"
#include "tween/clock_data.h"
#include "tween/short_way.h"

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
    : Motion(where), m_bodies(countTargets(targets)), m_velocity(options.velocity),
      m_velocities(options.velocities), m_shortest(options.shortest),
      m_restoresBindings(options.restoreBinding)
{
    auto body = m_bodies.begin();
    for (int index = 0; const Ref<Target> &target : TargetList::of(targets)) {
        if (target) {
            body->target = target;
            body++->index = index;
        }
        ++index;
    }
    for (size_t i = 0; i < m_bodies.size() && m_bodies.size() > 1; ++i)
        m_indices.insert(&m_bodies[i].target->identity(), i);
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
    for (Body &body : m_bodies) {
        for (const Property &goal : goals) {
            auto found = std::find_if(body.lanes.begin(), body.lanes.end(),
                                      [&](const Lane &lane) { return lane.key == goal.key; });
            if (found == body.lanes.end())
                found = body.lanes.insert(isWrittenFirst(goal.key) ? body.lanes.begin() : found,
                                          Lane{goal.key, {}});
            Lane &lane = *found;
            lane.given = goal.value;
            lane.owned = true;
            lane.aimed = false;
        }
    }
}

/// A spring that is told the same goal again and again must still come to rest.
bool SpringMotion::alreadyHeadsFor(const Properties &goals) const
{
    return std::all_of(m_bodies.begin(), m_bodies.end(), [&](const Body &body) {
        return std::all_of(goals.begin(), goals.end(), [&](const Property &goal) {
            const auto *wanted = std::get_if<Quantity>(&goal.value.content);
            return std::any_of(body.lanes.begin(), body.lanes.end(), [&](const Lane &lane) {
                return lane.key == goal.key && lane.flying && wanted && *wanted == lane.goal;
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
        // What it has brought to rest or lost is no longer its business.
        for (Body &body : m_bodies) {
            for (Lane &lane : body.lanes)
                lane.owned = false;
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
        cancelWaitingOnBodies();
    }
}

/// Makes this moment the launch.
void SpringMotion::rebase()
{
    const Oscillator::Propagator step = m_oscillator.after(std::exchange(head().elapsed, 0));
    for (Body &body : m_bodies) {
        for (Lane &lane : body.lanes) {
            const Vector offset = std::exchange(lane.offset, step.offset(lane.offset, lane.velocity));
            lane.velocity = step.velocity(offset, lane.velocity);
        }
    }
}

void SpringMotion::prepare()
{
    const bool ownsAll = !std::exchange(m_retargeted, false);
    for (Body &body : m_bodies) {
        for (Lane &lane : body.lanes) {
            lane.owned = lane.owned || ownsAll;
            lane.flying = lane.aimed = false;
        }
    }
    cancelWaitingOnBodies();
}

void SpringMotion::cancelWaitingOnBodies()
{
    for (size_t i = 0; m_cancelsWaiting && i < m_bodies.size(); ++i) {
        KeyList keys;
        for (const Lane &lane : m_bodies[i].lanes) {
            if (lane.owned)
                keys.append(dataOf(lane.key));
        }
        cancelWaiting(*m_bodies[i].target, keys);
    }
}

void SpringMotion::begin()
{
    const RunGuard run = guardRun();
    constexpr Vector still{};
    bool moves = false;
    for (Body &body : m_bodies) {
        KeyList keys;
        for (size_t i = 0; i < body.lanes.size() && run.goesOn(); ++i) {
            Lane &lane = body.lanes[i];
            if (lane.owned && !lane.aimed)
                aim(body, lane);
            if (lane.flying)
                keys.append(dataOf(lane.key));
            moves = moves || (lane.flying && (lane.offset != still || lane.velocity != still));
        }
        if (run.hasEnded())
            return;
        if (m_overwrite)
            overwriteOthers(*body.target, keys);
    }
    if (run.hasEnded())
        return;
    m_velocity.reset();
    m_velocities.clear();
    head().duration = moves ? m_oscillator.restTime() : 0;
}

void SpringMotion::aim(Body &body, Lane &lane)
{
    if (!std::exchange(lane.resolved, true))
        lane.channel = body.target->open(lane.key, Topic::Tween, where);
    if (!lane.channel)
        return;
    const Quantity current = lane.flying ? displaced(lane.goal, lane.offset) : lane.channel.read();
    const BoundProperty property(*body.target, lane.key, lane.channel, Topic::Tween, where, body.index);
    const std::optional<BoundProperty::Way> way = property.wayTo(Value(lane.given), current);
    lane.aimed = true;
    if (!way)
        return;

    const Quantity &goal = way->goal;
    if (!lane.flying || goal.kind != current.kind) {
        lane.goal = way->start;
        lane.offset = {};
        lane.velocity = startingVelocity(body, lane);
        if (m_restoresBindings)
            body.target->saveBinding(lane.key, lane.channel);
    }
    const double start = lane.goal.parts[0] + lane.offset[0];
    changeOrigin(lane.goal, goal, lane.offset, lane.velocity);
    lane.goal = goal;
    lane.flying = true;
    if (goal.kind == Quantity::Kind::Number)
        lane.offset[0] = -wayBetween(start, goal.parts[0], m_shortest, *body.target, lane.key, body.lanes);
}

/// What the options give, or else that of the motion which it takes the key from.
Vector SpringMotion::startingVelocity(Body &body, const Lane &lane) const
{
    for (const auto &[key, value] : m_velocities) {
        const auto *given = std::get_if<Quantity>(&value.content);
        if (key == lane.key && given && isFinite(*given))
            return given->parts;
    }
    if (m_velocity && std::isfinite(*m_velocity) && lane.channel.read().kind == Quantity::Kind::Number)
        return {*m_velocity};
    if (!clock() || !m_overwrite || timeScale() <= 0)
        return {};
    Vector inherited = clock()->velocityOf(*body.target, lane.key, this).value_or(Vector());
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
    for (const Body &body : m_bodies) {
        for (size_t n = 0; n < body.lanes.size() && run.goesOn(); ++n) {
            const Lane &lane = body.lanes[n];
            if (!lane.flying)
                continue;
            lane.channel.write(atRest ? Quantity(lane.goal)
                                      : displaced(lane.goal, step.offset(lane.offset, lane.velocity)));
        }
    }
}

void SpringMotion::conclude(EndReason)
{
    for (const Body &body : m_bodies) {
        for (size_t n = 0; m_restoresBindings && n < body.lanes.size(); ++n) {
            if (body.lanes[n].flying)
                body.target->restoreBinding(body.lanes[n].key, body.lanes[n].channel);
        }
    }
}

QVarLengthArray<size_t, 1> SpringMotion::bodiesOn(const Target &identity) const
{
    if (m_bodies.size() == 1 && &m_bodies[0].target->identity() == &identity)
        return {0};
    const auto [first, last] = m_indices.equal_range(&identity);
    return {first, last};
}

/// Goes on from where it last looked, or losing a list's targets one by one would take n squared.
bool SpringMotion::ownsAnything()
{
    for (size_t tried = 0; tried < m_bodies.size(); ++tried) {
        const std::deque<Lane> &lanes = m_bodies[m_lastOwner].lanes;
        if (std::any_of(lanes.begin(), lanes.end(), std::mem_fn(&Lane::owned)))
            return true;
        m_lastOwner = (m_lastOwner + 1) % m_bodies.size();
    }
    return false;
}

bool SpringMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    if (how != Taking::Kill && m_begun != (how == Taking::Overwrite))
        return false;
    bool lost = false;
    for (const size_t body : bodiesOn(identity)) {
        if (!keys && m_bodies.size() == 1)
            return true;
        for (Lane &lane : m_bodies[body].lanes) {
            if (lane.owned && (!keys || keys->contains(dataOf(lane.key)))) {
                lane.owned = lane.flying = false;
                lost = true;
            }
        }
    }
    return lost && !ownsAnything();
}

void SpringMotion::updateClaims()
{
    for (Body &body : m_bodies)
        body.claim.update(*this, *body.target);
}

bool SpringMotion::fillFastRow(FastRow &row)
{
    if (m_bodies.size() != 1 || row.backward || row.duration != m_oscillator.restTime())
        return false;
    const std::deque<Lane> &lanes = m_bodies[0].lanes;
    FieldSet fields;
    const auto isField = [&fields](const Lane &lane) { return !lane.flying || fields.add(lane.channel); };
    if (!std::ranges::all_of(lanes, isField) || !fields.node() || (fields.node()->listenedTo & fields.mask()))
        return false;

    if (!m_fastPose)
        m_fastPose = std::make_unique<FastSpringPose>();
    m_fastPose->reset();
    const Oscillator::Propagator sinceLaunch = m_oscillator.solve(row.elapsed);
    for (const Lane &lane : lanes) {
        if (lane.flying)
            m_fastPose->add(lane.channel, lane.goal.parts[0], lane.offset[0], lane.velocity[0], sinceLaunch,
                            m_oscillator);
    }
    row.setPose(*m_fastPose, &m_oscillator);
    return true;
}

bool SpringMotion::targetDied()
{
    while (m_firstAlive < m_bodies.size() && !m_bodies[m_firstAlive].target->alive())
        ++m_firstAlive;
    return !m_bodies.empty() && m_firstAlive == m_bodies.size();
}

std::optional<Vector> SpringMotion::velocity(Target &identity, const KeyData *key) const
{
    const Oscillator::Propagator step = m_oscillator.after(playhead().position());
    for (const size_t body : bodiesOn(identity)) {
        for (const Lane &lane : m_bodies[body].lanes) {
            if (!lane.flying || (key && dataOf(lane.key) != key))
                continue;
            return velocityAt(lane.goal.kind, step.offset(lane.offset, lane.velocity),
                              step.velocity(lane.offset, lane.velocity));
        }
    }
    return std::nullopt;
}

double SpringMotion::speed(const KeyData *key) const
{
    if (m_bodies.empty() || (state() != State::Running && state() != State::Paused))
        return 0;
    return velocity(m_bodies[0].target->identity(), key).value_or(Vector())[0];
}

std::optional<Key> SpringMotion::firstKey() const
{
    return m_bodies.empty() || m_bodies[0].lanes.empty() ? std::nullopt
                                                         : std::optional(m_bodies[0].lanes[0].key);
}

std::vector<Motion::Holding> SpringMotion::holdings() const
{
    std::vector<Holding> all;
    for (const Body &body : m_bodies) {
        Holding &holding = all.emplace_back(Holding{body.target, {}});
        for (const Lane &lane : body.lanes) {
            if (lane.flying)
                holding.keys.append(dataOf(lane.key));
        }
    }
    return all;
}

KeyList SpringMotion::writes(Target &identity) const
{
    KeyList keys;
    for (const size_t body : bodiesOn(identity)) {
        for (const Lane &lane : m_bodies[body].lanes) {
            if (m_begun && lane.flying)
                keys.append(dataOf(lane.key));
        }
    }
    return keys;
}

Properties SpringMotion::goals() const
{
    Properties all;
    if (!m_bodies.empty()) {
        for (const Lane &lane : m_bodies[0].lanes)
            all.push_back({lane.key, lane.given});
    }
    return all;
}

QString SpringMotion::describe() const
{
    if (m_bodies.empty())
        return "spring on nothing";
    QStringList names;
    for (const Lane &lane : m_bodies[0].lanes)
        names.append(lane.key.name());
    return QString("spring of %1 on %2").arg(names.join(", "), m_bodies[0].target->describe());
}

} // namespace waggle::detail
