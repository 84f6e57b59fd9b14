#pragma once

#include "property/target.h"

namespace waggle::detail {

/// Says that a picture is out of date. Only the first change after the flag was reset calls a function.
class ChangeFlag
{
public:
    void raise()
    {
        if (!std::exchange(raised, true))
            announce();
    }

    bool raised = true;

protected:
    ~ChangeFlag() = default;
    virtual void announce() = 0;
};

/// A target whose numbers lie in an array: a node. An element of `fields` keeps its address for as long as
/// the target is held, also after the node has been removed.
///
/// store() is always right. A player that writes many nodes works out the mask of its fields once, and then:
///
///     if (target.isQuiet(mask)) {
///         *x = newX; // Any finite numbers.
///         *y = newY;
///         target.markChanged(mask);
///     } else {
///         // Call store() for each field, which may run user code.
///     }
class alignas(64) FieldTarget : public Target
{
public:
    static constexpr int fieldCount = 11;
    /// The fields before this index decide where the node and its children lie in the world.
    static constexpr int transformFieldCount = 7;
    /// The bits of a FieldMask that follow those of the fields.
    static constexpr FieldMask transformBit = 1U << fieldCount;
    static constexpr FieldMask removedBit = 1U << (fieldCount + 1);

    /// The node whose field a channel writes, or null.
    static FieldTarget *of(const Channel &channel)
    {
        return channel.m_field < 0 ? nullptr : static_cast<FieldTarget *>(channel.m_owner.get());
    }

    /// Returns the bits that a write to this field affects. The masks of several fields are joined with `|`.
    static constexpr FieldMask maskOf(int field)
    {
        return FieldMask(1U << field | (field < transformFieldCount ? transformBit : 0U) | removedBit);
    }

    /// Whether these fields may be written by plain stores: the node is alive, nothing listens to them, and
    /// the picture is already known to be out of date. The first write of a frame finds that it is not.
    bool isQuiet(FieldMask mask) const { return !(listenedTo & mask) && flag->raised; }

    /// Must follow plain stores, before anything reads the node. It runs no user code.
    void markChanged(FieldMask mask)
    {
        if (Q_UNLIKELY(cachedFrom & mask))
            dropCaches(mask);
    }

    /// Runs user code unless the field is quiet.
    void store(int field, double value)
    {
        if (std::exchange(fields[field], value) == value)
            return;
        markChanged(maskOf(field));
        if (!isQuiet(maskOf(field)))
            announceField(field);
    }

    /// This shares a cache line with the first two fields, and with all else that a write must check.
    ChangeFlag *flag = nullptr;
    double fields[fieldCount] = {};

protected:
    /// Forgets what was computed from these fields, and takes them out of `cachedFrom`.
    virtual void dropCaches(FieldMask mask) = 0;
    /// Tells the picture and the listeners of a new value.
    virtual void announceField(int field) = 0;
};

} // namespace waggle::detail
