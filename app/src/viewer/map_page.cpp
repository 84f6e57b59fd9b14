#include "viewer/map_page.h"

#include "map/map_drawing.h"
#include "viewer/theme.h"
#include "wording.h"

#include <QAction>
#include <QPainter>
#include <QPainterPath>
#include <QTreeWidget>

namespace waggle::app {
namespace {

QString pathOf(const QTreeWidgetItem *row)
{
    return row ? pathOf(row->parent()) + '/' + row->text(0) : QString();
}

void drawOutline(QPainter &painter, const MapObject &object, const QTransform &toWidget)
{
    const QPolygonF points = toWidget.map(object.points);
    QTransform fromSquare;
    if (object.shape == MapObject::Shape::Polyline) {
        painter.drawPolyline(points);
    } else if (object.bounds.isNull()) {
        painter.drawEllipse(toWidget.map(object.position), 4, 4);
    } else if (object.shape == MapObject::Shape::Ellipse && QTransform::squareToQuad(points, fromSquare)) {
        QPainterPath circle;
        circle.addEllipse(0, 0, 1, 1);
        painter.drawPath(fromSquare.map(circle));
    } else {
        painter.drawPolygon(points);
    }
}

} // namespace

MapPage::MapPage()
    : CanvasPage(tr("Layers")), m_outlines(addToggle(tr("Objects"), Qt::Key_O, true)),
      m_parallax(addToggle(tr("Parallax"), Qt::Key_P, false))
{
    setFocusProxy(&canvas());
    connect(&canvas(), &Canvas::hovered, this, &MapPage::describe);
    connect(&list(), &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *row) {
        m_choices.insert(pathOf(row), row->checkState(0) == Qt::Checked);
        canvas().update();
    });
}

bool MapPage::present(const Document &document)
{
    const auto *map = std::get_if<TileMap>(&document);
    if (!map)
        return false;
    m_map = *map;
    m_rows.assign(detail::contentsOf(m_map).layers.size(), nullptr);
    const QList<QTreeWidgetItem *> rows = createRows(0, int(m_rows.size()));
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const bool shown = m_choices.value(pathOf(m_rows[i]), detail::contentsOf(m_map).layers[i].visible);
        m_rows[i]->setCheckState(0, shown ? Qt::Checked : Qt::Unchecked);
    }
    refillList(rows);
    list().expandAll();
    canvas().viewChanged();
    animate();
    return true;
}

/// The front layer is listed first, as in Tiled.
QList<QTreeWidgetItem *> MapPage::createRows(int begin, int end)
{
    const std::vector<detail::MapLayer> &layers = detail::contentsOf(m_map).layers;
    QList<QTreeWidgetItem *> rows;
    for (int i = begin; i < end; i = layers[i].end) {
        m_rows[i] = createRow(layers[i].name, summaryOf(layers[i]));
        m_rows[i]->addChildren(createRows(i + 1, layers[i].end));
        rows.prepend(m_rows[i]);
    }
    return rows;
}

bool MapPage::isShown(int layer) const
{
    const QTreeWidgetItem *row = m_rows[layer];
    while (row && row->checkState(0) == Qt::Checked)
        row = row->parent();
    return !row;
}

/// Repaints, and sleeps until a tile next changes.
void MapPage::animate()
{
    canvas().update();
    m_nextChange.cancel();
    const double wait = detail::untilNextTileChange(m_map, engine().time().elapsed.count());
    if (std::isfinite(wait))
        m_nextChange = engine().after(Seconds(wait), [this] { animate(); });
}

void MapPage::describe(QPointF point)
{
    QStringList facts{QString("%1, %2").arg(std::floor(point.x())).arg(std::floor(point.y()))};
    const QStringList names = m_map.layerNames();
    for (int i = int(names.size()) - 1; i >= 0; --i) {
        if (const auto tile = isShown(i) ? detail::tileAt(m_map, int(i), point) : std::nullopt) {
            facts << tr("cell %1, %2").arg(tile->cell.x()).arg(tile->cell.y())
                  << tr("%1: tile %2 of %3").arg(names[i], QString::number(tile->id), tile->tileset)
                  << tile->type;
            break;
        }
    }
    setStatus(facts);
}

QColor MapPage::backdrop() const
{
    return detail::contentsOf(m_map).background;
}

void MapPage::draw(const detail::Affine &toDevice, detail::DrawList &list) const
{
    const detail::MapDrawing drawing{.toDevice = toDevice,
                                     .time = engine().time().elapsed.count(),
                                     .viewCentre = m_parallax->isChecked() ? std::optional(canvas().centre())
                                                                           : std::nullopt};
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        if (isShown(i))
            detail::drawMapLayer(m_map, i, drawing, list);
    }
}

void MapPage::annotate(QPainter &painter, const QTransform &toWidget) const
{
    if (!m_outlines->isChecked())
        return;
    const detail::MapContents &map = detail::contentsOf(m_map);
    const QRectF view = painter.viewport();
    painter.setPen(QPen(theme::marker, 1.5));
    painter.setBrush(QColor(0, 0, 0, 40));

    auto object = map.objects.begin();
    for (int i = 0; i < std::ssize(map.layers); ++i) {
        const std::span objects(object, map.layers[i].objectCount);
        object += map.layers[i].objectCount;
        if (!isShown(i))
            continue;
        for (const MapObject &each : objects) {
            const QRectF box = toWidget.mapRect(each.bounds).adjusted(-4, -4, 4, 4);
            if (!each.visible || each.shape == MapObject::Shape::Tile || !box.intersects(view))
                continue;
            drawOutline(painter, each, toWidget);
            if (canvas().zoom() >= 1)
                drawLabel(painter, box.topLeft(), each.name.isEmpty() ? each.type : each.name);
        }
    }
}

} // namespace waggle::app
