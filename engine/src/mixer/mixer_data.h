#pragma once

#include "core/warn_once.h"
#include "mixer/mix_layer_data.h"
#include "scene/node_data.h"

#include <waggle/mixer/mixer.h>
#include <waggle/world/world.h>

namespace waggle::detail {

/// The state behind a Mixer. A tick moves every layer through time, then mixes and writes the pose once, and
/// then sends the events. It is its own host, with itself as the one player.
class WAGGLE_EXPORT MixerData final : public Player, public PlayerHost, private NodeFollower
{
public:
    using Layers = QVarLengthArray<Ref<MixLayerData>, 4>;

    /// Has the engine of this world tick it.
    void setWorld(const World &world);
    void setTarget(QObject *object);
    QObject *target() const { return m_target ? m_target->object() : nullptr; }
    void setClips(std::unique_ptr<const ClipLibrary> own);
    void setUnscaled(bool unscaled);
    bool isUnscaled() const { return m_unscaled; }
    void addLayer(MixLayerData &layer);
    void removeLayer(MixLayerData &layer);
    const Layers &layers() const { return m_layers; }
    void send(const QString &event);
    QString describe() const;

    double advance(double dt) override;
    void credit(double dt) override;
    void report(Agenda &agenda, Pace pace) const override;
    /// Its public object is gone.
    void interrupt() override;

    QObject *object() const override { return q; }
    quint64 creationNumber() const override { return m_creationNumber; }
    Work work() const override;
    void pictureChanged(bool) override {}
    void receive(const QString &event, const QVariant &data) override;

    // For its layers.
    /// False once it or its target is gone.
    bool canPlay() const { return q && (!m_target || m_target->alive()); }
    void markStale() { m_isStale = true; }
    /// Mixes and writes now, unless a tick is about to.
    void showPose();
    /// The graphs hear the event at once, and everyone else after the pose. Null is the end of the clip.
    void post(MixLayerData &layer, const Clip &clip, const ClipEvent *event);
    const ClipSources &sources() const { return m_sources; }
    PartFinder &parts() { return m_parts; }
    MixedProperties &properties() { return m_properties; }
    const std::shared_ptr<QSet<QString>> &warnings() const { return m_warnings; }

    Mixer *q = nullptr; ///< Null once the public object is gone.

private:
    struct PostedEvent {
        Ref<MixLayerData> layer;
        Clip clip;
        const ClipEvent *event; ///< In `clip`.
        quint32 run = 0;        ///< The layer's, when the delivery began.
    };

    void nodeReceived(const QString &event) override;
    void nodeRemoved() override;
    void followNode(NodeData *node);
    void unbindLayers();
    void deliver();
    void deliver(const PostedEvent &posted);

    bool m_unscaled = false;
    bool m_isStale = false;      ///< The pose that it wrote last is out of date.
    bool m_isBusy = false;       ///< It is moving its layers or mixing.
    bool m_hasLeftovers = false; ///< Some of its properties may belong to objects that it no longer moves.
    bool m_isRelaying = false;   ///< The node is about to pass on an event that the graphs have heard.
    Ref<Target> m_target;
    Ref<NodeData> m_node; ///< The target, if that is a node.
    Layers m_layers;
    std::vector<PostedEvent> m_posted;
    MixedProperties m_properties;

    PartFinder m_parts;
    ClipSources m_sources;
    std::shared_ptr<QSet<QString>> m_warnings = std::make_shared<QSet<QString>>();
    quint64 m_creationNumber = nextCreationNumber();
};

} // namespace waggle::detail
