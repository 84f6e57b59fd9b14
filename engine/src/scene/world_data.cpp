#include "scene/world_data.h"

namespace waggle::detail {

void WorldData::enlist(NodeData &node)
{
    m_inOrder = m_inOrder && node.serial > m_youngest;
    m_youngest = std::max(m_youngest, node.serial);
    nodes.add(node);
}

void WorldData::tick(const FrameTime &time, bool paused)
{
    if (!std::exchange(m_inOrder, true))
        nodes.sort([](const NodeData &a, const NodeData &b) { return a.serial < b.serial; });
    timebase->nodePass = m_passes = std::max(m_passes + 1, 1U);
    nodes.tick([](TickNeed need, size_t) { return !need.plays; },
               [&](NodeData &node) {
                   if (const Pace pace = node.players.pace(); !paused || pace.unscaled)
                       node.players.tick(time.delta(pace.unscaled).count() * pace.rate);
               });
    timebase->nodePass = 0;
}

void WorldData::report(Agenda &agenda, bool paused) const
{
    nodes.until([&](const NodeData &node) {
        if (!paused || node.players.pace().unscaled)
            node.players.report(agenda);
        return agenda.answered();
    });
    if (const Ref<CameraData> hosted = liveCamera())
        hosted->report(agenda, {});
}

void WorldData::clear()
{
    const std::vector<Ref<NodeData>> all = nodes.snapshot();
    // Not by deleteLater(): no event loop need ever run again, and an object that dies with an event pending
    // searches the whole queue for it.
    std::vector<NodeData *> owned;
    for (const Ref<NodeData> &node : all) {
        if (std::exchange(node->ownedByWorld, false))
            owned.push_back(node.get());
    }
    for (const Ref<NodeData> &node : all)
        node->offstage ? node->leaveWorld() : node->remove();
    for (const NodeData *node : owned)
        delete node->q;
    setCamera(nullptr);
}

void WorldData::announce()
{
    if (liveCamera() && liveCamera()->target)
        timebase->wake();
    if (q)
        callOut({}, [this] { Q_EMIT q->changed(); });
}

} // namespace waggle::detail
