#pragma once

#include "viewer/canvas.h"
#include "viewer/page.h"

#include <waggle/runtime/engine.h>

class QBoxLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace waggle::app {

/// What the pages of sheets, maps and clips share: a list beside a canvas, an engine, and the actions that
/// pause and zoom.
class CanvasPage : public Page, protected Subject
{
    Q_OBJECT

public:
    ~CanvasPage() override;

    Engine &engine() { return m_engine; }
    const Engine &engine() const { return m_engine; }

protected:
    explicit CanvasPage(const QString &listTitle);

    Canvas &canvas() const { return *m_canvas; }
    QTreeWidget &list() const { return *m_list; }
    void addBelowCanvas(QWidget *widget);
    QAction *addToggle(const QString &text, const QKeySequence &shortcut, bool checked);
    void pause();

    static QTreeWidgetItem *createRow(const QString &name, const QString &detail);
    /// Replaces the rows of the list. The current one becomes that of the same name, or else the first.
    void refillList(const QList<QTreeWidgetItem *> &rows);

    /// Draws a name above a point, readable on any art.
    static void drawLabel(QPainter &painter, QPointF bottomLeft, const QString &text);

private:
    void addZoomActions();

    Engine m_engine;
    QTreeWidget *m_list;
    Canvas *m_canvas;
    QBoxLayout *m_column;
    QAction *m_pause;
};

} // namespace waggle::app
