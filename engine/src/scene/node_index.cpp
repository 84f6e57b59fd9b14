#include "scene/node_index.h"

#include "scene/world_data.h"

namespace waggle::detail {
namespace {

int depthOf(const NodeData *node)
{
    int depth = 0;
    for (; node->parent; node = node->parent)
        ++depth;
    return depth;
}

bool isBehindSibling(const NodeData *a, const NodeData *b)
{
    if (a->parent && a->parent->extras->ySort && a->z == b->z && a->feet() != b->feet())
        return a->feet() < b->feet();
    return Siblings::isBehind(a, b);
}

/// For any two nodes of one picture.
bool isDrawnBefore(const NodeData *a, const NodeData *b)
{
    if (a->parent == b->parent)
        return isBehindSibling(a, b);
    const int deeper = depthOf(a) - depthOf(b);
    for (int step = 0; step < deeper; ++step)
        a = a->parent;
    for (int step = 0; step < -deeper; ++step)
        b = b->parent;
    if (a == b) // One lies inside the other.
        return deeper < 0;
    while (a->parent != b->parent) {
        a = a->parent;
        b = b->parent;
    }
    return isBehindSibling(a, b);
}

} // namespace

void NodeIndex::markStale(NodeData &node)
{
    if (!m_isInUse)
        return;
    if (node.indexEntry < 0) {
        if (m_free.empty()) {
            m_free.push_back(int(m_entries.size()));
            m_entries.emplace_back();
        }
        node.indexEntry = m_free.back();
        m_free.pop_back();
        m_entries[node.indexEntry].node = &node;
    }
    if (!std::exchange(m_entries[node.indexEntry].isStale, true))
        m_stale.push_back(node.indexEntry);
}

void NodeIndex::remove(NodeData &node)
{
    if (node.indexEntry < 0)
        return;
    m_grid.remove(node.indexEntry);
    m_entries[node.indexEntry].node = nullptr;
    m_free.push_back(std::exchange(node.indexEntry, -1));
}

void NodeIndex::update()
{
    if (!std::exchange(m_isInUse, true)) {
        m_world.nodes.until([this](NodeData &node) {
            markStale(node);
            return false;
        });
    }
    for (const int id : m_stale) {
        m_entries[id].isStale = false;
        const NodeData *node = m_entries[id].node;
        if (!node)
            continue;
        const WorldPlacement placement = node->placement();
        if (placement.shownIn == &m_world && (!node->drawable() || node->drawable()->isPickable()))
            m_grid.place(id, placement.toWorld.map(QRectF({}, node->size())));
        else
            m_grid.remove(id);
    }
    m_stale.clear();
}

QList<Node2D *> NodeIndex::nodesIn(const QRectF &rect, int viewMask)
{
    update();
    m_grid.findNear(rect, m_found);
    std::erase_if(m_found, [&](int id) {
        const QRectF &bounds = m_grid.boundsOf(id);
        return !(bounds.isEmpty() ? rect.contains(bounds.center()) : rect.intersects(bounds))
               || !m_entries[id].node->passesMask(viewMask);
    });
    std::sort(m_found.begin(), m_found.end(),
              [this](int a, int b) { return isDrawnBefore(m_entries[a].node, m_entries[b].node); });
    QList<Node2D *> nodes;
    nodes.reserve(qsizetype(m_found.size()));
    for (const int id : m_found)
        nodes.append(m_entries[id].node->q);
    return nodes;
}

Node2D *NodeIndex::nodeAt(QPointF point, int viewMask)
{
    update();
    m_grid.findNear({point, point}, m_found);
    const NodeData *front = nullptr;
    for (const int id : m_found) {
        const NodeData *node = m_entries[id].node;
        if (!m_grid.boundsOf(id).contains(point) || (front && isDrawnBefore(node, front))
            || !node->passesMask(viewMask))
            continue;
        const QRectF box({}, node->size());
        const QPointF inside = node->placement().toWorld.toTransform().inverted().map(point);
        if (box.contains(inside) && inside.x() < box.right() && inside.y() < box.bottom())
            front = node;
    }
    return front ? front->q : nullptr;
}

} // namespace waggle::detail
