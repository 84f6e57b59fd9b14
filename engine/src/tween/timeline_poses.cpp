// What a timeline's children do to their targets: on being entered, at each pose, and on being left.

#include "tween/timeline_motion.h"

namespace waggle::detail {

TimelineMotion::ChildTrack TimelineMotion::TargetEntry::owner(const KeyData *key) const
{
    const auto found = stacks.find(key);
    return found == stacks.end() || found->second.empty() ? ChildTrack() : found->second.back();
}

void TimelineMotion::poseChild(Child &child, bool reportsUpdates)
{
    const RunGuard run = guardRun();
    const double phase = child.phase();
    retakeKeysIfSeeking(child);
    if (child.live() && run.goesOn()) {
        write(child, child.level->time());
        if (run.goesOn() && (reportsUpdates || phase == 1))
            call(child.cue.move->options.onUpdate);
    }
    if (run.goesOn())
        child.active = phase < 1;
}

/// Writing the whole pose before each call would take n squared writes for n children with a call each. So
/// past a limit in one tick, only the children that have started or ended are written.
void TimelineMotion::poseForCall(Level &level)
{
    if (m_childrenPosed < maxEvents)
        return pose(level, false);
    const RunGuard run = guardRun();
    while (Child *child = run.goesOn() ? level.nextStartedOrEnded() : nullptr) {
        if (child->active)
            poseChild(*child, false);
    }
    for (size_t i = 0; i < level.openNests().size() && run.goesOn(); ++i)
        poseForCall(*level.openNests()[i]->inner);
}

/// Writes every child whose time span the playhead is in or has just left.
void TimelineMotion::pose(Level &level, bool reportsUpdates)
{
    const RunGuard run = guardRun();
    const std::vector<Child *> &active = level.activeChildren();
    m_childrenPosed += active.size();
    for (size_t i = 0; i < active.size() && run.goesOn(); ++i) {
        if (active[i]->active)
            poseChild(*active[i], reportsUpdates);
    }
    if (run.goesOn())
        level.forgetEndedChildren();
    for (size_t i = 0; i < level.openNests().size() && run.goesOn(); ++i)
        pose(*level.openNests()[i]->inner, reportsUpdates);
    if (level.nest() && reportsUpdates && run.goesOn())
        call(level.nest()->cue.nest->options.onUpdate);
}

void TimelineMotion::capture(Child &child)
{
    captureTracks(*child.tracks, child.cue.where);
    if (!child.before.empty())
        return;
    for (const TweenTracks::Track &track : child.tracks->list())
        child.before.push_back(track.channel ? track.channel.get() : QVariant());
}

void TimelineMotion::takeKeys(Child &child)
{
    if (child.cue.target && child.cue.move->options.cancelWaiting && !m_isGroup)
        cancelWaiting(*child.cue.target, child.tracks->ownedKeys());
    if (child.cue.target && child.cue.move->options.overwrite)
        overwriteOthers(*child.cue.target, child.tracks->ownedKeys());
}

/// A seek overwrites other motions on what it writes, just as a tween does when it begins.
void TimelineMotion::retakeKeysIfSeeking(Child &child)
{
    if (!m_seeking || m_isGroup || !child.live() || !std::exchange(child.overwritten, false))
        return;
    child.tracks->ownAll();
    takeKeys(child);
}

void TimelineMotion::enter(Child &child)
{
    if (child.inner) {
        child.needsOnFinished = true;
        return call(child.cue.nest->options.onStart);
    }
    if (!child.cue.target)
        return;

    // The child must read the pose at its own start, so the children that own its tracks until then are first
    // brought to that time.
    const RunGuard run = guardRun();
    TargetEntry &entry = m_entries[&child.cue.target->identity()];
    for (const TweenTracks::Track &track : child.tracks->list()) {
        const Child *holder = entry.owner(dataOf(track.key)).child;
        if (!holder || !holder->live() || run.hasEnded())
            continue;
        const double phase =
            holder->level == child.level ? holder->phaseAt(child.cue.start) : holder->phase();
        if (holder->active || phase < 1)
            holder->tracks->write(phase, guardRun());
    }
    if (!child.entered || child.stacked)
        return;
    if (child.live())
        capture(child);
    if (!child.entered || child.stacked)
        return;
    stack(child, entry);
    if (!child.live())
        return;
    child.tracks->saveBindings();
    takeKeys(child);
    if (run.goesOn())
        call(child.cue.move->options.onStart);
}

/// A child that is entered again in a later cycle of its nest goes below those that have begun since its
/// first entry.
void TimelineMotion::stack(Child &child, TargetEntry &entry)
{
    child.stacked = true;
    for (size_t i = 0; TweenTracks::Track & track : child.tracks->list()) {
        std::vector<ChildTrack> &entries = entry.stacks[dataOf(track.key)];
        auto place = entries.end();
        while (child.level != &m_root && place != entries.begin() && place[-1].child->firstStartsAfter(child))
            --place;
        track.shadowed = place != entries.end();
        if (const TweenTracks::Track *below =
                track.shadowed || entries.empty() ? nullptr : entries.back().track) {
            entries.back().track->shadowed = true;
            // An immediate child shows its start before its time, but not where an earlier child has moved.
            if (child.cue.move->options.immediate && below->channel && i < child.before.size())
                child.before[i] = below->channel.get();
        }
        entries.insert(place, {&child, &track});
        if (!m_nestedLevels.empty())
            entry.firstOwners.try_emplace(dataOf(track.key), ChildTrack{&child, &track});
        ++i;
    }
}

/// Undoes enter(), and puts back what the target held before.
void TimelineMotion::retract(Child &child)
{
    if (child.inner && rewind(*child.inner))
        return finishNest(child, EndReason::Cancelled);
    if (!std::exchange(child.stacked, false))
        return;
    TweenTracks::List &tracks = child.tracks->list();
    TargetEntry &entry = m_entries[&child.cue.target->identity()];
    // In a later cycle of a nest, the value below a child may differ from what the child read in the first
    // cycle.
    const bool isNested = child.level != &m_root;
    QVarLengthArray<ChildTrack, 8> restored;
    QVarLengthArray<const Child *, 8> uncovered;
    for (TweenTracks::Track &track : tracks) {
        std::vector<ChildTrack> &entries = entry.stacks[dataOf(track.key)];
        const auto isMine = [&track](const ChildTrack &entry) { return entry.track == &track; };
        entries.erase(std::find_if(entries.rbegin(), entries.rend(), isMine).base() - 1);
        const bool wasWriting = !std::exchange(track.shadowed, false);
        restored.append(!wasWriting                   ? ChildTrack()
                        : isNested && entries.empty() ? entry.firstOwners[dataOf(track.key)]
                                                      : ChildTrack{&child, &track});
        if (!wasWriting || entries.empty())
            continue;
        entries.back().track->shadowed = false;
        if (isNested)
            uncovered.append(entries.back().child);
    }

    const RunGuard run = guardRun();
    retakeKeysIfSeeking(child);
    for (qsizetype i = 0; i < tracks.size() && child.live() && run.goesOn(); ++i) {
        const auto [source, track] = restored[i];
        const size_t index = source ? size_t(track - source->tracks->list().data()) : 0;
        if (source && index < source->before.size() && tracks[i].owned && tracks[i].channel)
            tracks[i].channel.set(QVariant(source->before[index]));
    }
    for (const Child *holder : uncovered) {
        if (holder->live() && run.goesOn())
            holder->tracks->write(holder->phase(), guardRun());
    }
    if (!m_isGroup && !child.stopped)
        child.tracks->ownAll();
}

} // namespace waggle::detail
