#include "tween/tween_motion.h"

#include "tween/clock_data.h"
#include "tween/timeline_motion.h"

namespace waggle::detail {

TweenMotion::TweenMotion(Ref<Target> target, TweenTracks::Mode mode, const Properties &from,
                         const Properties &to, const TweenOptions &options, Location where)
    : Motion(where), m_tracks(std::move(target), 0, mode, from, to, options),
      m_immediate(options.immediate && mode != TweenTracks::Mode::To)
{
    checkOptions(options, where);
    configure(options);
    head().duration = durationOf(options);
}

std::vector<Motion::Holding> TweenMotion::holdings() const
{
    if (!m_tracks.captured() || !m_tracks.target())
        return {};
    return {{m_tracks.target(), m_tracks.ownedKeys()}};
}

KeyList TweenMotion::writes(Target &identity) const
{
    const bool mine = m_tracks.target() && &m_tracks.target()->identity() == &identity;
    return mine && m_hasKeys ? m_tracks.ownedKeys() : KeyList();
}

void TweenMotion::reshape(double duration, const Ease &ease)
{
    stretchTo(duration);
    m_tracks.ease = ease;
}

bool TweenMotion::setEnds(const Properties &from, const Properties &to)
{
    if (!m_tracks.fits(from, to))
        return false;
    const Ref<Motion> keep(this);
    const RunGuard run = guardRun();
    const Playhead &playhead = head();
    m_tracks.setEnds(from, to, where);
    if (run.goesOn() && m_hasKeys && (m_immediate || playhead.elapsed > 0))
        m_tracks.write(playhead.elapsed > 0 || playhead.cycles > 0 ? playhead.phase() : 0, guardRun());
    return true;
}

bool TweenMotion::restartToward(double end)
{
    const Playhead &now = head();
    // An inspector may have edited this run, and lists each overwrite.
    const bool isInspected = !timebase->journals.empty();
    if (!isMoving() || !listSlot.taken() || reversed() || now.repeat != 0 || now.delay > 0 || !m_overwrite
        || m_cancelsWaiting || isInspected || targetDied() || !m_tracks.goesToOneNumber())
        return false;
    const Ref<Motion> keep(this);
    wake();
    interrupt();
    head().rewind();
    clock()->motions.holdBack(*this);
    m_tracks.restartToward(end, where);
    overwriteOthers(*m_tracks.target(), m_tracks.ownedKeys());
    return true;
}

std::optional<Vector> TweenMotion::velocity(Target &, const KeyData *key) const
{
    const Playhead now = playhead();
    return m_tracks.velocity(key, now.phase(), now.backward ? -now.duration : now.duration);
}

void TweenMotion::prepare()
{
    if (std::exchange(m_stale, false))
        m_tracks.invalidate();
    m_tracks.ownAll();
    m_hasKeys = false;
    const RunGuard run = guardRun();
    if (m_cancelsWaiting && m_tracks.target())
        cancelWaiting(*m_tracks.target(), m_tracks.ownedKeys());
    if (!m_immediate || run.hasEnded())
        return;
    begin();
    if (run.goesOn())
        m_tracks.write(0, guardRun());
}

void TweenMotion::begin()
{
    if (m_hasKeys)
        return;
    const RunGuard run = guardRun();
    captureTracks(m_tracks, where);
    if (run.hasEnded())
        return;
    m_hasKeys = true;
    activateClaims();
    m_tracks.saveBindings();
    if (m_overwrite && m_tracks.target())
        overwriteOthers(*m_tracks.target(), m_tracks.ownedKeys());
}

void TweenMotion::show(bool)
{
    m_tracks.write(head().phase(), guardRun());
}

bool TweenMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    const bool mine = m_tracks.target() && &m_tracks.target()->identity() == &identity;
    if (mine && !keys)
        return true; // It keeps its keys when all are killed, for a seek and to restore bindings.
    const bool yields = how == Taking::Waiting ? !m_begun : m_hasKeys || how == Taking::Kill;
    return mine && yields && m_tracks.drop(keys);
}

void TweenMotion::updateClaims()
{
    if (m_tracks.target())
        m_claim.update(*this, *m_tracks.target());
}

Ref<Motion> makeTween(const Targets &targets, TweenTracks::Mode mode, const Properties &from,
                      const Properties &to, const TweenOptions &options, Location where)
{
    if (TargetList::isList(targets))
        return new TimelineMotion(targets, mode, from, to, options, where);
    return new TweenMotion(TargetList::of(targets).first(), mode, from, to, options, where);
}

void reshape(Motion &tween, double duration, const Ease &ease)
{
    if (auto *group = dynamic_cast<TimelineMotion *>(&tween))
        group->reshape(duration, ease);
    else
        static_cast<TweenMotion &>(tween).reshape(duration, ease);
}

bool setEnds(Motion &tween, const Properties &from, const Properties &to)
{
    auto *group = dynamic_cast<TimelineMotion *>(&tween);
    return group ? group->setEnds(from, to) : static_cast<TweenMotion &>(tween).setEnds(from, to);
}

} // namespace waggle::detail
