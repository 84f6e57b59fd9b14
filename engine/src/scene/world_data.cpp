#include "scene/world_data.h"

namespace waggle::detail {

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
        node->remove();
    for (const NodeData *node : owned)
        delete node->q;
    cameras.close();
}

void WorldData::announce()
{
    if (cameras.anyHasTarget())
        timebase->wake();
    if (q)
        callOut({}, [this] { Q_EMIT q->changed(); });
}

} // namespace waggle::detail
