#include "scene/emitter.h"

#include "particles/emitter_fields.h"
#include "property/ease_table.h"
#include "scene/world_data.h"
#include "sprite/animation_table.h"

#include <waggle/world/emitter2d.h>

namespace waggle::detail {
namespace {

void warnOfWrongOption(const NodeData &node, const EmitterField &field, Location where)
{
    warn(Topic::World, where, QString("%1: `%2` takes %3").arg(node.describe(), field.name, field.takes));
}

void checkNewEases(const EmitterOptions &options, const EmitterOptions &old, Location where)
{
    if (options.ease.name() != old.ease.name())
        checkEase(options.ease, Topic::World, where);
    for (const auto own :
         {&EmitterOptions::sizeEase, &EmitterOptions::colorEase, &EmitterOptions::alphaEase}) {
        if (const Ease ease = (options.*own).value_or(Ease());
            ease.name() != (old.*own).value_or(Ease()).name())
            checkEase(ease, Topic::World, where);
    }
}

} // namespace

Emitter::Emitter(NodeData &node, const QMetaObject &nodeType)
    : NodeDrawable(node, nodeType), m_particles(Emitter2D::maxCount)
{}

void Emitter::beginChange()
{
    if (!node().world())
        return;
    const Timebase &timebase = *node().world()->timebase;
    timebase.wake();
    if (timebase.frameUnderWay != 0 && timebase.frameUnderWay != m_early.frame)
        m_early = {timebase.frameUnderWay, rate()};
}

bool Emitter::setOptions(EmitterOptions options, Location where)
{
    const Ref<NodeData> keep(&node());
    if (const EmitterField *fault = EmitterField::firstFault(options)) {
        warnOfWrongOption(node(), *fault, where);
        return false;
    }
    checkNewEases(options, m_options, where);
    beginChange();
    if (rate() == 0)
        nodeWasPlaced();
    if (options.seed != m_options.seed)
        m_particles.restartNumbering();
    m_isLookStale = m_isLookStale || !ParticleLook::isAlike(options, m_options);
    m_options = std::move(options);
    if (rate() > 0)
        updateLook();
    node().players.joinWorld();
    return true;
}

void Emitter::setOption(const char *name, const QVariant &value, Location where)
{
    const Ref<NodeData> keep(&node());
    const EmitterField &field = *EmitterField::named(name);
    EmitterOptions changed = m_options;
    if (!field.write(changed, value))
        return warnOfWrongOption(node(), field, where);
    if (field.read(changed) == field.read(m_options) && ParticleLook::isAlike(changed, m_options))
        return;
    if (setOptions(std::move(changed), where))
        announce(name);
}

/// An ease may be user code, so this is not left to the tick.
void Emitter::updateLook()
{
    if (!m_isLookStale)
        return;
    const EmitterOptions options = m_options;
    m_look = std::make_shared<const ParticleLook>(options);
    m_isLookStale = !ParticleLook::isAlike(options, m_options);
}

void Emitter::checkAnimation(Location where) const
{
    const AnimationTable table(m_options.sheet, {});
    if (!m_options.sheet.isNull() && !m_options.animation.isEmpty() && !table.find(m_options.animation))
        warn(Topic::World, where, unknownName("animation", m_options.animation, table.names()));
}

bool Emitter::isHeldBack() const
{
    return !m_options.essential && node().world() && node().world()->timebase->reducedMotion;
}

Particles::Recipe Emitter::recipe()
{
    if (m_options.seed < 0 && m_ownSeed < 0 && node().world())
        m_ownSeed = node().world()->emittersSeeded++;
    // The complement keeps the engine's seeds apart from the user's.
    return {m_options, m_look, m_options.seed >= 0 ? quint32(m_options.seed) : ~quint32(m_ownSeed)};
}

Particles::Source Emitter::source() const
{
    return {node().size(), m_options.local ? Affine() : node().placement().toWorld};
}

void Emitter::noteLimit(bool allWereBorn)
{
    if (!allWereBorn && !std::exchange(m_hasWarnedOfLimit, true))
        warn(Topic::World, node().where,
             QString("%1 is at its limit of %2 particles").arg(node().describe()).arg(Emitter2D::maxCount));
}

void Emitter::burst(int count)
{
    const Ref<NodeData> keep(&node());
    if (count <= 0)
        return;
    m_mayFinish = true;
    if (isHeldBack())
        return node().players.joinWorld();
    updateLook();
    if (!node().alive())
        return;
    beginChange();
    const int before = m_particles.count();
    noteLimit(m_particles.addBurst(recipe(), count, source()));
    const bool isInFrame = node().world() && node().world()->timebase->frameUnderWay != 0;
    m_early.born += isInFrame ? m_particles.count() - before : 0;
    node().players.joinWorld();
    node().flag->raise();
    if (std::exchange(m_announcedCount, m_particles.count()) != m_particles.count())
        announce("count");
}

void Emitter::clear()
{
    const Ref<NodeData> keep(&node());
    m_particles.clear();
    m_early.born = 0;
    m_mayFinish = false;
    node().flag->raise();
    if (std::exchange(m_announcedCount, 0) != 0)
        announce("count");
}

bool Emitter::advance(double dt)
{
    const EarlyChanges early = std::exchange(m_early, {});
    const bool wereEarly = early.frame != 0 && early.frame == node().world()->timebase->frameUnderWay;
    if (wereEarly)
        m_particles.postponeNewest(early.born, dt);
    m_particles.passTime(dt);

    const Affine earlier = m_lastPlacement;
    nodeWasPlaced();
    const double streamed = wereEarly ? early.rateBefore : rate();
    if (streamed > 0 && m_look && !isHeldBack())
        noteLimit(
            m_particles.addStream(recipe(), streamed, dt, source(), m_options.local ? Affine() : earlier));
    m_mayFinish = m_mayFinish || m_particles.count() > 0;
    if (!needsTime())
        node().players.workChanged();
    return dt > 0 && m_mayFinish;
}

void Emitter::sendSignals()
{
    if (std::exchange(m_announcedCount, count()) != count())
        announce("count");
    if (!node().alive() || count() > 0 || !std::exchange(m_mayFinish, false))
        return;
    node().players.workChanged();
    if (rate() == 0)
        emitSignal("finished()");
}

double Emitter::untilChange() const
{
    if (m_mayFinish)
        return 0;
    return rate() > 0 && !isHeldBack() ? m_particles.untilBirth(rate()) : never;
}

bool Emitter::needsTime() const
{
    return m_mayFinish || rate() > 0 || m_early.rateBefore > 0;
}

bool Emitter::comesToAnEnd() const
{
    return m_particles.hasBurst() || rate() == 0 || isHeldBack();
}

void Emitter::draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone, DrawList &list) const
{
    m_particles.draw(toDevice, viewport.worldToDevice, tone, list);
}

QVariant EmitterOption::value() const
{
    return EmitterField::named(m_name)->read(m_emitter.options());
}

} // namespace waggle::detail
