#pragma once

#include "transitions/engine_link.h"
#include "tween/external_motion.h"

namespace waggle::qml {

class EngineAnimation;
class LeafJob;
class RootDriver;

/// How the properties of a run move: along an ease, or on a spring.
struct RunCurve {
    int milliseconds = 0;
    Ease ease{};
    std::optional<detail::Oscillator> oscillator{};

    /// A spring lasts until it is at rest.
    static RunCurve ofSpring(const detail::Oscillator &oscillator);
};

/// One run of a WaggleAnimation or a WaggleSpring: its tracks, and its place on the engine's clock.
///
/// Its time comes from its job, and what it is asked to do, it asks of the whole tree of jobs. Only when the
/// inspector replays a run that has ended does it play by itself, as any other motion does.
class LeafMotion final : public detail::ExternalMotion
{
public:
    /// A `reversed` run belongs to a Transition that plays backward: its job counts down.
    LeafMotion(EngineAnimation &source, RunCurve curve, bool reversed);
    ~LeafMotion() override;

    void addTrack(const QQmlProperty &property, const QVariant &from, const QVariant &to);
    const detail::Ref<EngineLink> &link() const { return m_link; }
    int milliseconds() const { return m_curve.milliseconds; }
    void warnOfConflictWith(const LeafMotion &first) const;

    void launch(detail::EngineData &engine);
    /// Shows the pose for a time of the job's, in milliseconds.
    void playTo(double time);
    /// Has the next pose read the start values anew.
    void captureAgain() { m_needsCapture = true; }
    /// If the job has stopped in mid-run, leaves the state of the tracks for the run that replaces this.
    void noteInterruption();

    void setPaused(bool paused) override;
    using Motion::update;
    void update(const FrameTime &time) override;
    void prefetchParts() const override;
    void credit(const FrameTime &time) override;
    void report(detail::Agenda &agenda) const override;
    std::vector<Holding> holdings() const override;
    detail::KeyList writes(detail::Target &identity) const override;
    QString describe() const override;

    const detail::Oscillator *oscillator() const override;
    const Ease &ease() const override { return m_curve.ease; }
    Shortest shortest() const override { return m_shortest; }
    Properties goals() const override;
    void reshape(double duration, const Ease &ease) override;
    void retune(double response, double bounce) override;

    LeafJob *job = nullptr;         ///< Null once Qt has deleted it.
    detail::Ref<RootDriver> driver; ///< From the first start of the job's root, for as long as that lives.

private:
    void prepare() override;
    void begin() override {}
    void show(bool played) override;
    void conclude(EndReason) override;
    bool targetDied() override { return false; }

    bool isDriven() const;
    /// Whether it is the one that moves the tree.
    bool leads() const;
    bool capture();
    void turnShortWay();
    double shareAt(double progress) const;
    detail::Oscillator::Propagator springStep(double seconds) const;
    void writePose(double seconds);
    void setCurve(const RunCurve &curve);
    const std::vector<Key> &keys() const;

    RunCurve m_curve;
    bool m_reversedRun;
    bool m_needsCapture = true;
    bool m_captured = false;
    bool m_midRun = false;
    bool m_replaying = false;
    QVarLengthArray<PropertyTrack, 1> m_tracks;
    Shortest m_shortest;
    detail::Ref<EngineLink> m_link; ///< Null if there was no engine to be had.
    QPointer<EngineAnimation> m_source;
    mutable std::vector<Key> m_keys; ///< One for each track, made when they are first needed.
};

} // namespace waggle::qml
