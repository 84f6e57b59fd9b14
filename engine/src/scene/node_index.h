#pragma once

#include "scene/spatial_grid.h"

#include <QList>

namespace waggle {
class Node2D;
}

namespace waggle::detail {

class NodeData;
class WorldData;

/// Answers World::nodesIn() and World::nodeAt(). It is empty, and costs nothing, until the first query. From
/// then on a query first places again the nodes that have changed since the one before.
class NodeIndex
{
public:
    explicit NodeIndex(const WorldData &world) : m_world(world) {}

    /// To be called when a node has joined the world, or its placement or size has changed.
    void markStale(NodeData &node);
    void remove(NodeData &node);

    QList<Node2D *> nodesIn(const QRectF &rect, int viewMask);
    Node2D *nodeAt(QPointF point, int viewMask);

private:
    struct Entry {
        NodeData *node = nullptr; ///< Null if the entry is free.
        bool isStale = false;     ///< It is listed in m_stale.
    };

    void update();

    const WorldData &m_world;
    bool m_isInUse = false;
    SpatialGrid m_grid; ///< Has the nodes that can be picked, by the numbers of their entries.
    std::vector<Entry> m_entries;
    std::vector<int> m_free;
    std::vector<int> m_stale;
    std::vector<int> m_found;
};

} // namespace waggle::detail
