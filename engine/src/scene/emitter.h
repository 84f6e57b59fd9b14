#pragma once

#include "particles/particles.h"
#include "scene/node_drawable.h"

namespace waggle::detail {

/// The state of an Emitter2D: its options, and its particles on its node's time and at its node's place.
/// What changes it may run user code.
class WAGGLE_EXPORT Emitter final : public NodeDrawable
{
public:
    Emitter(NodeData &node, const QMetaObject &nodeType);

    const EmitterOptions &options() const { return m_options; }
    /// Returns false, with a warning, if they are refused. It sends no signal.
    bool setOptions(EmitterOptions options, Location where);
    /// By the name of its property, whose signal it sends.
    void setOption(const char *name, const QVariant &value, Location where);
    /// Warns if the sheet lacks the animation. Its first is then played.
    void checkAnimation(Location where) const;
    void burst(int count);
    void clear();
    int count() const { return node().alive() ? m_particles.count() : 0; }

    void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
              DrawList &list) const override;
    bool isPickable() const override { return false; }
    void nodeWasPlaced() override { m_lastPlacement = node().placement().toWorld; }
    bool advance(double dt) override;
    void sendSignals() override;
    double untilChange() const override;
    bool needsTime() const override;
    bool comesToAnEnd() const override;
    QString describeChange() const override { return "particles"; }

private:
    /// What was asked for in a frame before the emitter's own tick. It counts from the end of that frame, as
    /// it would after the tick, so that the frame's length makes no difference.
    struct EarlyChanges {
        qint64 frame = 0;
        double rateBefore = 0;
        int born = 0;
    };

    double rate() const { return m_options.running ? m_options.rate : 0; }
    bool isHeldBack() const;
    void beginChange();
    void updateLook();
    Particles::Recipe recipe();
    Particles::Source source() const;
    void noteLimit(bool allWereBorn);

    EmitterOptions m_options;
    Particles m_particles;
    std::shared_ptr<const ParticleLook> m_look; ///< It is made once something is to be emitted.
    bool m_isLookStale = true;
    Affine m_lastPlacement;
    EarlyChanges m_early;
    int m_ownSeed = -1;
    int m_announcedCount = 0;
    /// It has particles, or has had a burst, and has not yet seen a frame without any.
    bool m_mayFinish = false;
    bool m_hasWarnedOfLimit = false;
};

/// One option, in the form that Q_PRIVATE_PROPERTY needs.
class WAGGLE_EXPORT EmitterOption
{
public:
    EmitterOption(Emitter &emitter, const char *name) : m_emitter(emitter), m_name(name) {}
    const EmitterOption *operator->() const { return this; }

    QVariant value() const;
    bool toBool() const { return value().toBool(); }
    int toInt() const { return value().toInt(); }
    double toDouble() const { return value().toDouble(); }
    QString toString() const { return value().toString(); }
    void set(const QVariant &value) const { m_emitter.setOption(m_name, value, {}); }

private:
    Emitter &m_emitter;
    const char *m_name;
};

} // namespace waggle::detail
