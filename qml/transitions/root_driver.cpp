#include "transitions/root_driver.h"

#include "transitions/job_tree.h"

#include <QAbstractEventDispatcher>
#include <QTimer>

namespace waggle::qml {

using detail::Ref;

void RootDriver::attach(QAbstractAnimationJob &root, bool controlled)
{
    const Ref<RootDriver> driver = new RootDriver(root, controlled);
    forEachJob(root, [&driver](QAbstractAnimationJob &job) {
        if (auto *leaf = dynamic_cast<LeafJob *>(&job)) {
            driver->m_leaves.append(leaf);
            leaf->motion().driver = driver;
        }
    });
    driver->m_link = driver->first().link();
    // A root that is a leaf tells of its state itself.
    if (root.isGroup()) {
        root.addAnimationChangeListener(driver.get(), QAbstractAnimationJob::StateChange);
        driver->followRoot();
        driver->warnOfConflicts();
    }
}

void RootDriver::warnOfConflicts() const
{
    for (const LeafJob *leaf : m_leaves) {
        const LeafMotion &motion = leaf->motion();
        if (motion.link() != first().link() || motion.unscaled() != first().unscaled()
            || motion.essential() != first().essential())
            return motion.warnOfConflictWith(first());
    }
}

void RootDriver::detach()
{
    stopDriving(false);
    if (m_root->isGroup())
        m_root->removeAnimationChangeListener(this, QAbstractAnimationJob::StateChange);
    m_root = nullptr;
    for (const LeafJob *leaf : std::as_const(m_leaves))
        leaf->motion().driver = {};
    m_leaves.clear();
}

// The root's state

/// The states that come with the call may be out of date, if an earlier listener has run user code.
void RootDriver::animationStateChanged(QAbstractAnimationJob *, QAbstractAnimationJob::State,
                                       QAbstractAnimationJob::State)
{
    followRoot();
}

void RootDriver::followRoot()
{
    const bool onQtTimer = m_root->isRunning() && !m_root->userControlDisabled();
    if (onQtTimer)
        takeFromQtTimer(*m_root);
    if (m_root->isStopped()) {
        const bool forward = m_root->direction() == QAbstractAnimationJob::Forward;
        const int total = m_root->totalDuration();
        return stopDriving(total < 0 || m_root->currentTime() == (forward ? total : 0));
    }
    if (m_controlled && !onQtTimer)
        return stopDriving(false);
    if (!m_driving && m_root->totalDuration() != 0)
        startDriving();
    if (m_driving)
        setPaused(m_root->isPaused());
}

void RootDriver::startDriving()
{
    if (!engineIsAlive())
        return finishLater();
    for (const LeafJob *leaf : std::as_const(m_leaves))
        leaf->motion().launch(m_link->engine());
    m_driving = true;
    m_carried = 0;
    m_lastFrame = m_link->engine().time.frame;
}

void RootDriver::stopDriving(bool completed)
{
    if (!std::exchange(m_driving, false))
        return;
    for (const LeafJob *leaf : std::as_const(m_leaves)) {
        if (completed)
            leaf->motion().complete();
        else
            leaf->motion().end(EndReason::Cancelled);
    }
}

void RootDriver::setPaused(bool paused)
{
    for (const LeafJob *leaf : std::as_const(m_leaves))
        leaf->motion().Motion::setPaused(paused);
}

// The clock

bool RootDriver::reducesMotion() const
{
    return m_link->engine().timebase->reducedMotion && !first().essential();
}

double RootDriver::secondsPending() const
{
    if (!m_driving || first().state() != detail::Motion::State::Running)
        return 0;
    const detail::EngineData &engine = m_link->engine();
    const bool awaitsTick = engine.inFrame() && engine.time.frame != m_lastFrame;
    return awaitsTick ? engine.time.delta(first().unscaled()).count() : 0;
}

void RootDriver::update(const FrameTime &time)
{
    // It sits out the frame that started it, whose time went to the run that it interrupted.
    const detail::EngineData &engine = m_link->engine();
    if (std::exchange(m_lastFrame, engine.time.frame) == engine.time.frame && engine.inFrame())
        return;
    const double seconds = time.delta(first().unscaled()).count();
    if (!(seconds > 0) || !m_root->isRunning())
        return;
    const Ref<RootDriver> keep(this);
    if (reducesMotion())
        skipFiniteParts();
    else
        advance(seconds * 1000);
}

void RootDriver::credit(const FrameTime &time)
{
    if (m_root->isRunning() && !reducesMotion())
        m_carried += time.delta(first().unscaled()).count() * 1000;
}

void RootDriver::report(detail::Agenda &agenda) const
{
    const bool ends = finiteTimeLeft(*m_root) > 0;
    if (!m_root->isRunning() || (reducesMotion() && !ends))
        return;
    const double quiet = reducesMotion() ? 0 : (pauseTimeLeft(*m_root) - m_carried) / 1000;
    agenda.add({quiet, {1, first().unscaled()}, ends, first().where}, [this] { return first().describe(); });
}

// Moving the root

void RootDriver::advance(double milliseconds)
{
    m_carried = std::min(m_carried + milliseconds, double(INT_MAX));
    const auto whole = qint64(m_carried + detail::instant * 1000);
    const bool forward = m_root->direction() == QAbstractAnimationJob::Forward;
    moveRootTo(m_root->currentTime() + (forward ? whole : -whole), m_carried - double(whole));
}

void RootDriver::moveRootTo(qint64 time, double fraction)
{
    // Qt's count runs out after 24 days. A loop then counts from its start again.
    if (time > INT_MAX)
        time = m_root->loopCount() < 0 && m_root->duration() > 0 ? time % m_root->duration() : INT_MAX;
    m_carried = m_fraction = fraction;
    m_root->setCurrentTime(int(std::max<qint64>(time, 0)));
    m_fraction = 0;
}

/// A job of unknown length takes several steps, and one that runs on a timer of its own cannot be hurried.
void RootDriver::skipFiniteParts()
{
    constexpr int mostSteps = 32;
    for (int step = 0; step < mostSteps && m_root; ++step) {
        const int left = finiteTimeLeft(*m_root);
        if (left == 0)
            return;
        m_carried = 0;
        advance(left);
    }
}

void RootDriver::seek(const LeafJob &leaf, double milliseconds)
{
    const Ref<RootDriver> keep(this);
    const auto whole = qint64(milliseconds);
    const bool forward = m_root->direction() == QAbstractAnimationJob::Forward;
    moveRootTo(startInRoot(leaf) + (forward ? whole : leaf.duration() - whole), milliseconds - double(whole));
}

void RootDriver::resize(const LeafJob &leaf, const std::function<void()> &change)
{
    const Ref<RootDriver> keep(this);
    m_link->engine().timebase->wake();
    const double progress = leaf.motion().playhead().progress();
    const int before = m_root->duration();
    change();
    if (leaf.state() != QAbstractAnimationJob::Stopped)
        seek(leaf, progress * leaf.duration());
    else if (before > 0)
        moveRootTo(qint64(double(m_root->currentTime()) / before * m_root->duration()), 0);
}

void RootDriver::finish()
{
    const Ref<RootDriver> keep(this);
    // An engine is often destroyed with its page, and the tree's scripts and owners may be half gone.
    if (engineIsAlive())
        finishNow();
    else
        finishLater();
    stopDriving(false);
}

void RootDriver::finishNow()
{
    endLoops(*m_root);
    skipFiniteParts();
    if (m_root && !m_root->isStopped())
        finishLater();
}

void RootDriver::finishLater()
{
    if (!QAbstractEventDispatcher::instance()) // The program is ending.
        return;
    constexpr int frame = 16;
    QTimer::singleShot(frame, [driver = Ref(this)] {
        if (driver->m_root && !driver->m_root->isStopped() && !driver->m_driving)
            driver->finishNow();
    });
}

} // namespace waggle::qml
