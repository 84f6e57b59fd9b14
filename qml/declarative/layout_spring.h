#pragma once

#include "tween/external_motion.h"

namespace waggle::qml {

class LayoutMotion;

/// The clock of a LayoutMotion, as a motion on the engine's clock. The LayoutTransform decides what moves
/// with it.
class LayoutSpring final : public detail::ExternalMotion
{
public:
    explicit LayoutSpring(LayoutMotion &owner);

    /// Returns true while paused too.
    bool isLive() const { return state() == State::Running || state() == State::Paused; }
    /// What is left of the start values, `ahead` seconds from now. At rest that is nothing.
    detail::Oscillator::Propagator remainder(double ahead) const;
    /// Counts from zero again, with the owner's present settings.
    void restart();
    void stop();
    /// The owner is being destroyed.
    void disown();

    using Motion::update;
    void update(const FrameTime &time) override;
    std::vector<Holding> holdings() const override;
    detail::KeyList writes(detail::Target &) const override { return {}; }
    QString describe() const override;

    QString typeName() const override { return "LayoutMotion"; }
    const detail::Oscillator *oscillator() const override { return &m_oscillator; }
    const Ease &ease() const override;
    Shortest shortest() const override { return {}; }
    Properties goals() const override;
    void reshape(double, const Ease &) override {}
    void retune(double response, double bounce) override;

private:
    void prepare() override {}
    void begin() override;
    void show(bool played) override;
    void conclude(EndReason) override;
    bool targetDied() override { return !m_owner; }

    LayoutMotion *m_owner;
    detail::Oscillator m_oscillator{1, 1};
};

} // namespace waggle::qml
