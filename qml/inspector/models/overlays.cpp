#include "models/overlays.h"

#include "models/scope.h"

namespace waggle::inspector {

Overlays::Overlays(Scope &scope, QObject *parent)
    : Pane(scope, parent),
      m_rows(this, {{"name", &Choice::name},
                    {"hint", &Choice::hint},
                    {"swatch", [](const Choice &choice) { return colorOf(choice.layer); }},
                    {"shown", [this](const Choice &choice) { return (m_layers & choice.layer) != 0; }}})
{
    m_rows.publish({{Mark::Bounds, "Node bounds", "The box of every visible node, turned and scaled"},
                    {Mark::Slices, "Slices", "The named rectangles of each sprite's frame"},
                    {Mark::Paths, "Paths", "The ways along which tweens move nodes"},
                    {Mark::CameraBounds, "Camera bounds", "What the view never leaves"},
                    {Mark::DeadZone, "Dead zone", "Where the target moves without being followed"}});
}

Overlays::~Overlays()
{
    qDeleteAll(m_items);
}

void Overlays::toggle(int row)
{
    if (const Choice *choice = m_rows.at(row))
        m_layers ^= choice->layer;
    m_rows.publish(m_rows.all());
    publish();
}

void Overlays::setPicking(bool picking)
{
    m_picking = picking;
    scope().findViews();
    publish();
}

void Overlays::look()
{
    QList<qml::WorldView *> uncovered = scope().views();
    m_viewCount = int(uncovered.size());
    m_picking = m_picking && m_viewCount > 0;
    if (!m_picking && m_layers == 0 && !m_selection)
        uncovered.clear();
    m_items.removeIf([&uncovered](OverlayItem *item) {
        if (item && uncovered.removeOne(&item->view()))
            return false;
        if (item) {
            item->setVisible(false);
            item->deleteLater(); // It may be in the middle of the click that picked.
        }
        return true;
    });
    for (qml::WorldView *view : std::as_const(uncovered))
        cover(*view);
    for (OverlayItem *item : std::as_const(m_items))
        redraw(*item);
}

void Overlays::cover(qml::WorldView &view)
{
    auto *item = new OverlayItem(view);
    m_items.append(item);
    const auto update = [this, item = QPointer(item)] {
        if (item && item->isVisible())
            redraw(*item);
    };
    const auto following = connect(&view, &qml::WorldView::refreshed, this, update);
    connect(item, &QObject::destroyed, this, [following] { disconnect(following); });
    connect(item, &OverlayItem::hoveredChanged, this, update);
    connect(item, &OverlayItem::picked, this, [this](Node2D *node) {
        if (node)
            Q_EMIT picked(node);
        setPicking(false);
    });
}

void Overlays::redraw(OverlayItem &item) const
{
    if (!engine())
        return;
    item.setPicking(m_picking);
    std::vector<Mark> marks =
        marksOf(inspected(), m_layers, {item.visibleWorld(), item.view().camera(), item.view().viewMask()});
    if (Node2D *node = m_picking ? item.hovered() : m_selection.data(); node && !node->isRemoved())
        marks.push_back(selectionMark(*node));
    item.show(std::move(marks));
    item.avoid(scope().views());
}

} // namespace waggle::inspector
