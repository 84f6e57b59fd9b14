#include "tween/timeline_motion.h"

// How a timeline writes a child whose target another child zooms.

namespace waggle::detail {

/// Returns another child that zooms this one's target by `moment`, and that the playhead has not left behind.
TimelineMotion::Child *TimelineMotion::zoomDuring(const Child &child, double moment)
{
    if (!m_zooms || !child.cue.target)
        return nullptr;
    const TargetEntry &entry = m_entries[&child.cue.target->identity()];
    Child *zoom = entry.owner(entry.zoomKey).child;
    if (zoom && zoom->level != child.level)
        return zoom->live() && zoom->active ? zoom : nullptr;
    if (!zoom || zoom == &child || !zoom->live() || !(zoom->active || zoom->cue.end() > moment + instant))
        return nullptr;
    return zoom->cue.start < std::max(moment - instant, child.cue.start + instant) ? zoom : nullptr;
}

/// A camera's zoom shifts its position, so a pan is written under the zoom of its own moment.
void TimelineMotion::write(Child &child, double time)
{
    const RunGuard run = guardRun();
    const double moment = std::min(time, child.cue.end());
    const Child *zoom = zoomDuring(child, moment);
    if (zoom)
        zoom->tracks->write(zoom->level == child.level ? zoom->phaseAt(moment) : zoom->phase(), guardRun());
    if (run.goesOn())
        child.tracks->write(child.phaseAt(time), guardRun());
    if (zoom && moment < time && run.goesOn())
        zoom->tracks->write(zoom->phase(), guardRun());
}

} // namespace waggle::detail
