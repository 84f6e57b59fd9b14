#include "tween/timeline_motion.h"

#include <QScopedValueRollback>

namespace waggle::detail {

double TimelineMotion::Child::phaseAt(double time) const
{
    return time >= cue.end() - instant   ? 1
           : time <= cue.start + instant ? 0
                                         : (time - cue.start) / cue.duration;
}

TimelineMotion::TimelineMotion(const TimelineOptions &options, Location where) : Motion(where)
{
    configure(options);
}

TimelineMotion::TimelineMotion(const Targets &targets, Blend::Mode mode, const Properties &from,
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
    while (m_children.size() < m_sequence.cues().size())
        adopt(m_sequence.cues()[m_children.size()]);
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
        child.blend->ease = ease;
        // One that had ended may be in mid-move again.
        if (child.entered && !std::exchange(child.active, true))
            m_active.push_back(&child);
    }
}

bool TimelineMotion::setEnds(const Properties &from, const Properties &to)
{
    if (m_children.empty() || !m_children.front().blend->fits(from, to))
        return false;
    const Ref<Motion> keep(this);
    const quint32 before = epoch();
    for (size_t i = 0; i < m_children.size() && epoch() == before; ++i) {
        Child &child = m_children[i];
        child.blend->setEnds(from, to, child.cue.where);
        const bool showsStart = child.cue.move->options.immediate;
        if (epoch() == before && child.live() && (child.entered || showsStart))
            child.blend->write(child.entered ? child.phaseAt(m_shown) : 0, epoch());
        if (showsStart && !child.before.empty())
            child.before = child.blend->startValues();
    }
    return true;
}

const Blend *TimelineMotion::blendOf(size_t cue) const
{
    const std::optional<Blend> &blend = m_children[cue].blend;
    return blend ? &*blend : nullptr;
}

void TimelineMotion::adopt(const Cue &cue)
{
    Child &child = m_children.emplace_back();
    child.cue = cue;
    m_order.push_back(&child);
    m_sorted = m_waitingSorted = false;
    if (!cue.move) {
        ++m_calls;
        return;
    }
    m_calls += bool(cue.move->options.onStart);
    child.blend.emplace(cue.target, cue.index, cue.move->mode, cue.move->from, cue.move->to,
                        cue.move->options);
    if (!cue.target)
        return;
    Share &share = m_shares[&cue.target->identity()];
    share.target = cue.target;
    share.children.push_back(&child);
    if (const auto &lanes = child.blend->lanes(); !lanes.empty() && isWrittenFirst(lanes.front().key)) {
        share.zoomKey = dataOf(lanes.front().key);
        m_zooms = true;
    }
    if (seat.taken())
        share.claim.link(*this, *cue.target);
}

/// A child that was added behind the playhead is entered late, and takes its true place at the next rewind.
void TimelineMotion::sortWaiting()
{
    if (m_sorted || (m_waitingSorted && m_entered > 0))
        return;
    std::stable_sort(m_order.begin() + qsizetype(m_entered), m_order.end(),
                     [](const Child *a, const Child *b) { return a->cue.start < b->cue.start - instant; });
    m_sorted = m_entered == 0;
    m_waitingSorted = true;
}

// Runs and cycles

void TimelineMotion::prepare()
{
    m_rewindPending = true;
    reviveChildren();
    if (std::exchange(m_stale, false)) {
        // The pose as it is now becomes the start, so nothing is put back.
        for (Child &child : m_children) {
            child.before.clear();
            if (child.blend)
                child.blend->invalidate();
        }
    }
    showImmediateStarts();
}

/// All capture before any writes, so that none takes another's start for its end. Of several on one property
/// the earliest shows, so that one is written last.
void TimelineMotion::showImmediateStarts()
{
    const quint32 before = epoch();
    std::vector<Child *> immediate;
    for (Child &child : m_children) {
        if (child.live() && child.cue.move->options.immediate)
            immediate.push_back(&child);
    }
    for (auto child = immediate.begin(); child != immediate.end() && epoch() == before; ++child)
        captureBlend(*(*child)->blend, (*child)->cue.where);
    std::stable_sort(immediate.begin(), immediate.end(),
                     [](const Child *a, const Child *b) { return a->cue.start > b->cue.start + instant; });
    for (auto each = immediate.begin(); each != immediate.end() && epoch() == before; ++each) {
        Child &child = **each;
        child.blend->saveBindings();
        takeKeys(child);
        child.blend->write(0, epoch());
        capture(child); // Before its start it shows its start, also after a rewind.
    }
}

/// A group's targets that do not wait for a stagger begin now, as a tween of one target does.
void TimelineMotion::begin()
{
    const quint32 before = epoch();
    for (size_t i = 0; i < m_children.size() && m_isGroup && epoch() == before; ++i) {
        Child &child = m_children[i];
        if (!beginsWithGroup(child) || !child.live())
            continue;
        capture(child);
        if (epoch() != before)
            return;
        child.blend->saveBindings();
        takeKeys(child);
    }
}

bool TimelineMotion::beginsWithGroup(const Child &child) const
{
    return m_isGroup && m_begun && child.cue.start <= instant;
}

/// It has taken its keys, so they can be taken from it.
bool TimelineMotion::isArmed(const Child &child) const
{
    return (child.entered && !m_rewindPending) || beginsWithGroup(child)
           || (m_isGroup && child.cue.move->options.immediate);
}

void TimelineMotion::reviveChildren()
{
    for (Child &child : m_children) {
        child.stopped = child.overwritten = false;
        if (child.blend)
            child.blend->ownAll();
    }
    m_stoppedCount = 0;
}

void TimelineMotion::newCycle()
{
    if (!m_isGroup)
        reviveChildren();
    // Going forward again, from 0, fires the calls at 0 too.
    m_rewindPending = !head().backward;
}

void TimelineMotion::conclude()
{
    for (size_t i = 0; i < m_children.size(); ++i) { // NOLINT(modernize-loop-convert): user code may add more
        if (m_children[i].blend)
            m_children[i].blend->restoreBindings();
    }
}

// Showing

void TimelineMotion::show(bool played)
{
    const quint32 before = epoch();
    const double time = head().position();
    const bool forward = !head().backward;
    const QScopedValueRollback seeking(m_seeking, !played);
    if (std::exchange(m_rewindPending, false))
        rewindTo(-1);
    if (epoch() == before && time < m_shown)
        rewindTo(time);
    if (epoch() == before)
        playTo(time, played && forward);
    // Back at 0, all of it is still to come.
    if (epoch() == before && !played && time <= 0)
        m_rewindPending = true;
}

void TimelineMotion::rewindTo(double time)
{
    const quint32 before = epoch();
    while (m_entered > 0 && m_order[m_entered - 1]->cue.start > time + instant && epoch() == before) {
        m_waitingSorted = m_sorted;
        retract(*m_order[--m_entered]);
    }
    if (epoch() != before) {
        m_rewindPending = m_rewindPending || time < 0;
        time = -1;
    } else {
        m_shown = std::max(time, 0.0);
    }
    m_active.clear();
    for (size_t i = 0; i < m_entered; ++i) {
        Child *child = m_order[i];
        child->active = child->blend && child->cue.end() > time + instant;
        if (child->active)
            m_active.push_back(child);
    }
}

void TimelineMotion::playTo(double time, bool firesCalls)
{
    const quint32 before = epoch();
    const bool wasPaused = state() == State::Paused;
    for (sortWaiting(); m_entered < m_order.size() && m_order[m_entered]->cue.start <= time + instant;) {
        Child &child = *m_order[m_entered];
        if (!child.blend && firesCalls) {
            pose(child.cue.start, false);
            if (epoch() != before)
                return;
        }
        ++m_entered;
        if (child.blend) {
            enter(child);
        } else if (firesCalls) {
            // The call sees its own time, and the playhead stays there if it pauses or cancels.
            const double elapsed = std::exchange(head().elapsed, child.cue.start);
            callOut(child.cue.where, child.cue.call);
            if (epoch() != before || (!wasPaused && state() == State::Paused))
                return;
            head().elapsed = elapsed;
        }
        if (epoch() != before)
            return;
        if (m_order.size() > m_entered && m_order.back()->cue.start <= time + instant)
            sortWaiting();
    }
    pose(time, true);
}

/// Writes every child whose slot the playhead is in or has just left.
void TimelineMotion::pose(double time, bool reportsUpdates)
{
    const quint32 before = epoch();
    m_shown = time;
    for (size_t i = 0; i < m_active.size() && epoch() == before; ++i) {
        Child &child = *m_active[i];
        const double phase = child.phaseAt(time);
        retakeKeysIfSeeking(child);
        if (child.live() && epoch() == before) {
            write(child, time);
            if (epoch() == before && (reportsUpdates || phase == 1))
                call(child.cue.move->options.onUpdate);
        }
        if (epoch() == before)
            child.active = phase < 1;
    }
    if (epoch() == before)
        std::erase_if(m_active, [](const Child *child) { return !child->active; });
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
    const quint32 before = epoch();
    child.entered = child.active = true;
    m_active.push_back(&child);
    m_shown = std::max(m_shown, child.cue.start);
    if (!child.cue.target)
        return;

    // It captures the pose at its own start, so whoever has its lanes until then is brought up to that time.
    Share &share = m_shares[&child.cue.target->identity()];
    for (const Blend::Lane &lane : child.blend->lanes()) {
        Child *holder = share.owners.value(dataOf(lane.key)).child;
        if (holder && holder->active && holder->live() && epoch() == before)
            holder->blend->write(holder->phaseAt(child.cue.start), epoch());
    }
    if (!child.entered || !child.covered.empty())
        return;
    for (Blend::Lane &lane : child.blend->lanes()) {
        const LaneOf previous = std::exchange(share.owners[dataOf(lane.key)], {&child, &lane});
        child.covered.push_back(previous);
        if (previous.lane)
            previous.lane->shadowed = true;
    }
    if (!child.live())
        return;
    capture(child);
    if (child.cue.move->options.immediate)
        rememberEarlierPose(child);
    child.blend->saveBindings();
    takeKeys(child);
    if (epoch() == before)
        call(child.cue.move->options.onStart);
}

/// An immediate child shows its start before its time, but not on a property that an earlier child has moved.
void TimelineMotion::rememberEarlierPose(Child &child)
{
    for (size_t i = 0; i < child.covered.size() && i < child.before.size(); ++i) {
        if (const Blend::Lane *earlier = child.covered[i].lane; earlier && earlier->channel)
            child.before[i] = earlier->channel.get();
    }
}

/// Undoes enter(), and puts back what the target held before.
void TimelineMotion::retract(Child &child)
{
    child.entered = child.active = false;
    if (child.covered.empty())
        return;
    Blend::Lanes &lanes = child.blend->lanes();
    Share &share = m_shares[&child.cue.target->identity()];
    for (qsizetype i = 0; i < lanes.size(); ++i) {
        const LaneOf previous = share.owners[dataOf(lanes[i].key)] = child.covered[i];
        if (previous.lane)
            previous.lane->shadowed = false;
    }
    child.covered.clear();

    const quint32 before = epoch();
    retakeKeysIfSeeking(child);
    for (size_t i = 0; i < child.before.size() && child.live() && epoch() == before; ++i) {
        if (const Blend::Lane &lane = lanes[qsizetype(i)]; lane.owned && lane.channel)
            lane.channel.set(QVariant(child.before[i]));
    }
    if (!m_isGroup && !child.stopped)
        child.blend->ownAll();
}

QString TimelineMotion::describe() const
{
    if (!m_isGroup || m_children.empty())
        return QString("timeline of %1 items").arg(m_children.size());
    return QString("tween of %1 and %2 more")
        .arg(m_children.front().blend->describe(), QString::number(m_children.size() - 1));
}

} // namespace waggle::detail
