#pragma once

#include "view/backend.h"

namespace waggle::qml {

/// Geometry nodes, with a draw call for each run of one texture.
class BatchedBackend final : public QQuickItem, public Backend
{
public:
    explicit BatchedBackend(QQuickItem *parent);

    /// False for the software scene graph, which skips geometry nodes in silence.
    static bool worksIn(const QQuickWindow &window);
    /// False also where OpenGL is emulated, for QPainter is far quicker than that. To be asked while the
    /// window synchronises.
    static bool hasGpu(const QQuickWindow &window);

    QQuickItem &item() override { return *this; }
    int drawCalls() const override;

protected:
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override;

private:
    void redraw() override { update(); }
};

} // namespace waggle::qml
