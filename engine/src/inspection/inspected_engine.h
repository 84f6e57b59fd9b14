#pragma once

#include "inspection/inspected_graph.h"
#include "inspection/inspected_motion.h"

#include <waggle/runtime/engine.h>

#include <functional>

namespace waggle::detail::inspection {

/// A handle on an engine, for what its public API does not tell. Only engine() may be called while that
/// returns null.
class WAGGLE_EXPORT InspectedEngine
{
public:
    struct Activities {
        QList<Activity> first;
        bool mayHaveMore;
    };
    struct NodeRow {
        InspectedTarget target;
        int depth = 0;
        bool hasChildren = false;
        quintptr id() const { return target.id(); }
    };
    /// Says how far someAnimatedTargets() has come in the engine's lists.
    struct SearchPosition {
        int motion = 0, host = 0;
    };
    /// A motion, a clip or a mixer that is writing a property.
    struct Writer {
        QString path;
        InspectedMotion motion; ///< It is empty for a clip or a mixer.
        QString clip{};         ///< It is empty for a mixer.
    };
    struct CameraZones {
        std::optional<QRectF> bounds{};
        QRectF deadZone{};
    };

    InspectedEngine() = default;
    explicit InspectedEngine(Engine *engine);

    /// Returns null for an empty handle, and from the moment that the engine begins to be destroyed.
    Engine *engine() const;

    /// Credits the time that the engine has slept, without waking it.
    void catchUp() const;
    /// Returns the time without crediting anything, so it may be called in the middle of the engine's work.
    FrameTime creditedTime() const;
    bool isAsleep() const;
    /// Returns the first few things that need frames.
    Activities activities() const;
    /// Pauses the engine and plays one frame. It does nothing from inside a frame.
    void pauseAndStep(double seconds) const;

    int motionCount() const;
    int nodeCount() const;
    /// Returns all that is on the clock, followed by the timers.
    std::vector<InspectedMotion> motions() const;
    std::vector<InspectedGraph> graphs() const;
    /// Returns the nodes in drawing order, without the descendants of those that are not expanded.
    std::vector<NodeRow> nodes(const std::function<bool(quintptr id)> &isExpanded) const;
    /// Returns the targets of the next few motions and clips, so that a call costs the same however many
    /// there are. After the last it begins again with the first.
    std::vector<InspectedTarget> someAnimatedTargets(SearchPosition &position) const;
    /// The target must be a QObject that still exists.
    std::vector<Writer> writersOf(const InspectedTarget &inspected) const;
    /// Returns its sprite, Lottie player and clip players, and the layers of the mixers that move it.
    QList<Playable *> playersOf(const InspectedTarget &inspected) const;

    /// Returns the lines in the world along which tweens move the middles of nodes.
    std::vector<QPolygonF> tweenPaths(size_t most) const;
    /// Returns the engine's camera, followed by those that views have as their own.
    std::vector<InspectedTarget> cameras() const;
    /// Null stands for the engine's camera.
    CameraZones cameraZones(const Camera *ofView) const;

private:
    Ref<EngineData> m_data;
};

} // namespace waggle::detail::inspection
