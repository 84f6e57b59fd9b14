#include "scene/depth_order.h"

#include "core/prefetch.h"
#include "scene/node_data.h"

#include <numeric>

namespace waggle::detail {
namespace {

using Item = DepthOrder::Item;

/// An insertion sort, which keeps equal items in order. It gives up, and returns false, if they are far from
/// sorted.
bool sortNearlySorted(std::span<Item> items)
{
    size_t movesLeft = 8 * items.size() + 64;
    for (size_t i = 1; i < items.size(); ++i) {
        if (items[i - 1].feet <= items[i].feet)
            continue;
        const Item item = items[i];
        size_t place = i;
        for (; place > 0 && item.feet < items[place - 1].feet; --place)
            items[place] = items[place - 1];
        items[place] = item;
        if (i - place > movesLeft)
            return false;
        movesLeft -= i - place;
    }
    return true;
}

/// The index after the last child that has the z of the one at `begin`.
size_t endOfEqualZ(std::span<const Siblings::Entry> children, size_t begin)
{
    const auto isEqual = [z = children[begin].node->z](const NodeData *node) { return node->z == z; };
    if (begin + 1 == children.size() || !isEqual(children[begin + 1]))
        return begin + 1;
    return size_t(std::partition_point(children.begin() + qsizetype(begin), children.end(), isEqual)
                  - children.begin());
}

} // namespace

std::span<const Item> DepthOrder::sort(std::span<const Siblings::Entry> children, const ListParts &listParts)
{
    m_sorted.clear();
    m_parts.clear();
    for (size_t begin = 0; begin < children.size();) {
        const size_t end = endOfEqualZ(children, begin);
        gather(children, std::exchange(begin, end), end, listParts);
        appendSorted();
    }
    return m_sorted;
}

void DepthOrder::gather(std::span<const Siblings::Entry> children, size_t begin, size_t end,
                        const ListParts &listParts)
{
    m_gathered.clear();
    for (size_t i = begin; i < end; ++i) {
        if (i + 2 * prefetchLead < end)
            prefetch<2>(children[i + 2 * prefetchLead].node);
        const NodeData &node = *children[i].node;
        if (!node.isLookCached() && node.drawable()) {
            const size_t first = m_parts.size();
            listParts(node, m_parts);
            for (size_t part = first; part < m_parts.size(); ++part)
                m_gathered.push_back({m_parts[part].feet, int(i), int(part)});
        }
        Item &item = m_gathered.emplace_back();
        item.feet = node.feet();
        item.child = int(i);
        item.part = wholeNode;
    }
}

void DepthOrder::appendSorted()
{
    const size_t first = m_sorted.size();
    m_sorted.resize(first + m_gathered.size());
    const std::span<Item> sorted = std::span(m_sorted).subspan(first);
    distribute(sorted);
    if (sortNearlySorted(sorted))
        return;
    // A node comes after its own parts, as it was gathered. As an unsigned number, `wholeNode` is the
    // largest.
    std::sort(sorted.begin(), sorted.end(), [](const Item &a, const Item &b) {
        return std::tuple(a.feet, a.child, uint(a.part)) < std::tuple(b.feet, b.child, uint(b.part));
    });
}

/// A counting sort into as many equal ranges of y as there are items, which leaves few out of order.
void DepthOrder::distribute(std::span<Item> sorted)
{
    double top = never, bottom = -never;
    for (const Item &item : m_gathered) {
        top = std::min(top, item.feet == -never ? never : item.feet);
        bottom = std::max(bottom, item.feet);
    }
    const double scale = double(m_gathered.size() - 1) / (bottom - top);
    if (!(scale > 0 && std::isfinite(scale))) {
        std::ranges::copy(m_gathered, sorted.begin());
        return;
    }
    const auto bucketOf = [=](const Item &item) { return int(std::max((item.feet - top) * scale, 0.0)); };
    m_bucketStarts.assign(m_gathered.size() + 1, 0);
    for (const Item &item : m_gathered)
        ++m_bucketStarts[bucketOf(item) + 1];
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    for (const Item &item : m_gathered)
        sorted[m_bucketStarts[bucketOf(item)]++] = item;
}

} // namespace waggle::detail
