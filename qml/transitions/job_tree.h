#pragma once

#include <private/qanimationgroupjob_p.h>

// Qt Quick runs an animation as a tree of jobs: groups, and leaves that do the work. Times are in
// milliseconds.

namespace waggle::qml {

/// Visits a job and then all that is in it, in order. `visit` must not change the tree.
template <class Visit>
void forEachJob(QAbstractAnimationJob &job, const Visit &visit)
{
    visit(job);
    if (!job.isGroup())
        return;
    for (QAbstractAnimationJob *child : *static_cast<QAnimationGroupJob &>(job).children())
        forEachJob(*child, visit);
}

/// Takes a running root off Qt's timer, and keeps it and its leaves from joining that again.
void takeFromQtTimer(QAbstractAnimationJob &root);

/// The time in which all that is running in the tree will end, leaving out what loops without end. Zero if
/// there is nothing else. For a job of unknown length it is a guess.
int finiteTimeLeft(QAbstractAnimationJob &job);

/// The time for which nothing but pauses will run.
int pauseTimeLeft(QAbstractAnimationJob &job);

/// Makes whatever loops without end stop after the loop that it is in.
void endLoops(QAbstractAnimationJob &root);

/// The root's time at which the current loop of a job in it begins.
qint64 startInRoot(const QAbstractAnimationJob &job);

} // namespace waggle::qml
