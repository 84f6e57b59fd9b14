#include "transitions/job_tree.h"

#include <QScopedValueRollback>

#include <private/qpauseanimationjob_p.h>
#include <private/qsequentialanimationgroupjob_p.h>

namespace waggle::qml {
namespace {

/// Names protected members of any job.
struct JobMembers : QAbstractAnimationJob {
    static constexpr auto timer = &JobMembers::m_timer;
    static constexpr auto stateField = &JobMembers::m_state;
    static constexpr auto loops = &JobMembers::m_loopCount;
};

/// Qt's timer ignores a job whose user control is disabled. The flag is a bit field, which cannot be named
/// from outside, and its setter also starts and pauses the job. Neither happens to a job that is paused and
/// has no loops to run.
void hideFromQtTimer(QAbstractAnimationJob &job)
{
    if (job.userControlDisabled())
        return;
    const QScopedValueRollback paused(job.*JobMembers::stateField, QAbstractAnimationJob::Paused);
    const QScopedValueRollback noLoops(job.*JobMembers::loops, 0);
    job.setDisableUserControl();
}

QAnimationGroupJob::Children &childrenOf(QAbstractAnimationJob &group)
{
    return *static_cast<QAnimationGroupJob &>(group).children();
}

} // namespace

void takeFromQtTimer(QAbstractAnimationJob &root)
{
    QQmlAnimationTimer *timer = QQmlAnimationTimer::instance();
    timer->unregisterAnimation(&root);
    hideFromQtTimer(root);
    forEachJob(root, [timer](QAbstractAnimationJob &job) {
        // The timer counts running leaves, and would not sleep while it counted one that the engine holds.
        if (job.isStopped() && !job.isGroup() && !job.isRenderThreadProxy())
            hideFromQtTimer(job);
        // Unregistering has cleared this pointer throughout the tree, but a running job goes on using it.
        if (!job.isStopped())
            job.*JobMembers::timer = timer;
    });
}

int finiteTimeLeft(QAbstractAnimationJob &job)
{
    if (job.isStopped())
        return 0;
    if (const int total = job.totalDuration(); total >= 0) {
        const bool forward = job.direction() == QAbstractAnimationJob::Forward;
        return std::max(forward ? total - job.currentTime() : job.currentTime(), 1);
    }
    if (job.loopCount() < 0)
        return 0;
    constexpr int guess = 2000;
    if (!job.isGroup())
        return guess;
    int longest = 0;
    for (QAbstractAnimationJob *child : childrenOf(job))
        longest = std::max(longest, finiteTimeLeft(*child));
    return longest;
}

int pauseTimeLeft(QAbstractAnimationJob &job)
{
    // Backward, the shorter children of a parallel group start in the middle of the longer ones.
    if (job.direction() == QAbstractAnimationJob::Backward)
        return 0;
    if (!job.isGroup())
        return dynamic_cast<QPauseAnimationJob *>(&job) ? job.duration() - job.currentLoopTime() : 0;
    std::optional<int> shortest;
    for (QAbstractAnimationJob *child : childrenOf(job)) {
        if (!child->isStopped())
            shortest = std::min(shortest.value_or(INT_MAX), pauseTimeLeft(*child));
    }
    return shortest.value_or(0);
}

void endLoops(QAbstractAnimationJob &root)
{
    forEachJob(root, [](QAbstractAnimationJob &job) {
        if (job.loopCount() < 0)
            job.setLoopCount(job.isStopped() ? 1 : job.currentLoop() + 1);
    });
}

qint64 startInRoot(const QAbstractAnimationJob &job)
{
    qint64 start = job.isGroup() || job.state() != QAbstractAnimationJob::Stopped
                       ? qint64(job.currentLoop()) * std::max(job.duration(), 0)
                       : 0;
    if (auto *sequence = dynamic_cast<QSequentialAnimationGroupJob *>(job.group())) {
        for (const QAbstractAnimationJob *earlier : childrenOf(*sequence)) {
            if (earlier == &job)
                break;
            start += earlier->totalDuration() >= 0 ? earlier->totalDuration() : earlier->currentTime();
        }
    }
    return start + (job.group() ? startInRoot(*job.group()) : 0);
}

} // namespace waggle::qml
