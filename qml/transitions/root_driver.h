#pragma once

#include "transitions/leaf_job.h"

namespace waggle::qml {

/// Moves a whole tree of Qt Quick's jobs by the engine's clock, in place of Qt's timer.
///
/// The tree's Waggle leaves are on the clock while it runs, and the first of them passes the clock's calls on
/// to this. Moving the root runs user code, which may delete the tree.
class RootDriver final : public detail::Shared, private QAnimationJobChangeListener
{
public:
    /// For a root that is starting. The time of one that is `controlled` belongs to an AnimationController,
    /// except while that lets it run to an end.
    static void attach(QAbstractAnimationJob &root, bool controlled);
    /// The tree is being deleted.
    void detach();
    /// Puts the leaves' motions in the state that the root is in.
    void followRoot();

    bool isDriving() const { return m_driving; }
    LeafMotion &first() const { return m_leaves.first()->motion(); }
    /// While it moves the root: the part of a millisecond that Qt's whole numbers leave out.
    double fraction() const { return m_fraction; }
    /// The seconds of the frame under way that the tree has not had yet.
    double secondsPending() const;

    void update(const FrameTime &time);
    void credit(const FrameTime &time);
    void report(detail::Agenda &agenda) const;

    void setPaused(bool paused);
    /// Moves the tree to where a leaf has run for this many milliseconds, in the direction that it runs.
    void seek(const LeafJob &leaf, double milliseconds);
    /// Calls `change`, which alters a leaf's length, and keeps the progress.
    void resize(const LeafJob &leaf, const std::function<void()> &change);
    /// Takes the tree to its end, because whatever started it waits for that.
    void finish();

private:
    RootDriver(QAbstractAnimationJob &root, bool controlled) : m_root(&root), m_controlled(controlled) {}

    void animationStateChanged(QAbstractAnimationJob *, QAbstractAnimationJob::State,
                               QAbstractAnimationJob::State) override;
    void warnOfConflicts() const;
    bool engineIsAlive() const { return m_link && m_link->isAlive(); }
    bool reducesMotion() const;
    void startDriving();
    void stopDriving(bool completed);
    void advance(double milliseconds);
    void moveRootTo(qint64 time, double fraction);
    void skipFiniteParts();
    void finishNow();
    void finishLater();

    QAbstractAnimationJob *m_root; ///< Null once the tree is deleted.
    detail::Ref<EngineLink> m_link;
    double m_carried = 0; ///< Milliseconds that have passed beyond the root's time.
    double m_fraction = 0;
    qint64 m_lastFrame = 0; ///< The last frame that it has had, or in which it was started.
    bool m_controlled;
    bool m_driving = false;
    QVarLengthArray<LeafJob *, 2> m_leaves;
};

} // namespace waggle::qml
