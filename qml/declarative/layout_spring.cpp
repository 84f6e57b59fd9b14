#include "declarative/layout_spring.h"

#include "declarative/layout_motion.h"
#include "script/script_engine.h"

namespace waggle::qml {

LayoutSpring::LayoutSpring(LayoutMotion &owner) : ExternalMotion(Location{}), m_owner(&owner) {}

detail::Oscillator::Propagator LayoutSpring::remainder(double ahead) const
{
    if (!isLive())
        return {};
    const double time = playhead().elapsed + ahead;
    return time < m_oscillator.restTime() ? m_oscillator.after(time) : detail::Oscillator::Propagator{};
}

void LayoutSpring::restart()
{
    if (!m_owner || !m_owner->scriptEngine())
        return stop();
    where = m_owner->where();
    m_oscillator = m_owner->oscillator();
    setUnscaled(m_owner->m_unscaled);
    setEssential(m_owner->m_essential);
    head().duration = m_oscillator.restTime();
    head().elapsed = 0;
    // A new start would skip the present frame, and so would never follow a layout that a tween keeps
    // changing.
    const bool starts = !isLive();
    launchOn(m_owner->scriptEngine()->engine().tweens(), starts);
    join();
}

void LayoutSpring::stop()
{
    if (isLive())
        end(EndReason::Cancelled);
}

void LayoutSpring::disown()
{
    m_owner = nullptr;
    stop();
}

void LayoutSpring::update(const FrameTime &time)
{
    if (m_owner && playhead().elapsed == 0)
        m_owner->prepareFirstTick();
    Motion::update(time);
    if (m_owner)
        m_owner->announce();
}

void LayoutSpring::begin()
{
    if (m_owner)
        m_owner->announceSoon();
}

void LayoutSpring::show(bool)
{
    if (m_owner && m_owner->item())
        m_owner->m_transform->refresh();
}

void LayoutSpring::conclude(EndReason)
{
    if (!m_owner)
        return;
    if (m_owner->item())
        m_owner->m_transform->publish();
    m_owner->announceSoon();
}

std::vector<detail::Motion::Holding> LayoutSpring::holdings() const
{
    if (!m_owner || !m_owner->item())
        return {};
    return {{detail::Target::of(m_owner->item()), {}}};
}

QString LayoutSpring::describe() const
{
    const std::vector<Holding> held = holdings();
    return typeName() + " on " + (held.empty() ? "nothing" : held[0].target->describe());
}

const Ease &LayoutSpring::ease() const
{
    static const Ease none;
    return none;
}

Properties LayoutSpring::goals() const
{
    const QQuickItem *item = m_owner ? m_owner->item() : nullptr;
    if (!item)
        return {};
    return {{"x", item->x()}, {"y", item->y()}, {"width", item->width()}, {"height", item->height()}};
}

void LayoutSpring::retune(double response, double bounce)
{
    const Ref<LayoutSpring> keep(this);
    if (m_owner)
        m_owner->setProperty("response", QVariant::fromValue(QJSValue(response)));
    if (m_owner)
        m_owner->setProperty("bounce", bounce);
    // The inspector reads the settings from here, also between runs.
    if (!isLive()) {
        m_oscillator = detail::springOscillator(response, bounce, where);
        stretchTo(m_oscillator.restTime());
    }
}

} // namespace waggle::qml
