#include "scene/standalone_players.h"

#include "scene/world_data.h"

namespace waggle::detail {

StandalonePlayers::StandalonePlayers(QObject *owner) : QObject(owner) {}

StandalonePlayers::~StandalonePlayers()
{
    dismiss();
}

void StandalonePlayers::setWorld(const World &world)
{
    if (m_world)
        m_world->timebase->catchUp();
    m_world = dataOf(world);
    joinWorld();
}

WorldData *StandalonePlayers::world() const
{
    return m_world.get();
}

bool StandalonePlayers::setUnscaled(bool unscaled)
{
    if (unscaled == m_unscaled)
        return false;
    joinWorld(); // The time slept so far passed at the pace before.
    m_unscaled = unscaled;
    workChanged();
    return true;
}

/// A clip player goes at the pace of the node that it moves.
PlayerHost::Work StandalonePlayers::ownWork() const
{
    const auto *moved = clip() ? qobject_cast<Node2D *>(clip()->target) : nullptr;
    if (!moved)
        return {.pace = {1, m_unscaled}};
    const NodeData &node = NodeData::of(*moved);
    return {.pace = {node.rate, m_unscaled || node.unscaled}, .needsHost = true};
}

void StandalonePlayers::pictureChanged(bool resized)
{
    if (resized && sprite() && !sprite()->box.isEmpty())
        callOut({}, std::function(onResized), QSizeF(sprite()->box));
}

} // namespace waggle::detail
