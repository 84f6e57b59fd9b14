#pragma once

#include "property/field_target.h"

namespace waggle::detail {

/// Several fields of one node, for a player that writes them by plain stores while the node isQuiet().
class FieldSet
{
public:
    static constexpr int capacity = FieldTarget::fieldCount;

    /// Returns false if the channel is not a field, belongs to another node, or does not fit any more. The
    /// caller must keep the node alive.
    bool add(const Channel &channel)
    {
        FieldTarget *node = FieldTarget::of(channel);
        if (!node || (m_node && m_node != node) || m_count == capacity)
            return false;
        m_node = node;
        m_mask |= FieldTarget::maskOf(channel.field());
        m_fields[m_count++] = quint8(channel.field());
        return true;
    }

    /// Returns null while it is empty.
    FieldTarget *node() const { return m_node; }
    FieldMask mask() const { return m_mask; }
    int size() const { return m_count; }
    quint8 field(int index) const { return m_fields[index]; }

    /// A value that is not finite is not stored. The node's markChanged() must follow.
    void store(int index, double value) const
    {
        if (std::isfinite(value))
            m_node->fields[m_fields[index]] = value;
    }

private:
    FieldTarget *m_node = nullptr;
    FieldMask m_mask = 0;
    quint8 m_count = 0;
    std::array<quint8, capacity> m_fields{};
};

} // namespace waggle::detail
