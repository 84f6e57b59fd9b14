#pragma once

#include "core/prefetch.h"

#include <waggle/core/ref.h>

#include <algorithm>
#include <variant>
#include <vector>

namespace waggle::detail {

/// An item's place in a TickList.
struct ListSlot {
    int index = -1;
    quint32 skipsPass = 0;

    bool taken() const { return index >= 0; }
};

/// A list that may be changed in any way while it is walked. No item is skipped or visited twice, the order
/// is that of joining, and what joins or is held back during a pass waits for the next one.
///
/// T is a Shared with a `ListSlot listSlot`. Beside each item lies a `Side`, in one dense array of their own.
/// If T has a `prefetchParts()`, that is called some items before its visit.
template <class T, class Side = std::monostate>
class TickList
{
public:
    int size() const { return int(m_items.size()) - m_holes; }
    bool ticking() const { return m_ticking; }
    Side &side(const T &item) { return m_sides[item.listSlot.index]; }

    void add(T &item)
    {
        if (item.listSlot.taken())
            return;
        closeHoles();
        // A Side may be large, so the arrays grow by less than the usual doubling.
        if (const size_t slotCount = m_items.size(); slotCount == m_items.capacity()) {
            m_items.reserve(slotCount + slotCount / 8 + 16);
            m_sides.reserve(m_items.capacity());
        }
        item.listSlot.index = int(m_items.size());
        m_items.emplace_back(&item);
        m_sides.emplace_back();
    }

    /// This may destroy the item.
    void remove(T &item)
    {
        if (!item.listSlot.taken())
            return;
        const int index = std::exchange(item.listSlot.index, -1);
        ++m_holes;
        m_sides[index] = {};
        const Ref<T> released = std::move(m_items[index]);
    }

    /// Keeps the item out of the pass that is under way, if one is.
    void holdBack(T &item) const
    {
        if (m_ticking)
            item.listSlot.skipsPass = m_pass;
    }

    /// Whether a pass is under way and has yet to reach this item.
    bool isStillToBeVisited(const T &item) const
    {
        return m_ticking && item.listSlot.index > m_visiting && item.listSlot.index < m_passEnd
               && item.listSlot.skipsPass != m_pass;
    }

    /// Calls `visit(item)` for each item, unless `shortcut(side, sidesLeft)` says that it has done the work.
    /// The shortcut must not run user code.
    template <class Shortcut, class Visit>
    void tick(Shortcut shortcut, Visit visit)
    {
        closeHoles();
        m_ticking = true;
        m_pass = std::max(m_pass + 1, 1U);
        const size_t end = m_items.size();
        m_passEnd = int(end);
        Side *sides = m_sides.data();
        for (size_t i = 0; i < end; ++i) {
            if (shortcut(sides[i], end - i - 1))
                continue;
            if (i + 2 * prefetchLead < end)
                prefetchAfter(i);
            m_visiting = int(i);
            if (const Ref<T> item = m_items[i]; item && item->listSlot.skipsPass != m_pass)
                visit(*item);
            sides = m_sides.data();
        }
        m_ticking = false;
    }

    template <class Visit>
    void tick(Visit visit)
    {
        tick([](Side &, size_t) { return false; }, visit);
    }

    /// Looks at the items in order until `look` returns true. It must not change the list.
    template <class Look>
    void until(Look look) const
    {
        for (const Ref<T> &item : m_items) {
            if (item && look(*item))
                return;
        }
    }

    std::vector<Ref<T>> snapshot() const
    {
        std::vector<Ref<T>> items;
        items.reserve(size());
        std::copy_if(m_items.begin(), m_items.end(), std::back_inserter(items),
                     [](const Ref<T> &item) { return bool(item); });
        return items;
    }

private:
    Q_ALWAYS_INLINE void prefetchAfter(size_t index) const
    {
        prefetch<5>(m_items[index + 2 * prefetchLead].get());
        if constexpr (requires(const T &item) { item.prefetchParts(); }) {
            if (const T *item = m_items[index + prefetchLead].get())
                item->prefetchParts();
        }
    }

    /// Waits until a quarter of the slots are empty, which keeps removal constant in time on average.
    void closeHoles()
    {
        if (m_ticking || size_t(m_holes) * 4 <= m_items.size())
            return;
        int kept = 0;
        for (size_t i = 0; i < m_items.size(); ++i) {
            if (!m_items[i])
                continue;
            m_items[i]->listSlot.index = kept;
            m_sides[kept] = m_sides[i];
            m_items[kept++] = std::move(m_items[i]);
        }
        m_items.resize(kept);
        m_sides.resize(kept);
        m_holes = 0;
    }

    std::vector<Ref<T>> m_items;
    std::vector<Side> m_sides;
    int m_holes = 0;
    int m_visiting = 0;
    int m_passEnd = 0;
    quint32 m_pass = 1;
    bool m_ticking = false;
};

} // namespace waggle::detail
