#pragma once

#include "models/marks.h"
#include "view/world_view.h"

#include <QQuickPaintedItem>

namespace waggle::inspector {

/// A child of a WorldView that draws marks over it, and takes its mouse clicks while picking is on.
class OverlayItem : public QQuickPaintedItem
{
    Q_OBJECT

public:
    explicit OverlayItem(qml::WorldView &view);

    qml::WorldView &view() const { return m_view; }
    /// The part of the world that lies behind it.
    QRectF visibleWorld() const;
    void show(std::vector<Mark> marks);
    /// Leaves the pictures of those views that lie inside its own, such as a minimap, to their own overlays.
    void avoid(const QList<qml::WorldView *> &views);
    void setPicking(bool picking);
    /// The node under the pointer, while picking.
    Node2D *hovered() const { return m_hovered; }

    bool contains(const QPointF &point) const override;
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void hoveredChanged();
    void picked(waggle::Node2D *node);

protected:
    void hoverMoveEvent(QHoverEvent *event) override;
    void hoverLeaveEvent(QHoverEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    Node2D *nodeAt(QPointF point) const;

    qml::WorldView &m_view;
    std::vector<Mark> m_marks; ///< They are in this item's coordinates.
    QRegion m_innerViews;
    QPointer<Node2D> m_hovered;
};

} // namespace waggle::inspector
