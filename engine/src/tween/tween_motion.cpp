#include "tween/tween_motion.h"

#include "tween/clock_data.h"
#include "tween/timeline_motion.h"

namespace waggle::detail {

TweenMotion::TweenMotion(Ref<Target> target, Blend::Mode mode, const Properties &from, const Properties &to,
                         const TweenOptions &options, Location where)
    : Motion(where), m_blend(std::move(target), 0, mode, from, to, options),
      m_immediate(options.immediate && mode != Blend::Mode::To)
{
    checkOptions(options, where);
    configure(options);
    head().duration = durationOf(options);
}

std::vector<Motion::Holding> TweenMotion::holdings() const
{
    if (!m_blend.captured() || !m_blend.target())
        return {};
    return {{m_blend.target(), m_blend.ownedKeys()}};
}

KeyList TweenMotion::writes(Target &identity) const
{
    const bool mine = m_blend.target() && &m_blend.target()->identity() == &identity;
    return mine && m_armed ? m_blend.ownedKeys() : KeyList();
}

void TweenMotion::reshape(double duration, const Ease &ease)
{
    stretchTo(duration);
    m_blend.ease = ease;
}

bool TweenMotion::setEnds(const Properties &from, const Properties &to)
{
    if (!m_blend.fits(from, to))
        return false;
    const Ref<Motion> keep(this);
    const RunGuard run = guardRun();
    const Playhead &playhead = head();
    m_blend.setEnds(from, to, where);
    if (run.goesOn() && m_armed && (m_immediate || playhead.elapsed > 0))
        m_blend.write(playhead.elapsed > 0 || playhead.cycles > 0 ? playhead.phase() : 0, guardRun());
    return true;
}

bool TweenMotion::restartToward(double end)
{
    const Playhead &now = head();
    // An inspector may have edited this run, and lists each overwrite.
    const bool isInspected = !timebase->journals.empty();
    if (!isMoving() || !seat.taken() || reversed() || now.repeat != 0 || now.delay > 0 || !m_overwrite
        || m_cancelsWaiting || isInspected || targetDied() || !m_blend.goesToOneNumber())
        return false;
    const Ref<Motion> keep(this);
    wake();
    interrupt();
    head().rewind();
    clock()->motions.holdBack(*this);
    m_blend.restartToward(end, where);
    overwriteOthers(*m_blend.target(), m_blend.ownedKeys());
    return true;
}

std::optional<Vector> TweenMotion::velocity(Target &, const KeyData *key) const
{
    const Playhead now = playhead();
    return m_blend.velocity(key, now.phase(), now.backward ? -now.duration : now.duration);
}

void TweenMotion::prepare()
{
    if (std::exchange(m_stale, false))
        m_blend.invalidate();
    m_blend.ownAll();
    m_armed = false;
    const RunGuard run = guardRun();
    if (m_cancelsWaiting && m_blend.target())
        cancelWaiting(*m_blend.target(), m_blend.ownedKeys());
    if (!m_immediate || run.hasEnded())
        return;
    begin();
    if (run.goesOn())
        m_blend.write(0, guardRun());
}

void TweenMotion::begin()
{
    if (m_armed)
        return;
    const RunGuard run = guardRun();
    captureBlend(m_blend, where);
    if (run.hasEnded())
        return;
    m_armed = true;
    activateClaims();
    m_blend.saveBindings();
    if (m_overwrite && m_blend.target())
        overwriteOthers(*m_blend.target(), m_blend.ownedKeys());
}

void TweenMotion::show(bool)
{
    m_blend.write(head().phase(), guardRun());
}

bool TweenMotion::drop(Target &identity, const KeyList *keys, Taking how)
{
    const bool mine = m_blend.target() && &m_blend.target()->identity() == &identity;
    if (mine && !keys)
        return true; // Killed whole, it keeps its keys: to be sought, and to put their bindings back.
    const bool yields = how == Taking::Waiting ? !m_begun : m_armed || how == Taking::Kill;
    return mine && yields && m_blend.drop(keys);
}

void TweenMotion::updateClaims()
{
    if (m_blend.target())
        m_claim.update(*this, *m_blend.target());
}

Ref<Motion> makeTween(const Targets &targets, Blend::Mode mode, const Properties &from, const Properties &to,
                      const TweenOptions &options, Location where)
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
