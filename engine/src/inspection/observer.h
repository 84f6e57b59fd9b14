#pragma once

#include "inspection/inspected_graph.h"
#include "inspection/inspected_motion.h"

#include <waggle/runtime/engine.h>

namespace waggle::detail {
class PlayableData;
}

namespace waggle::detail::inspection {

/// The sprite or clip player that has fired an event. It is valid only during the call that it is passed to.
class WAGGLE_EXPORT EventSource
{
public:
    explicit EventSource(const PlayableData &player) : m_player(player) {}

    /// Returns the object that it plays on, or null if that has been deleted.
    QObject *subject() const;
    QString clip() const;
    /// Returns the line of code that started the clip.
    Location where() const;

private:
    const PlayableData &m_player;
};

/// Is told what happens in an engine. The calls come in the middle of the engine's work, so they may read
/// anything, but only frameEnded() may change something or run user code.
class WAGGLE_EXPORT Observer
{
public:
    /// The stages of a frame, in their order.
    enum class Stage { Timers, Tweens, Nodes, Handlers, Camera };

    virtual void frameBegan() {}
    virtual void stageEnded(Stage) {}
    virtual void frameEnded() {}
    /// The new state is current, and none of its callbacks has run. `previous` is empty at the start.
    virtual void stateEntered(const InspectedGraph &, const QString & /*previous*/) {}
    /// An animator has decided on a transition whose event was sent.
    virtual void eventDecided(const InspectedGraph &, const TransitionInfo &, const Verdict &) {}
    virtual void clipEvent(const EventSource &, const QString & /*name*/) {}
    /// `loser` is about to give up keys that it is writing.
    virtual void overwritten(const InspectedTarget &, const QStringList & /*keys*/,
                             const InspectedMotion & /*loser*/, const InspectedMotion & /*taker*/)
    {}
    /// Waggle has given a warning on this thread, for this engine or another.
    virtual void warned(Location, const QString & /*message*/) {}

protected:
    ~Observer() = default;
};

/// Has the observer told about the engine for as long as the result is held. That may outlive the engine.
[[nodiscard]] WAGGLE_EXPORT std::shared_ptr<void> observe(Engine &engine, Observer &observer);

} // namespace waggle::detail::inspection
