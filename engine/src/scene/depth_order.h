#pragma once

#include "render/drawable.h"
#include "scene/siblings.h"

#include <functional>

namespace waggle::detail {

/// The order in which a parent with `ySort` draws its children, and the parts of the maps among them. It is
/// worked out anew for each picture, in linear time for usual scenes, and reuses its memory.
class DepthOrder
{
public:
    static constexpr int wholeNode = -1;
    struct Item {
        double feet;
        int child; ///< An index in the siblings.
        int part;  ///< An index for part(), or `wholeNode`.
    };
    /// Appends the parts of a node's drawable, with their feet in the node's parent.
    using ListParts = std::function<void(const NodeData &, std::vector<Drawable::Part> &)>;

    /// From back to front. The result is valid until the next call.
    std::span<const Item> sort(std::span<const Siblings::Entry> children, const ListParts &listParts);
    const Drawable::Part &part(int index) const { return m_parts[index]; }

private:
    void gather(std::span<const Siblings::Entry> children, size_t begin, size_t end,
                const ListParts &listParts);
    void appendSorted();
    void distribute(std::span<Item> sorted);

    std::vector<Item> m_gathered; ///< Those of one z.
    std::vector<Item> m_sorted;
    std::vector<int> m_bucketStarts;
    std::vector<Drawable::Part> m_parts;
};

} // namespace waggle::detail
