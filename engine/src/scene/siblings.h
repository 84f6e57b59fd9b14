#pragma once

#include <waggle/core/export.h>

#include <span>
#include <vector>

class QImage;

namespace waggle {
struct Frame;
}

namespace waggle::detail {

class NodeData;

/// The children of a node, or the top of a world, in drawing order. Adding and removing take constant time;
/// the order is put right when it is next needed.
class WAGGLE_EXPORT Siblings
{
public:
    struct Entry {
        NodeData *node = nullptr;
        /// What the node showed when it was last drawn as a plain sprite. See NodeData::isLookCached().
        mutable const Frame *frame = nullptr;
        mutable const QImage *page = nullptr;

        operator NodeData *() const { return node; }
    };

    void add(NodeData &node);
    void remove(NodeData &node);
    void reorder() { m_sorted = false; }

    /// Of two nodes with the same parent.
    static bool isBehind(const NodeData *a, const NodeData *b);
    /// Valid until the list is changed.
    std::span<const Entry> inOrder() const
    {
        if (m_holes > 0 || !m_sorted)
            tidy();
        return m_nodes;
    }

private:
    void tidy() const;

    mutable std::vector<Entry> m_nodes;
    mutable size_t m_holes = 0;
    mutable bool m_sorted = true;
};

} // namespace waggle::detail
