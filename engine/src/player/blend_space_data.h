#pragma once

#include "time/timebase.h"

#include <waggle/time/blend_space.h>

#include <span>

namespace waggle::detail {

/// The state behind a BlendSpace. Its players compare the revisions with those that they last saw.
class BlendSpaceData final : public Shared
{
public:
    /// Has a change wake this engine.
    void addUser(const TimebaseRef &timebase);
    void wakeUsers() const;

    QPointF value;
    quint32 revision = 1;      ///< Of the value and the clips.
    quint32 clipsRevision = 1; ///< Of the clips alone.
    QList<BlendPoint> clips;

private:
    std::vector<TimebaseRef> m_users;
};

/// The share of each place at `value`, by gradient bands. On a line that is linear between neighbours.
void blendShares(std::span<const QPointF> places, QPointF value, std::span<double> shares);

} // namespace waggle::detail
