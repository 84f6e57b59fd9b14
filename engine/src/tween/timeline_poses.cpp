// What a timeline's children do to their targets: on being entered, at each pose, and on being left.

#include "tween/timeline_motion.h"

namespace waggle::detail {

TimelineMotion::LaneOf TimelineMotion::Share::owner(const KeyData *key) const
{
    const auto found = stacks.find(key);
    return found == stacks.end() || found->second.empty() ? LaneOf() : found->second.back();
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

/// A whole pose for each call would take n squared writes for n children with a call each. So past a limit
/// in one tick, only the children that have started or ended are written.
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

/// Writes every child whose slot the playhead is in or has just left.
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
    captureBlend(*child.blend, child.cue.where);
    if (!child.before.empty())
        return;
    for (const Blend::Lane &lane : child.blend->lanes())
        child.before.push_back(lane.channel ? lane.channel.get() : QVariant());
}

void TimelineMotion::takeKeys(Child &child)
{
    if (child.cue.target && child.cue.move->options.cancelWaiting && !m_isGroup)
        cancelWaiting(*child.cue.target, child.blend->ownedKeys());
    if (child.cue.target && child.cue.move->options.overwrite)
        overwriteOthers(*child.cue.target, child.blend->ownedKeys());
}

/// A seek is the latest word on what it writes, as a tween that begins is.
void TimelineMotion::retakeKeysIfSeeking(Child &child)
{
    if (!m_seeking || m_isGroup || !child.live() || !std::exchange(child.overwritten, false))
        return;
    child.blend->ownAll();
    takeKeys(child);
}

void TimelineMotion::enter(Child &child)
{
    if (child.inner) {
        child.owesFinished = true;
        return call(child.cue.nest->options.onStart);
    }
    if (!child.cue.target)
        return;

    // It captures the pose at its own start, so whoever has its lanes until then is brought up to that time.
    const RunGuard run = guardRun();
    Share &share = m_shares[&child.cue.target->identity()];
    for (const Blend::Lane &lane : child.blend->lanes()) {
        const Child *holder = share.owner(dataOf(lane.key)).child;
        if (!holder || !holder->live() || run.hasEnded())
            continue;
        const double phase =
            holder->level == child.level ? holder->phaseAt(child.cue.start) : holder->phase();
        if (holder->active || phase < 1)
            holder->blend->write(phase, guardRun());
    }
    if (!child.entered || child.stacked)
        return;
    if (child.live())
        capture(child);
    if (!child.entered || child.stacked)
        return;
    stack(child, share);
    if (!child.live())
        return;
    child.blend->saveBindings();
    takeKeys(child);
    if (run.goesOn())
        call(child.cue.move->options.onStart);
}

/// A child that comes round again in its nest goes below those that have begun since its first time.
void TimelineMotion::stack(Child &child, Share &share)
{
    child.stacked = true;
    for (size_t i = 0; Blend::Lane & lane : child.blend->lanes()) {
        std::vector<LaneOf> &entries = share.stacks[dataOf(lane.key)];
        auto place = entries.end();
        while (child.level != &m_root && place != entries.begin() && place[-1].child->firstStartsAfter(child))
            --place;
        lane.shadowed = place != entries.end();
        if (const Blend::Lane *below = lane.shadowed || entries.empty() ? nullptr : entries.back().lane) {
            entries.back().lane->shadowed = true;
            // An immediate child shows its start before its time, but not where an earlier child has moved.
            if (child.cue.move->options.immediate && below->channel && i < child.before.size())
                child.before[i] = below->channel.get();
        }
        entries.insert(place, {&child, &lane});
        if (!m_nestedLevels.empty())
            share.firstOwners.try_emplace(dataOf(lane.key), LaneOf{&child, &lane});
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
    Blend::Lanes &lanes = child.blend->lanes();
    Share &share = m_shares[&child.cue.target->identity()];
    // What a child of a nest found in its first cycle need not be what lies below it in a later one.
    const bool isNested = child.level != &m_root;
    QVarLengthArray<LaneOf, 8> restored;
    QVarLengthArray<const Child *, 8> uncovered;
    for (Blend::Lane &lane : lanes) {
        std::vector<LaneOf> &entries = share.stacks[dataOf(lane.key)];
        const auto isMine = [&lane](const LaneOf &entry) { return entry.lane == &lane; };
        entries.erase(std::find_if(entries.rbegin(), entries.rend(), isMine).base() - 1);
        const bool wasWriting = !std::exchange(lane.shadowed, false);
        restored.append(!wasWriting                   ? LaneOf()
                        : isNested && entries.empty() ? share.firstOwners[dataOf(lane.key)]
                                                      : LaneOf{&child, &lane});
        if (!wasWriting || entries.empty())
            continue;
        entries.back().lane->shadowed = false;
        if (isNested)
            uncovered.append(entries.back().child);
    }

    const RunGuard run = guardRun();
    retakeKeysIfSeeking(child);
    for (qsizetype i = 0; i < lanes.size() && child.live() && run.goesOn(); ++i) {
        const auto [source, lane] = restored[i];
        const size_t index = source ? size_t(lane - source->blend->lanes().data()) : 0;
        if (source && index < source->before.size() && lanes[i].owned && lanes[i].channel)
            lanes[i].channel.set(QVariant(source->before[index]));
    }
    for (const Child *holder : uncovered) {
        if (holder->live() && run.goesOn())
            holder->blend->write(holder->phase(), guardRun());
    }
    if (!m_isGroup && !child.stopped)
        child.blend->ownAll();
}

} // namespace waggle::detail
