#pragma once

#include "runtime/engine_data.h"

#include <QPolygonF>

namespace waggle::inspector {

/// An outline to draw over the world, in the world's units.
struct Mark {
    enum Layer { Bounds = 1, Slices = 2, Paths = 4, CameraBounds = 8, DeadZone = 16, Selection = 32 };

    Layer layer;
    QPolygonF line;
    QString label{};

    bool operator==(const Mark &) const = default;
};

/// The marks of these layers that may show in a part of the world; no more than can be told apart.
std::vector<Mark> marksOf(detail::EngineData &engine, int layers, const QRectF &visible);
Mark selectionMark(const Node2D &node);
QColor colorOf(Mark::Layer layer);

} // namespace waggle::inspector
