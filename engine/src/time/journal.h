#pragma once

#include <waggle/core/export.h>

#include <QStringList>

namespace waggle::detail {

class AnimatorData;
class Motion;
class PlayableData;
class Target;
struct Transition;
struct Verdict;

/// Hears what happens in an engine, once it is on the engine's Timebase. It is told in the middle of things,
/// so it may look, but must change nothing and run no user code, except in frameEnded().
class WAGGLE_EXPORT Journal
{
public:
    /// In the order of a frame.
    enum class Stage { Timers, Tweens, Nodes, Handlers, Camera };

    virtual void frameBegan() {}
    virtual void stageEnded(Stage) {}
    virtual void frameEnded() {}
    /// The new state is current, and none of its callbacks has run. `previous` is empty at the start.
    virtual void entered(const AnimatorData &, const QString & /*previous*/) {}
    /// The animator has decided on a transition whose event was sent.
    virtual void heard(const AnimatorData &, const Transition &, const Verdict &) {}
    virtual void clipEvent(const PlayableData &, const QString & /*name*/) {}
    /// `loser` is about to give up keys that it is writing.
    virtual void overwritten(Target &, const QStringList & /*keys*/, const Motion & /*loser*/,
                             const Motion & /*taker*/)
    {}

protected:
    ~Journal() = default;
};

} // namespace waggle::detail
