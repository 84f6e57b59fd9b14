#pragma once

#include "transitions/leaf_motion.h"

#include <private/qabstractanimationjob_p.h>

namespace waggle::qml {

/// What Qt Quick gets for one run of a WaggleAnimation or a WaggleSpring. Qt owns it, and may delete it from
/// any user code, so the run's state lies in its motion.
class LeafJob final : public QAbstractAnimationJob
{
public:
    explicit LeafJob(LeafMotion &motion);
    ~LeafJob() override;

    LeafMotion &motion() const { return *m_motion; }
    int duration() const override { return m_motion->milliseconds(); }

private:
    void topLevelAnimationLoopChanged() override;
    void updateState(State newState, State oldState) override;
    void updateCurrentTime(int time) override;

    detail::Ref<LeafMotion> m_motion;
};

} // namespace waggle::qml
