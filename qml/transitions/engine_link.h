#pragma once

#include "runtime/engine_data.h"
#include "transitions/property_track.h"

namespace waggle::qml {

/// What the animations of one engine share: the engine, and the state of the properties whose animation was
/// interrupted in this frame. Qt stops an old job before it makes the new one, so the two never meet.
class EngineLink final : public detail::Shared
{
public:
    static detail::Ref<EngineLink> of(Engine &engine);
    ~EngineLink() override;

    detail::EngineData &engine() const { return *m_engine; }
    bool isAlive() const { return m_engine->q != nullptr; }

    void noteInterruption(const PropertyTrack &track, const TrackState &state);
    /// For a track that has just captured its start. Nothing if something else has moved the property since.
    std::optional<TrackState> takeInterruption(const PropertyTrack &track);

private:
    using PropertyId = std::pair<const QObject *, int>;
    struct Interruption {
        Quantity shown; ///< What the property read.
        TrackState state;
    };

    explicit EngineLink(detail::EngineData &engine) : m_engine(&engine) {}
    static PropertyId idOf(const PropertyTrack &track);
    void forgetEarlierFrames();

    detail::Ref<detail::EngineData> m_engine;
    QHash<PropertyId, Interruption> m_interruptions;
    qint64 m_frame = 0;
};

} // namespace waggle::qml
