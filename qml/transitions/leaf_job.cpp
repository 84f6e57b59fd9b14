#include "transitions/leaf_job.h"

#include "transitions/root_driver.h"

#include <private/qanimationgroupjob_p.h>

namespace waggle::qml {

LeafJob::LeafJob(LeafMotion &motion) : m_motion(&motion)
{
    m_disableUserControl = true; // This keeps it off Qt's timer.
    motion.job = this;
}

LeafJob::~LeafJob()
{
    // A leaf is deleted only with its whole tree.
    if (const detail::Ref<RootDriver> driver = m_motion->driver)
        driver->detach();
    m_motion->job = nullptr;
}

/// Qt calls this on every leaf when the root starts, and when it loops.
void LeafJob::topLevelAnimationLoopChanged()
{
    // As in Qt, an animation that has loops of its own starts each from the same value.
    if (loopCount() == 1)
        m_motion->captureAgain();
    if (m_motion->driver)
        return;
    QAbstractAnimationJob *root = this;
    while (root->group())
        root = root->group();
    // An AnimationController disables its root's user control. A leaf has that disabled anyway, but every
    // other owner listens to it.
    RootDriver::attach(*root, root == this ? changeListeners.empty() : root->userControlDisabled());
}

void LeafJob::updateState(State newState, State)
{
    const detail::Ref<LeafMotion> motion = m_motion;
    if (newState == Stopped)
        motion->noteInterruption(); // An ease may be user code.
    if (motion->job && !group() && motion->driver)
        motion->driver->followRoot();
}

void LeafJob::updateCurrentTime(int time)
{
    const bool forward = direction() == Forward;
    const bool atEnd = time == (forward ? duration() : 0);
    const double fraction = m_motion->driver && !atEnd ? m_motion->driver->fraction() : 0;
    m_motion->playTo(forward ? time + fraction : time - fraction);
}

} // namespace waggle::qml
