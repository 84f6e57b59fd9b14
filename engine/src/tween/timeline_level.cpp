#include "tween/timeline_level.h"

#include "time/agenda.h"

namespace waggle::detail {
namespace {

/// A child counts as entered at its start time, so going backward the playhead must pass an event, and not
/// just reach it.
bool mustBePassed(const Level::Event &event)
{
    using enum Level::Event::Kind;
    return event.kind == Leave || event.kind == Reopen || event.kind == CycleBack;
}

bool isDue(const Level::Event &event, bool rising, double target)
{
    const double beyond = rising ? target - event.time : event.time - target;
    return mustBePassed(event) ? beyond > instant : beyond >= -instant;
}

} // namespace

bool TimelineChild::firstStartsAfter(const TimelineChild &other) const
{
    const double lag = firstStart - other.firstStart;
    return lag > instant || (lag >= -instant && number > other.number);
}

double TimelineChild::phaseAt(double time) const
{
    return time >= cue.end() - instant   ? 1
           : time <= cue.start + instant ? 0
                                         : (time - cue.start) / cue.duration;
}

double TimelineChild::phase() const
{
    return phaseAt(level->time());
}

// Children

void Level::add(Child &child)
{
    child.level = this;
    m_order.push_back(&child);
    m_sorted = m_waitingSorted = false;
}

/// A child that was added behind the playhead is entered late. It is sorted into its proper place at the next
/// rewind.
void Level::sortWaiting()
{
    if (m_sorted || (m_waitingSorted && m_entered > 0))
        return;
    std::stable_sort(m_order.begin() + qsizetype(m_entered), m_order.end(),
                     [](const Child *a, const Child *b) { return a->cue.start < b->cue.start - instant; });
    m_sorted = m_entered == 0;
    m_waitingSorted = true;
}

TimelineChild &Level::enterNext()
{
    Child &child = *m_order[m_entered++];
    child.entered = true;
    child.active = child.tracks.has_value();
    if (child.active)
        m_active.push_back(&child);
    if (child.inner) {
        m_open.push_back(&child);
        child.inner->m_cycle = 0;
        child.inner->setTime(0);
    }
    return child;
}

TimelineChild *Level::leaveLast()
{
    if (m_entered == 0)
        return nullptr;
    Child *child = m_order[--m_entered];
    child->entered = child->active = false;
    m_waitingSorted = m_sorted;
    m_wentBack = true;
    if (child->inner && std::erase(m_open, child) == 0)
        m_closed.erase(std::find(m_closed.rbegin(), m_closed.rend(), child).base() - 1);
    return child;
}

void Level::close(Child &nest)
{
    std::erase(m_open, &nest);
    m_closed.push_back(&nest);
}

void Level::reopen(Child &nest)
{
    m_closed.pop_back();
    m_open.push_back(&nest);
}

std::vector<TimelineChild *> Level::enteredChildren() const
{
    return {m_order.rend() - qsizetype(m_entered), m_order.rend()};
}

const std::vector<TimelineChild *> &Level::activeChildren()
{
    if (!std::exchange(m_wentBack, false))
        return m_active;
    m_active.clear();
    m_byEnd.clear();
    m_inHeap = 0;
    for (size_t i = 0; i < m_entered; ++i) {
        Child *child = m_order[i];
        child->active = child->active || (child->tracks && child->cue.end() > m_time + instant);
        if (child->active)
            m_active.push_back(child);
    }
    return m_active;
}

void Level::forgetEndedChildren()
{
    std::erase_if(m_active, [](const Child *child) { return !child->active; });
    m_byEnd.clear();
    m_inHeap = 0;
}

TimelineChild *Level::nextStartedOrEnded()
{
    if (m_wentBack)
        return nullptr;
    const auto endsLater = [](const Child *a, const Child *b) { return a->cue.end() > b->cue.end(); };
    if (m_inHeap < m_active.size()) {
        m_byEnd.push_back(m_active[m_inHeap]);
        std::push_heap(m_byEnd.begin(), m_byEnd.end(), endsLater);
        return m_active[m_inHeap++];
    }
    if (m_byEnd.empty() || m_byEnd.front()->phase() < 1)
        return nullptr;
    std::pop_heap(m_byEnd.begin(), m_byEnd.end(), endsLater);
    Child *ended = m_byEnd.back();
    m_byEnd.pop_back();
    return ended;
}

// Time

double Level::localTime(double outerTime) const
{
    const double played = (outerTime - cycleStart(m_cycle)) * m_nest->cue.nest->options.timeScale;
    return runsBackward() ? length() - played : played;
}

double Level::outerTime(double localTime) const
{
    const double played = runsBackward() ? length() - localTime : localTime;
    return cycleStart(m_cycle) + played / m_nest->cue.nest->options.timeScale;
}

void Level::setTime(double time)
{
    m_wentBack = m_wentBack || time < m_time;
    m_time = time;
    for (const Child *nest : m_open)
        nest->inner->setTime(std::clamp(nest->inner->localTime(time), 0.0, nest->inner->length()));
}

qint64 Level::cycleNow() const
{
    const Nest &nest = *m_nest->cue.nest;
    const double played = m_nest->level->time() - m_nest->cue.start + instant;
    const double whole = nest.period() > 0 ? std::floor(played / nest.period()) : played >= 0 ? never : 0;
    return qint64(std::clamp(whole, 0.0, double(nest.options.repeat)));
}

// Events

/// Returns the next event among its own children, however far away that is.
std::optional<Level::Event> Level::ownEvent(bool rising)
{
    if (rising && isAtStart && m_nest)
        return Event{Event::Restart, 0, this};
    if (rising) {
        sortWaiting();
        Child *next = m_entered < m_order.size() ? m_order[m_entered] : nullptr;
        return next ? std::optional(Event{Event::Enter, next->cue.start, this, next}) : std::nullopt;
    }
    Child *last = m_entered > 0 ? m_order[m_entered - 1] : nullptr;
    if (Child *closed = m_closed.empty() ? nullptr : m_closed.back(); closed && closed->cue.end() > instant) {
        const double lead = closed->cue.end() - last->cue.start;
        if (lead > instant || (lead >= -instant && closed->number >= last->number))
            return Event{Event::Reopen, closed->cue.end(), this, closed};
    }
    if (last && last->cue.start > instant)
        return Event{Event::Leave, last->cue.start, this, last};
    return isAtStart ? std::nullopt : std::optional(Event{Event::ReachStart, 0, this});
}

/// Returns this level's next event as the level around it sees it: an event inside it, or else the edge of
/// its cycle.
std::optional<Level::Event> Level::nestEvent(bool outerRises, double outerTarget, bool capturesOnly)
{
    if (capturesOnly && m_cycle > 0)
        return std::nullopt;
    const bool rising = outerRises != runsBackward();
    double target = localTime(outerTarget);
    // In a fast nest, a time that counts as its end outside is not yet its end inside.
    if (outerRises && outerTarget >= outerTime(rising ? length() : 0) - instant)
        target = rising ? std::max(target, length()) : std::min(target, 0.0);
    std::optional<Event> event = nextEvent(rising, target, capturesOnly);
    if (event) {
        event->time = outerTime(event->time);
        return event;
    }
    if (capturesOnly || (!outerRises && m_cycle == 0))
        return std::nullopt;
    if (!outerRises)
        event = {Event::CycleBack, cycleStart(m_cycle), m_nest->level, m_nest};
    else if (m_cycle < m_nest->cue.nest->options.repeat)
        event = {Event::CycleOnward, cycleStart(m_cycle + 1), m_nest->level, m_nest};
    else
        event = {Event::Close, m_nest->cue.end(), m_nest->level, m_nest};
    return isDue(*event, outerRises, outerTarget) ? event : std::nullopt;
}

/// Among events at the same time, those that must be passed come last. Within each of the two groups, the
/// earlier child's event comes first when time rises, and last when it falls.
std::optional<Level::Event> Level::nextEvent(bool rising, double target, bool capturesOnly)
{
    std::optional<Event> first = ownEvent(rising);
    if (first && !isDue(*first, rising, target))
        first.reset();
    const Child *source = first ? first->child : nullptr;
    for (Child *nest : m_open) {
        const std::optional<Event> event = nest->inner->nestEvent(rising, target, capturesOnly);
        if (!event)
            continue;
        const double lead = !first ? never : rising ? first->time - event->time : event->time - first->time;
        const bool winsByOrder =
            source ? (rising ? nest->number < source->number : nest->number >= source->number) : !rising;
        const bool winsTie =
            first && mustBePassed(*first) != mustBePassed(*event) ? mustBePassed(*first) : winsByOrder;
        if (lead > instant || (lead >= -instant && winsTie)) {
            first = event;
            source = nest;
        }
    }
    return first;
}

} // namespace waggle::detail
