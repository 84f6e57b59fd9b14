#pragma once

#include "models/inspection.h"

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

/// What one view shows.
struct MarkedView {
    QRectF visible;
    const Camera *ownCamera = nullptr;
    int viewMask = Node2D::allViews;
};

/// Returns the marks of these layers that may show in a view, up to a limit.
std::vector<Mark> marksOf(const InspectedEngine &engine, int layers, const MarkedView &view);
Mark selectionMark(Node2D &node);
QColor colorOf(Mark::Layer layer);

} // namespace waggle::inspector
