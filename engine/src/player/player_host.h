#pragma once

#include "time/agenda.h"

#include <QTransform>
#include <QVariant>

#include <array>

namespace waggle::detail {

class Player;
class PlayerList;

/// Counts up on this thread. Hosts get their ticks in the order of these numbers.
WAGGLE_EXPORT quint64 nextCreationNumber();

/// An object that holds players and receives their events. It is a node, or an item, widget or ClipPlayer
/// that plays without a node.
class WAGGLE_EXPORT PlayerHost
{
public:
    /// What a PlayerList keeps of a host, so that a tick does not have to touch the host itself.
    struct Work {
        std::array<Player *, 2> players{}; ///< In the order of their ticks. Either may be null.
        Pace pace{};
        /// Its pace may change without notice, or it has work of its own. Each tick then asks the host.
        bool needsHost = false;
    };

    Q_DISABLE_COPY_MOVE(PlayerHost)

    /// What the user knows it as. It may be null.
    virtual QObject *object() const = 0;
    virtual quint64 creationNumber() const = 0;
    virtual Work work() const = 0;
    /// To be called whenever work() has changed.
    void workChanged();
    /// For what moves without a player, such as the tiles of a map.
    virtual void advanceOwnWork(double /*dt*/) {}
    virtual void creditOwnWork(double /*dt*/) {}
    virtual void reportOwnWork(Agenda &, Pace) const {}

    // These three may run user code.
    virtual void pictureChanged(bool resized) = 0;
    virtual void receive(const QString &event, const QVariant &data) = 0;
    /// One of its animators has entered `state` from `other`, or is leaving it for `other`.
    virtual void stateChanged(const Player &, bool /*entered*/, const QString & /*state*/,
                              const QString & /*other*/)
    {}
    /// From the box of its sprite to the world.
    virtual QTransform spriteToWorld() const { return {}; }

protected:
    PlayerHost() = default;
    ~PlayerHost() { setList(nullptr); }
    /// Null takes it off its list.
    void setList(PlayerList *list);
    bool isListed() const { return m_list != nullptr; }

private:
    friend class PlayerList;
    PlayerList *m_list = nullptr;
    int m_row = -1;
};

} // namespace waggle::detail
