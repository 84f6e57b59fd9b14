#include "tween/timeline_motion.h"

namespace waggle::detail {

TimelineMotion::TimelineMotion(const TimelineOptions &options, Location where)
    : Motion(where), m_defaults(std::make_unique<TweenOptions>(options.defaults))
{
    configure(options);
}

TimelineMotion::TimelineMotion(const Targets &targets, TweenTracks::Mode mode, const Properties &from,
                               const Properties &to, const TweenOptions &options, Location where)
    : Motion(where), m_isGroup(true)
{
    configure(options);
    Cue::Move move{mode, from, to, options};
    move.options.delay = {};
    move.options.onStart = {};
    move.options.onUpdate = {};
    extend([&](Sequence &sequence) { sequence.move(targets, std::move(move), {}, where); });
}

// Building

void TimelineMotion::extend(const std::function<void(Sequence &)> &change)
{
    change(m_sequence);
    while (m_ownChildren.size() < m_sequence.cues().size())
        m_ownChildren.push_back(&adopt(m_sequence.cues()[m_ownChildren.size()], m_root));
    Playhead &playhead = head();
    if (playhead.backward)
        playhead.elapsed += m_sequence.length() - playhead.duration;
    playhead.duration = m_sequence.length();
}

void TimelineMotion::reshape(double duration, const Ease &ease)
{
    m_sequence.reshape(duration, ease);
    stretchTo(m_sequence.length());
    for (size_t i = 0; i < m_children.size(); ++i) {
        Child &child = m_children[i];
        child.cue = m_sequence.cues()[i];
        child.tracks->ease = ease;
        // A child that had ended may now be in the middle of its move again.
        child.active = child.entered;
    }
    m_root.reviewActiveChildren();
}

bool TimelineMotion::setEnds(const Properties &from, const Properties &to)
{
    if (m_children.empty() || !m_children.front().tracks->fits(from, to))
        return false;
    const Ref<Motion> keep(this);
    const RunGuard run = guardRun();
    for (size_t i = 0; i < m_children.size() && run.goesOn(); ++i) {
        Child &child = m_children[i];
        child.tracks->setEnds(from, to, child.cue.where);
        const bool showsStart = child.cue.move->options.immediate;
        if (run.goesOn() && child.live() && (child.entered || showsStart))
            child.tracks->write(child.entered ? child.phase() : 0, guardRun());
        if (showsStart && !child.before.empty())
            child.before = child.tracks->startValues();
    }
    return true;
}

void TimelineMotion::putBack()
{
    const Ref<Motion> keep(this);
    interrupt();
    const RunGuard run = guardRun();
    rewind(m_root);
    for (size_t i = 0; i < m_children.size() && run.goesOn(); ++i) {
        if (const Child &child = m_children[i]; child.live() && child.cue.move->options.immediate)
            child.tracks->writeCaptured();
    }
}

const TweenTracks *TimelineMotion::tracksOf(size_t cue) const
{
    const Child &child = *m_ownChildren[cue];
    const bool holdsAny = child.inner && !child.cue.nest->sequence.cues().empty();
    const std::optional<TweenTracks> &tracks = holdsAny ? m_children[child.number + 1].tracks : child.tracks;
    return tracks ? &*tracks : nullptr;
}

std::vector<const TweenTracks *> TimelineMotion::allTracks() const
{
    std::vector<const TweenTracks *> all;
    for (const Child &child : m_children) {
        if (child.tracks)
            all.push_back(&*child.tracks);
    }
    return all;
}

TimelineChild &TimelineMotion::adopt(const Cue &cue, Level &level)
{
    Child &child = m_children.emplace_back();
    child.cue = cue;
    child.number = m_children.size() - 1;
    child.firstStart = cue.start;
    for (const Child *outer = level.nest(); outer; outer = outer->level->nest())
        child.firstStart = outer->cue.start + child.firstStart / outer->cue.nest->options.timeScale;
    level.add(child);

    if (cue.nest) {
        child.inner = &m_nestedLevels.emplace_back(&child);
        for (const Cue &inside : cue.nest->sequence.cues())
            adopt(inside, *child.inner);
        level.callsPerCycle += child.inner->callsPerCycle + cue.nest->callsBack();
    } else if (!cue.move) {
        ++level.callsPerCycle;
        m_hasBackwardCalls = m_hasBackwardCalls || cue.firesBackward;
    } else {
        level.callsPerCycle += bool(cue.move->options.onStart);
        child.tracks.emplace(cue.target, cue.index, cue.move->mode, cue.move->from, cue.move->to,
                             cue.move->options);
    }
    if (cue.target) {
        TargetEntry &entry = m_entries[&cue.target->identity()];
        entry.target = cue.target;
        entry.children.push_back(&child);
        if (const auto &tracks = child.tracks->list();
            !tracks.empty() && isWrittenFirst(tracks.front().key)) {
            entry.zoomKey = dataOf(tracks.front().key);
            m_zooms = true;
        }
        if (entry.children.size() == 1)
            entry.claim.update(*this, *cue.target);
    }
    return child;
}

// Runs and cycles

void TimelineMotion::prepare()
{
    m_root.isAtStart = true;
    reviveChildren();
    if (std::exchange(m_stale, false)) {
        // The pose as it is now becomes the start, so nothing is put back.
        for (Child &child : m_children) {
            child.before.clear();
            if (child.tracks)
                child.tracks->invalidate();
        }
    }
    const RunGuard run = guardRun();
    for (size_t i = 0; m_cancelsWaiting && i < m_children.size() && run.goesOn(); ++i) {
        if (const Child &child = m_children[i]; child.cue.target)
            cancelWaiting(*child.cue.target, child.tracks->ownedKeys());
    }
    if (run.goesOn())
        showImmediateStarts();
}

/// All children read their values before any writes, so that none mistakes another's start value for its own
/// end. Of several on one property the earliest must show, so it is written last.
void TimelineMotion::showImmediateStarts()
{
    const RunGuard run = guardRun();
    std::vector<Child *> immediate;
    for (Child &child : m_children) {
        if (child.live() && child.cue.move->options.immediate)
            immediate.push_back(&child);
    }
    if (!immediate.empty())
        activateClaims();
    for (auto child = immediate.begin(); child != immediate.end() && run.goesOn(); ++child)
        captureTracks(*(*child)->tracks, (*child)->cue.where);
    std::stable_sort(immediate.begin(), immediate.end(),
                     [](const Child *a, const Child *b) { return a->firstStart > b->firstStart + instant; });
    for (auto each = immediate.begin(); each != immediate.end() && run.goesOn(); ++each) {
        Child &child = **each;
        child.tracks->saveBindings();
        takeKeys(child);
        child.tracks->write(0, guardRun());
        capture(child); // Before its start it shows its start, also after a rewind.
    }
}

/// A group's targets that do not wait for a stagger begin now, as a tween of one target does.
void TimelineMotion::begin()
{
    const RunGuard run = guardRun();
    for (size_t i = 0; i < m_children.size() && m_isGroup && run.goesOn(); ++i) {
        Child &child = m_children[i];
        if (!beginsWithGroup(child) || !child.live())
            continue;
        capture(child);
        if (run.hasEnded())
            return;
        child.tracks->saveBindings();
        takeKeys(child);
    }
}

bool TimelineMotion::beginsWithGroup(const Child &child) const
{
    return m_isGroup && m_begun && child.cue.start <= instant;
}

/// Whether the child has taken its keys, so that other motions can take them from it.
bool TimelineMotion::hasTakenKeys(const Child &child) const
{
    return (child.entered && !m_root.isAtStart) || beginsWithGroup(child)
           || (m_isGroup && child.cue.move->options.immediate);
}

void TimelineMotion::reviveChildren()
{
    for (Child &child : m_children) {
        child.stopped = child.overwritten = false;
        if (child.tracks)
            child.tracks->ownAll();
    }
    m_stoppedCount = 0;
}

void TimelineMotion::newCycle()
{
    if (!m_isGroup)
        reviveChildren();
    // Going forward again, from 0, fires the calls at 0 too.
    m_root.isAtStart = !head().backward;
}

void TimelineMotion::conclude(EndReason reason)
{
    for (size_t i = 0; i < m_children.size(); ++i) { // NOLINT(modernize-loop-convert): user code may add more
        if (m_children[i].tracks)
            m_children[i].tracks->restoreBindings();
        finishNest(m_children[i], reason == EndReason::Completed ? EndReason::Cancelled : reason);
    }
}

void TimelineMotion::finishNest(Child &nest, EndReason reason)
{
    if (std::exchange(nest.needsOnFinished, false))
        callOut(nest.cue.where, nest.cue.nest->options.onFinished, reason);
}

QString TimelineMotion::describe() const
{
    if (!m_isGroup || m_children.empty())
        return QString("timeline of %1 items").arg(m_ownChildren.size());
    return QString("tween of %1 and %2 more")
        .arg(m_children.front().tracks->describe(), QString::number(m_children.size() - 1));
}

} // namespace waggle::detail
