#include "transitions/leaf_motion.h"

#include "core/prefetch.h"
#include "transitions/animation_types.h"
#include "transitions/root_driver.h"
#include "tween/shortest_turn.h"

namespace waggle::qml {

using detail::Ref;

namespace {

/// Half of what Qt can count, which leaves room for the rest of a sequence.
int wholeMilliseconds(double milliseconds)
{
    return int(std::min(milliseconds, INT_MAX / 2.0));
}

} // namespace

RunCurve RunCurve::ofSpring(const detail::Oscillator &oscillator)
{
    return {.milliseconds = wholeMilliseconds(std::ceil(oscillator.restTime() * 1000)),
            .oscillator = oscillator};
}

LeafMotion::LeafMotion(EngineAnimation &source, RunCurve curve, bool reversed)
    : ExternalMotion(source.location()), m_curve(std::move(curve)), m_reversedRun(reversed),
      m_shortest(source.shortWay()), m_link(source.link()), m_source(&source)
{
    setUnscaled(source.isUnscaled());
    setEssential(source.isEssential());
    head().duration = m_curve.milliseconds / 1000.0;
}

LeafMotion::~LeafMotion() = default;

void LeafMotion::addTrack(const QQmlProperty &property, const QVariant &from, const QVariant &to)
{
    m_tracks.emplace_back(property, from, to);
}

void LeafMotion::warnOfConflictWith(const LeafMotion &first) const
{
    if (m_source)
        m_source->warnOfConflictWith(first.where);
}

// Poses

void LeafMotion::playTo(double time)
{
    const Ref<LeafMotion> keep(this);
    const double length = m_curve.milliseconds;
    const double played = std::clamp(m_reversedRun ? length - time : time, 0.0, length);
    m_begun = true;
    m_midRun = played < length;
    head().elapsed = played / 1000;
    // When the root loops, Qt first takes what is running to its end. That keeps its start, as Qt's own do.
    const bool captures = std::exchange(m_needsCapture, false) && (m_midRun || !m_captured);
    if (captures && capture() && m_midRun && played == 0 && (m_curve.oscillator || shareAt(0) == 0))
        return;
    writePose(played / 1000);
}

/// True if the properties show their start values already.
bool LeafMotion::capture()
{
    m_captured = true;
    bool shown = true;
    for (PropertyTrack &track : m_tracks) {
        track.capture();
        shown = shown && !track.hasFrom();
        if (const std::optional<TrackState> state = m_link ? m_link->takeInterruption(track) : std::nullopt) {
            shown = shown && state->position == track.start();
            track.continueFrom(*state);
        }
    }
    if (m_shortest.enabled)
        turnShortWay();
    return shown;
}

void LeafMotion::turnShortWay()
{
    struct Lane {
        Key key;
    };
    std::vector<Lane> lanes;
    for (const Key &key : keys()) {
        const auto hasKey = [&](const Lane &lane) { return detail::dataOf(lane.key) == detail::dataOf(key); };
        if (std::none_of(lanes.begin(), lanes.end(), hasKey))
            lanes.push_back({key});
    }
    for (qsizetype i = 0; i < m_tracks.size(); ++i) {
        PropertyTrack &track = m_tracks[i];
        const Ref<detail::Target> target = detail::Target::of(track.property().object());
        if (target && track.isQuantity() && track.goal().kind == Quantity::Kind::Number)
            track.setDistance(detail::signedDistance(track.start().parts[0], track.goal().parts[0],
                                                     m_shortest, *target, keys()[i], lanes));
    }
}

/// A reversed run mirrors its ease, as Qt's does.
double LeafMotion::shareAt(double progress) const
{
    return m_reversedRun ? 1 - m_curve.ease(1 - progress) : m_curve.ease(progress);
}

void LeafMotion::writePose(double seconds)
{
    const detail::RunGuard run = guardRun();
    const LeafJob *const owner = job;
    const auto writeEach = [&](const auto &write) {
        for (const PropertyTrack &track : std::as_const(m_tracks)) {
            if (run.hasEnded() || (job != owner && !m_replaying))
                return;
            write(track);
        }
    };
    const double length = head().duration;
    if (seconds >= length) {
        writeEach([](const PropertyTrack &track) { track.writeEnd(); });
    } else if (m_curve.oscillator) {
        const detail::Oscillator::Propagator step = springStep(seconds);
        writeEach([&step](const PropertyTrack &track) { track.writeSpring(step); });
    } else {
        const double share = shareAt(seconds / length);
        writeEach([share](const PropertyTrack &track) { track.writeShare(share); });
    }
}

/// The job's length is rounded up, so the spring is at rest for the last part of a millisecond.
detail::Oscillator::Propagator LeafMotion::springStep(double seconds) const
{
    const detail::Oscillator &spring = *m_curve.oscillator;
    return seconds < spring.restTime() ? spring.after(seconds) : detail::Oscillator::Propagator{};
}

/// A goal that the engine itself moves interrupts the run on every frame, before the run's own tick. So the
/// state is taken from the end of the frame, or the property would never move.
void LeafMotion::noteInterruption()
{
    if (!std::exchange(m_midRun, false) || !isDriven() || !m_link)
        return;
    const double length = head().duration;
    const double seconds = std::min(head().elapsed + driver->secondsPending(), length);
    const auto noteEach = [this](const auto &stateOf) {
        for (const PropertyTrack &track : std::as_const(m_tracks)) {
            if (track.isQuantity())
                m_link->noteInterruption(track, stateOf(track));
        }
    };
    if (m_curve.oscillator) {
        const detail::Oscillator::Propagator step = springStep(seconds);
        return noteEach([&step](const PropertyTrack &track) { return track.stateAt(step); });
    }
    constexpr double span = 1e-4;
    const double progress = seconds / length;
    const double share = shareAt(progress);
    const double rate = (shareAt(std::min(progress + span, 1.0)) - share) / (span * length);
    noteEach([share, rate](const PropertyTrack &track) { return track.stateAt(share, rate); });
}

// On the clock

bool LeafMotion::isDriven() const
{
    return driver && driver->isDriving();
}

bool LeafMotion::leads() const
{
    return state() == State::Running && isDriven() && &driver->first() == this;
}

void LeafMotion::launch(detail::EngineData &engine)
{
    launchOn(engine.tweens, true);
    m_replaying = false;
    m_begun = !job->isStopped();
}

void LeafMotion::prepare()
{
    m_replaying = !isDriven();
    if (isDriven())
        driver->seek(*job, 0);
}

void LeafMotion::show(bool played)
{
    if (m_replaying && m_captured)
        writePose(head().position());
    else if (isDriven() && !played)
        driver->seek(*job, head().position() * 1000);
}

/// The tree is still running if the end came from the engine's side.
void LeafMotion::conclude(EndReason)
{
    if (isDriven())
        driver->finish();
}

void LeafMotion::setPaused(bool paused)
{
    if (isDriven())
        driver->setPaused(paused);
    else
        Motion::setPaused(paused);
}

void LeafMotion::update(const FrameTime &time)
{
    if (m_replaying)
        Motion::update(time);
    else if (leads())
        driver->update(time);
}

void LeafMotion::prefetchParts() const
{
    detail::prefetch<2>(job);
    detail::prefetch<2>(driver.get());
    for (const PropertyTrack &track : m_tracks)
        track.prefetchParts();
}

void LeafMotion::credit(const FrameTime &time)
{
    if (leads())
        driver->credit(time);
}

void LeafMotion::report(detail::Agenda &agenda) const
{
    if (m_replaying)
        Motion::report(agenda);
    else if (leads())
        driver->report(agenda);
}

// For the inspector

const std::vector<Key> &LeafMotion::keys() const
{
    for (auto i = qsizetype(m_keys.size()); i < m_tracks.size(); ++i)
        m_keys.emplace_back(m_tracks[i].property().name());
    return m_keys;
}

std::vector<detail::Motion::Holding> LeafMotion::holdings() const
{
    std::vector<Holding> all;
    for (qsizetype i = 0; i < m_tracks.size(); ++i) {
        QObject *object = m_tracks[i].property().object();
        if (!object)
            continue;
        if (all.empty() || all.back().target->object() != object)
            all.push_back({detail::Target::of(object), {}});
        all.back().keys.append(detail::dataOf(keys()[i]));
    }
    return all;
}

detail::KeyList LeafMotion::writes(detail::Target &identity) const
{
    detail::KeyList written;
    for (qsizetype i = 0; i < m_tracks.size() && (m_midRun || m_replaying); ++i) {
        if (identity.object() && m_tracks[i].property().object() == identity.object())
            written.append(detail::dataOf(keys()[i]));
    }
    return written;
}

Properties LeafMotion::goals() const
{
    Properties all;
    for (qsizetype i = 0; i < m_tracks.size(); ++i) {
        if (m_tracks[i].property().object() != m_tracks[0].property().object())
            continue;
        const std::optional<Quantity> goal = Quantity::fromVariant(m_tracks[i].to());
        all.push_back({keys()[i], goal ? Value(*goal) : Value(m_tracks[i].to())});
    }
    return all;
}

QString LeafMotion::describe() const
{
    const QString type = typeName();
    const Ref<detail::Target> target =
        detail::Target::of(m_tracks.isEmpty() ? nullptr : m_tracks[0].property().object());
    if (!target)
        return type + " on nothing";
    QStringList names;
    for (const Property &goal : goals())
        names.append(goal.key.name());
    return QString("%1 of %2 on %3").arg(type, names.join(", "), target->describe());
}

const detail::Oscillator *LeafMotion::oscillator() const
{
    return m_curve.oscillator ? &*m_curve.oscillator : nullptr;
}

void LeafMotion::reshape(double duration, const Ease &ease)
{
    const Ref<LeafMotion> keep(this);
    const RunCurve curve{wholeMilliseconds(std::round(duration * 1000)), ease};
    const bool easeChanges = ease.name() != m_curve.ease.name();
    setCurve(curve);
    if (auto *animation = qobject_cast<WaggleAnimation *>(m_source); animation && easeChanges)
        animation->setEase(ease.name());
    if (m_source)
        m_source->setDuration(curve.milliseconds);
}

void LeafMotion::retune(double response, double bounce)
{
    const Ref<LeafMotion> keep(this);
    setCurve(RunCurve::ofSpring(detail::springOscillator(response, bounce, where)));
    if (auto *spring = qobject_cast<WaggleSpring *>(m_source))
        spring->setResponse(response);
    if (auto *spring = qobject_cast<WaggleSpring *>(m_source))
        spring->setBounce(bounce);
}

void LeafMotion::setCurve(const RunCurve &curve)
{
    const auto change = [&] {
        m_curve = curve;
        stretchTo(curve.milliseconds / 1000.0);
    };
    if (isDriven())
        driver->resize(*job, change);
    else
        change();
}

} // namespace waggle::qml
