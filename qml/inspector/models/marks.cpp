#include "models/marks.h"

#include "models/runner.h"
#include "models/words.h"
#include "tween/route.h"

namespace waggle::inspector {
namespace {

using detail::NodeData;

constexpr size_t mostMarks = 1000;

QPolygonF outlineOf(const NodeData &node)
{
    return (node.toParent() * node.parentToWorld()).toTransform().map(QPolygonF(QRectF({}, node.size())));
}

void markNodes(std::vector<Mark> &marks, detail::EngineData &engine, int layers, const QRectF &visible)
{
    for (const Node2D *node : engine.publicWorld.nodesIn(visible)) {
        if (marks.size() >= mostMarks)
            return;
        const NodeData &data = NodeData::of(*node);
        if (layers & Mark::Bounds)
            marks.push_back({Mark::Bounds, outlineOf(data)});
        if (!(layers & Mark::Slices) || !data.players.sprite())
            continue;
        for (const Slice &slice : data.players.sprite()->sheet.slices()) {
            if (const QRectF bounds = node->slice(slice.name); !bounds.isEmpty())
                marks.push_back({Mark::Slices, bounds, slice.name});
        }
    }
}

/// The way that the middle of a node goes: along its route, or straight.
void markPath(std::vector<Mark> &marks, const detail::TweenTracks *tracks)
{
    const auto *node =
        tracks && tracks->captured() ? dynamic_cast<const NodeData *>(tracks->target()) : nullptr;
    if (!node || !node->alive() || marks.size() >= mostMarks)
        return;
    QPolygonF line;
    if (const detail::Route *route = tracks->route()) {
        constexpr int steps = 48;
        for (int i = 0; i <= steps; ++i)
            line << route->at(double(i) / steps);
    } else {
        line.fill({node->fields[detail::NodeFields::X], node->fields[detail::NodeFields::Y]}, 2);
        for (const detail::TweenTracks::Track &track : tracks->list()) {
            if (const int field = track.channel.field();
                field == detail::NodeFields::X || field == detail::NodeFields::Y) {
                (field == detail::NodeFields::X ? line[0].rx() : line[0].ry()) = track.from;
                (field == detail::NodeFields::X ? line[1].rx() : line[1].ry()) = track.to;
            }
        }
        if (line[0] == line[1])
            return;
    }
    line.translate(QRectF({}, node->size()).center());
    marks.push_back({Mark::Paths, node->parentToWorld().toTransform().map(line)});
}

void markPaths(std::vector<Mark> &marks, detail::EngineData &engine)
{
    engine.clock().motions.until([&](const detail::Motion &motion) {
        if (const auto *tween = dynamic_cast<const detail::TweenMotion *>(&motion))
            markPath(marks, &tween->tracks());
        if (const auto *timeline = dynamic_cast<const detail::TimelineMotion *>(&motion)) {
            for (const detail::TweenTracks *tracks : timeline->allTracks())
                markPath(marks, tracks);
        }
        return marks.size() >= mostMarks;
    });
}

} // namespace

std::vector<Mark> marksOf(detail::EngineData &engine, int layers, const QRectF &visible)
{
    std::vector<Mark> marks;
    if (const detail::CameraData *camera = engine.world->liveCamera()) {
        if (layers & Mark::CameraBounds && camera->bounds)
            marks.push_back({Mark::CameraBounds, *camera->bounds, "camera bounds"});
        QRectF zone({}, camera->effectiveDeadZone());
        zone.moveCenter(QRectF(camera->origin(), camera->viewSize()).center());
        if (layers & Mark::DeadZone && !zone.isNull())
            marks.push_back({Mark::DeadZone, zone, "dead zone"});
    }
    if (layers & Mark::Paths)
        markPaths(marks, engine);
    if (layers & (Mark::Bounds | Mark::Slices))
        markNodes(marks, engine, layers, visible);
    return marks;
}

Mark selectionMark(const Node2D &node)
{
    const NodeData &data = NodeData::of(node);
    return {Mark::Selection, outlineOf(data), words::target(&data)};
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
