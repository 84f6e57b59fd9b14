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

/// Is told what happens in an engine, once it has been added to the engine's Timebase. The calls come in the
/// middle of the engine's work, so they may read anything, but only frameEnded() may change something or run
/// user code.
class WAGGLE_EXPORT Journal
{
public:
    /// The stages of a frame, in their order.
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
