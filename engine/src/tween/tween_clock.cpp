#include "property/path_link.h"
#include "tween/clock_data.h"

namespace waggle {
namespace detail {
namespace {

void tellOfOverwrite(const Timebase &timebase, Target &target, const KeyList &keys, const Motion &loser,
                     const Motion &taker)
{
    const KeyList written = loser.writes(target.identity());
    QStringList lost;
    for (const KeyData *key : keys) {
        if (written.contains(key))
            lost.append(key->name);
    }
    if (!lost.isEmpty())
        timebase.tell(&Journal::overwritten, target, lost, loser, taker);
}

} // namespace

void ClockData::adopt(Motion &motion)
{
    motion.setClock(this);
    motion.timebase = timebase;
}

void ClockData::tick(const FrameTime &time)
{
    if (motions.ticking()) {
        warn(Topic::Tween, {}, "a clock cannot be ticked from inside its own tick");
        return;
    }
    const Ref<ClockData> keep(this);
    FastTick fastTick{time.dt.count(), time.unscaledDt.count()};
    m_timeOfTick = &time;
    const bool &isReduced = timebase->reducedMotion;
    motions.tick(
        [&isReduced, &fastTick](FastRow &row, size_t left) {
            if (left >= 2 * prefetchLead)
                (&row)[2 * prefetchLead].prefetchParts();
            return !isReduced && row.advance(fastTick);
        },
        [&](Motion &motion) {
            motion.update(time);
            motion.enterFastPath();
        });
}

void ClockData::credit(const FrameTime &time)
{
    motions.until([&](Motion &motion) {
        motion.credit(time);
        return false;
    });
}

void ClockData::report(Agenda &agenda) const
{
    motions.until([&](const Motion &motion) {
        motion.report(agenda);
        return agenda.answered();
    });
}

void ClockData::clear()
{
    const Ref<ClockData> keep(this);
    for (const Ref<Motion> &motion : motions.snapshot()) {
        if (motion->clock() != this)
            continue;
        motion->retain();
        if (!motion->staysAttached() || !q)
            motion->setClock(nullptr);
        motion->end(EndReason::Cancelled);
        motion->release();
    }
}

void ClockData::take(Target &target, const KeyList *keys, Motion::Taking how, const Motion *taker)
{
    // Ending a motion runs user code, which may change the index, so that waits until the walk is over.
    struct Loser {
        Ref<Motion> motion;
        std::optional<RunGuard> run; ///< QVarLengthArray asks for a default.
    };
    QVarLengthArray<Loser, 8> emptied;
    const auto takeFrom = [&](Target &named, const KeyList *names) {
        for (const Claim *claim = named.identity().claims; claim; claim = claim->next) {
            Motion &motion = *claim->motion;
            if (how == Motion::Taking::Overwrite && motion.claimKind() == Claim::Kind::Waiting)
                break;
            if (&motion == taker || motion.clock() != this
                || (how == Motion::Taking::Waiting && motion.state() == Motion::State::Idle))
                continue;
            if (!timebase->journals.empty() && taker && names)
                tellOfOverwrite(*timebase, named, *names, motion, *taker);
            if (motion.giveUp(named.identity(), names, how))
                emptied.append({&motion, motion.guardRun()});
        }
    };
    takeFrom(target, keys);
    for (const PropertyName &other : PathLink::otherNames(target.identity(), keys)) {
        const KeyList name{dataOf(other.key)};
        takeFrom(*other.target, &name);
    }
    std::sort(emptied.begin(), emptied.end(), [](const auto &a, const auto &b) {
        return a.motion->listSlot.index < b.motion->listSlot.index;
    });
    for (const auto &[loser, run] : emptied) {
        if (run->goesOn())
            loser->end(how == Motion::Taking::Kill ? EndReason::Cancelled : EndReason::Overwritten);
    }
}

std::optional<Vector> ClockData::velocityOf(Target &target, const Key &key, const Motion *asker) const
{
    std::vector<std::pair<Ref<Motion>, PropertyName>> others; // An ease may be user code.
    const auto collect = [&](const PropertyName &name) {
        for (const Claim *claim = name.target->claims; claim; claim = claim->next) {
            if (claim->motion->claimKind() == Claim::Kind::Waiting)
                break;
            if (claim->motion != asker && claim->motion->clock() == this && claim->motion->isMoving())
                others.emplace_back(claim->motion, name);
        }
    };
    collect({&target.identity(), key});
    const KeyList keys{dataOf(key)};
    for (const PropertyName &other : PathLink::otherNames(target.identity(), &keys))
        collect(other);

    for (const auto &[motion, name] : others) {
        if (std::optional<Vector> velocity = motion->velocity(*name.target, dataOf(name.key))) {
            for (double &part : *velocity)
                part *= motion->timeScale();
            return velocity;
        }
    }
    return std::nullopt;
}

void ClockData::tickEarly(Motion &motion)
{
    if (!motions.isStillToBeVisited(motion))
        return;
    motions.holdBack(motion);
    Ref(&motion)->update(*m_timeOfTick);
}

} // namespace detail

using detail::dataOf;

TweenClock::TweenClock(QObject *parent) : QObject(parent), d(new detail::ClockData)
{
    d->q = this;
}

TweenClock::~TweenClock()
{
    d->q = nullptr;
    d->clear();
}

int TweenClock::size() const
{
    return d->motions.size();
}

void TweenClock::add(const Tween &tween)
{
    detail::Motion &motion = *dataOf(tween);
    d->adopt(motion);
    if (!tween.finished() && !tween.cancelled())
        motion.join();
}

void TweenClock::remove(const Tween &tween)
{
    if (tween.clock() == this)
        dataOf(tween)->setClock(nullptr);
}

void TweenClock::clear()
{
    d->clear();
}

void TweenClock::kill(const Targets &targets, const QList<Key> &keys)
{
    const detail::Ref<detail::ClockData> clock = d;
    const detail::KeyList list = detail::toKeyList(keys);
    for (const auto &target : detail::TargetList::of(targets)) {
        if (target)
            clock->take(*target, list.isEmpty() ? nullptr : &list, detail::Motion::Taking::Kill);
    }
}

void TweenClock::overwrite(const Tween &source)
{
    const detail::Ref<detail::ClockData> clock = d;
    const detail::Ref<detail::Motion> motion = dataOf(source);
    for (const auto &[target, keys] : motion->holdings())
        clock->take(*target, &keys, detail::Motion::Taking::Overwrite, motion.get());
}

void TweenClock::tick(const FrameTime &time)
{
    d->timebase->wake();
    d->tick(time);
}

} // namespace waggle
