#include "scene/siblings.h"

#include "scene/node_data.h"

namespace waggle::detail {

bool Siblings::isBehind(const NodeData *a, const NodeData *b)
{
    return std::pair(a->z, a->serial) < std::pair(b->z, b->serial);
}

void Siblings::add(NodeData &node)
{
    if (m_holes > m_nodes.size() / 2)
        tidy();
    m_sorted = m_sorted && (m_nodes.empty() || isBehind(m_nodes.back(), &node));
    node.siblingIndex = int(m_nodes.size());
    node.markLookChanged();
    m_nodes.push_back({&node});
}

void Siblings::remove(NodeData &node)
{
    m_nodes[std::exchange(node.siblingIndex, -1)] = {};
    ++m_holes;
    for (; !m_nodes.empty() && !m_nodes.back().node; --m_holes)
        m_nodes.pop_back();
}

void Siblings::tidy() const
{
    std::erase_if(m_nodes, [](const Entry &entry) { return !entry.node; });
    m_holes = 0;
    if (!std::exchange(m_sorted, true))
        std::sort(m_nodes.begin(), m_nodes.end(), isBehind);
    for (size_t i = 0; i < m_nodes.size(); ++i)
        m_nodes[i].node->siblingIndex = int(i);
}

} // namespace waggle::detail
