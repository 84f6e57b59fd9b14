#include "transitions/engine_link.h"

#include <private/qqmlproperty_p.h>

namespace waggle::qml {
namespace {

/// Never freed, because an animation in a static object may outlive any table.
QHash<const detail::EngineData *, EngineLink *> &engineLinks()
{
    thread_local auto *links = new QHash<const detail::EngineData *, EngineLink *>;
    return *links;
}

} // namespace

detail::Ref<EngineLink> EngineLink::of(Engine &engine)
{
    detail::EngineData &data = *detail::dataOf(engine);
    EngineLink *&link = engineLinks()[&data];
    if (!link)
        link = new EngineLink(data);
    return link;
}

EngineLink::~EngineLink()
{
    engineLinks().remove(m_engine.get());
}

EngineLink::PropertyId EngineLink::idOf(const PropertyTrack &track)
{
    return {track.property().object(), QQmlPropertyPrivate::propertyIndex(track.property()).toEncoded()};
}

void EngineLink::forgetEarlierFrames()
{
    if (std::exchange(m_frame, m_engine->time.frame) != m_engine->time.frame && !m_interruptions.isEmpty())
        m_interruptions.clear();
}

void EngineLink::noteInterruption(const PropertyTrack &track, const TrackState &state)
{
    forgetEarlierFrames();
    if (const std::optional<Quantity> shown = track.read())
        m_interruptions.insert(idOf(track), {*shown, state});
}

std::optional<TrackState> EngineLink::takeInterruption(const PropertyTrack &track)
{
    forgetEarlierFrames();
    const auto found = m_interruptions.find(idOf(track));
    if (found == m_interruptions.end())
        return std::nullopt;
    const Interruption interruption = *found;
    m_interruptions.erase(found);
    const bool continues = track.isQuantity() && !track.hasFrom() && track.start() == interruption.shown;
    return continues ? std::optional(interruption.state) : std::nullopt;
}

} // namespace waggle::qml
