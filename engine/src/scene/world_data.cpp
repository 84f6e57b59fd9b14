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
    nodes.tick([](Duty duty, size_t) { return !duty.plays; },
               [&](NodeData &node) {
                   if (const Pace pace = node.pace(); !paused || pace.unscaled)
                       node.tick(time.delta(pace.unscaled).count() * pace.rate);
               });
    timebase->nodePass = 0;
}

void WorldData::report(Agenda &agenda, bool paused) const
{
    nodes.until([&](const NodeData &node) {
        if (!paused || node.pace().unscaled)
            node.report(agenda);
        return agenda.answered();
    });
    if (const Ref<CameraData> hosted = liveCamera())
        hosted->report(agenda, {});
}

void WorldData::setCamera(Camera *newCamera)
{
    timebase->wake();
    if (camera) {
        camera->hosted = false;
        camera->picture = nullptr;
    }
    camera.reset(newCamera ? dataOf(*newCamera) : nullptr);
    if (camera) {
        camera->hosted = true;
        camera->picture = this;
        camera->timebase = timebase;
    }
    raise();
}

void WorldData::fitCamera(QObject &view, RankOf rankOf, QSizeF size, double scale, QPointF offset)
{
    const bool followsAnother = leadingView && leadingView != &view
                                && m_rankOfLeadingView(*leadingView).score() >= rankOf(view).score();
    if (!liveCamera() || size.isEmpty() || followsAnother)
        return;
    leadingView = &view;
    m_rankOfLeadingView = rankOf;
    camera->awaitsSize = false;
    camera->screenScale = scale;
    camera->screenOffset = offset;
    // What it follows stays in the middle while the view is resized.
    if (const QSizeF growth = (size - camera->size) / camera->zoom; camera->target)
        camera->position -= QPointF(growth.width(), growth.height()) / 2;
    camera->q->setSize(size);
}

void WorldData::forgetView(const QObject &view)
{
    if (leadingView != &view)
        return;
    leadingView = nullptr;
    raise();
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
    if (liveCamera() && camera->target)
        timebase->wake();
    if (q)
        callOut({}, [this] { Q_EMIT q->changed(); });
}

} // namespace waggle::detail
