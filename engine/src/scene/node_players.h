#pragma once

#include "scene/player_set.h"

#include <waggle/world/node2d.h>

namespace waggle::detail {

class NodeData;

/// What plays on a node without being one of its players: a mixer.
class NodeFollower
{
public:
    /// The node has been sent an event. This must run no user code.
    virtual void nodeReceived(const QString &event) = 0;
    /// It follows the node no longer. This may run user code.
    virtual void nodeRemoved() = 0;

protected:
    ~NodeFollower() = default;
};

/// The players of one node, and the handlers that hear their events.
class WAGGLE_EXPORT NodePlayers final : public PlayerSet
{
public:
    explicit NodePlayers(NodeData &node) : m_node(node) {}

    NodeData &node() const { return m_node; }
    /// Makes a new animator over the node's clip player its machine, and returns the one before, if any.
    Animator *installMachine(Animator &machine);
    void buildMachine(AnimatorData &machine, const MachineSpec &spec, Location where);
    /// Passes the signals of the clip player and the machine on to the node. Connections take memory and
    /// time, so they are made only once something listens to the node.
    void relaySignals(bool isListenedTo);
    /// Ends the players and drops the handlers, because the node has been removed.
    void dismissWithHandlers();

    /// Returns a number for removeHandler().
    int addHandler(const QString &name, Callback<const NodeEvent &> function, Location where);
    void removeHandler(int id);
    void addFollower(NodeFollower &follower) { ensureListeners().followers.push_back(&follower); }
    void removeFollower(NodeFollower &follower) { std::erase(ensureListeners().followers, &follower); }

    QObject *object() const override;
    quint64 creationNumber() const override;
    void advanceOwnWork(double dt) override;
    void creditOwnWork(double dt) override;
    void reportOwnWork(Agenda &agenda, Pace pace) const override;
    void pictureChanged(bool resized) override;
    void receive(const QString &event, const QVariant &data) override;
    void stateChanged(const Player &graph, bool entered, const QString &state, const QString &other) override;
    QTransform spriteToWorld() const override;

private:
    struct Handler {
        int id; ///< Zero once it is removed.
        QString name;
        Callback<const NodeEvent &> function;
        Location where;
    };
    struct Listeners {
        std::vector<std::shared_ptr<Handler>> handlers;
        std::vector<NodeFollower *> followers;
        int lastHandler = 0;
        bool needRelays = false;
    };

    Listeners &ensureListeners();
    WorldData *world() const override;
    Work ownWork() const override;

    std::unique_ptr<Listeners> m_listeners;
    NodeData &m_node;
};

} // namespace waggle::detail
