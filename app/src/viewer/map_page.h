#pragma once

#include "viewer/canvas_page.h"

#include <QHash>

namespace waggle::app {

/// Shows a map with its tiles animated, its objects outlined, and a tick box for each layer.
class MapPage : public CanvasPage
{
    Q_OBJECT

public:
    MapPage();

    bool present(const Document &document) override;

private:
    QRectF bounds() const override { return m_map.bounds(); }
    QColor backdrop() const override;
    void draw(const detail::Affine &toDevice, detail::DrawList &list) const override;
    void annotate(QPainter &painter, const QTransform &toWidget) const override;

    QList<QTreeWidgetItem *> createRows(int begin, int end);
    bool isShown(int layer) const;
    void animate();
    void describe(QPointF point);

    TileMap m_map;
    std::vector<QTreeWidgetItem *> m_rows; ///< By the layer's index.
    QHash<QString, bool> m_choices;        ///< What the user ticked or unticked, by the layer's path.
    Timer m_nextChange;
    QAction *m_outlines;
    QAction *m_parallax;
};

} // namespace waggle::app
