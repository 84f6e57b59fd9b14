#pragma once

#include "core/lifetime.h"
#include "core/prefetch.h"
#include "core/run_guard.h"
#include "time/agenda.h"
#include "time/timebase.h"

#include <QVarLengthArray>

#include <algorithm>
#include <memory>

namespace waggle::detail {

class PlayerHost;

/// What a PlayerList moves: a sprite, a clip player or an animator. All of this class fits on one cache line.
class WAGGLE_EXPORT Player : public Shared, public Retainable
{
public:
    /// Plays on, which may run user code. Returns the time that was left over if a clip finished.
    virtual double advance(double dt) = 0;
    /// Passes time that the engine slept through. Nothing was due in it, and no user code runs.
    virtual void credit(double dt) = 0;
    virtual void report(Agenda &agenda, Pace pace) const = 0;
    /// Stops whatever is under way, because its host is gone.
    virtual void interrupt() = 0;

    /// Prefetches the first and third cache line of a player, which hold what most ticks need.
    static Q_ALWAYS_INLINE void prefetchHotLines(const Player *player)
    {
        prefetch(player);
        prefetch(player ? reinterpret_cast<const char *>(player) + 128 : nullptr);
    }
    /// Prefetches the memory outside this object that its next advance() will touch.
    virtual void prefetchParts() const {}

    /// Returns false if it has already been advanced or started in the current pass. That happens when
    /// several hosts share it.
    bool takeTurn(quint32 pass) { return std::exchange(m_lastPass, pass) != pass; }
    bool takeTurn() { return takeTurn(timebase->playerPass); }

    void attach(PlayerHost &host);
    void detach(PlayerHost &host);
    /// The first that it was attached to, or null.
    PlayerHost *host() const { return m_host; }

    TimebaseRef timebase;
    RunCounter runs;

protected:
    /// A copy, because user code may change them.
    QVarLengthArray<PlayerHost *, 2> hosts() const;
    /// Calls `visit` for each host that is still attached when its turn comes.
    template <class Visit>
    void forEachHost(Visit visit) const
    {
        if (!m_otherHosts)
            return m_host ? visit(*m_host) : void();
        const quint32 detached = m_otherHosts->detached;
        for (PlayerHost *host : hosts()) {
            if (m_otherHosts->detached == detached || host == m_host
                || std::ranges::count(m_otherHosts->list, host) > 0)
                visit(*host);
        }
    }

private:
    struct OtherHosts {
        std::vector<PlayerHost *> list;
        quint32 detached = 0; ///< Counts the hosts that have left.
    };

    quint32 m_lastPass = 0;
    PlayerHost *m_host = nullptr;
    std::unique_ptr<OtherHosts> m_otherHosts;

public:
    /// Whether anything listens to the signal that it would send on most ticks. It never turns false again.
    bool hasListeners = false;
};

} // namespace waggle::detail
