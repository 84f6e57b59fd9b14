#include "models/marks.h"

#include "models/words.h"

namespace waggle::inspector {
namespace {

constexpr size_t mostMarks = 1000;

void markNodes(std::vector<Mark> &marks, const World &world, int layers, const MarkedView &view)
{
    for (const Node2D *node : world.nodesIn(view.visible, view.viewMask)) {
        if (marks.size() >= mostMarks)
            return;
        if (layers & Mark::Bounds)
            marks.push_back({Mark::Bounds, outlineOf(*node)});
        if (!(layers & Mark::Slices) || !node->sprite())
            continue;
        const SpriteSheet sheet = node->sprite()->sheet();
        for (const Slice &slice : sheet.slices()) {
            if (const QRectF bounds = node->slice(slice.name); !bounds.isEmpty())
                marks.push_back({Mark::Slices, bounds, slice.name});
        }
    }
}

} // namespace

std::vector<Mark> marksOf(const InspectedEngine &engine, int layers, const MarkedView &view)
{
    std::vector<Mark> marks;
    const auto [bounds, deadZone] = engine.cameraZones(view.ownCamera);
    if (layers & Mark::CameraBounds && bounds)
        marks.push_back({Mark::CameraBounds, *bounds, "camera bounds"});
    if (layers & Mark::DeadZone && !deadZone.isNull())
        marks.push_back({Mark::DeadZone, deadZone, "dead zone"});
    if (layers & Mark::Paths) {
        for (QPolygonF &line : engine.tweenPaths(mostMarks - marks.size()))
            marks.push_back({Mark::Paths, std::move(line)});
    }
    if (layers & (Mark::Bounds | Mark::Slices))
        markNodes(marks, engine.engine()->world(), layers, view);
    return marks;
}

Mark selectionMark(Node2D &node)
{
    return {Mark::Selection, outlineOf(node), words::object(&node)};
}

QColor colorOf(Mark::Layer layer)
{
    switch (layer) {
    case Mark::Bounds:
        return QColor(0x5cc8ff);
    case Mark::Slices:
        return QColor(0xff6b81);
    case Mark::Paths:
        return QColor(0xf4f4f4);
    case Mark::CameraBounds:
        return QColor(0xc792ff);
    case Mark::DeadZone:
        return QColor(0xff9f5a);
    case Mark::Selection:
        break;
    }
    return QColor(0xffc53d);
}

} // namespace waggle::inspector
