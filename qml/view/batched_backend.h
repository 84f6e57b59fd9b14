#pragma once

#include "view/backend.h"

namespace waggle::qml {

class BatchedPicture;

/// Geometry nodes, one for each draw call of a BatchPlan.
class BatchedBackend final : public QQuickItem, public Backend
{
public:
    explicit BatchedBackend(QQuickItem *parent);

    /// False for the software scene graph, which skips geometry nodes in silence.
    static bool worksIn(const QQuickWindow &window);

    QQuickItem &item() override { return *this; }
    int drawCalls() const override;
    void followOpacity() override;

private:
    void redraw() override;
    void fitLayer();

    /// A child, because an item's layer becomes its sibling, and the view's `children` are the user's.
    QQuickItem *m_layer;
    BatchedPicture *m_picture;
    bool m_isLayered = false;
};

} // namespace waggle::qml
