#include "viewer/canvas_page.h"

#include "viewer/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QSplitter>
#include <QTreeWidget>

namespace waggle::app {
namespace {

QTreeWidget *createList(const QString &title)
{
    auto *list = new QTreeWidget;
    list->setHeaderLabels({title, QString()});
    list->setIndentation(14);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setFrameShape(QFrame::NoFrame);
    list->header()->setStyleSheet("QHeaderView::section { border: none; padding: 6px 14px; font-weight: bold;"
                                  " background: palette(base) }");
    list->header()->setStretchLastSection(false);
    list->header()->setSectionsMovable(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

} // namespace

CanvasPage::CanvasPage(const QString &listTitle)
    : m_list(createList(listTitle)), m_canvas(new Canvas(*this)), m_column(new QVBoxLayout),
      m_pause(addToggle(tr("Pause"), Qt::Key_Space, false))
{
    auto *stage = new QWidget;
    stage->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_canvas, 1);

    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(stage);
    splitter->setHandleWidth(1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({250, 250});
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter);
    setFocusProxy(m_list);

    m_engine.setTiming(Timing::Exact);
    connect(m_pause, &QAction::toggled, &m_engine, &Engine::setPaused);
    addZoomActions();
}

/// The list outlives the subclass, whose slots must not hear it being emptied.
CanvasPage::~CanvasPage()
{
    m_list->disconnect(this);
}

void CanvasPage::addZoomActions()
{
    addAction(QString())->setSeparator(true);
    QAction *out = addAction(tr("Zoom Out"), m_canvas, &Canvas::zoomOut);
    out->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    out->setIconText("−");
    QAction *actual = addAction(tr("Actual Size"), Qt::Key_1, m_canvas, [this] { m_canvas->setZoom(1); });
    connect(m_canvas, &Canvas::zoomChanged, actual,
            [actual](double zoom) { actual->setIconText(tr("%1%").arg(qRound(zoom * 100))); });
    QAction *in = addAction(tr("Zoom In"), m_canvas, &Canvas::zoomIn);
    in->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    in->setIconText("+");
    addAction(tr("Fit"), Qt::Key_0, m_canvas, &Canvas::fit);
    addAction(QString())->setSeparator(true);
}

void CanvasPage::addBelowCanvas(QWidget *widget)
{
    m_column->addWidget(widget);
}

QAction *CanvasPage::addToggle(const QString &text, const QKeySequence &shortcut, bool checked)
{
    QAction *action = addAction(text, shortcut, this, qOverload<>(&QWidget::update));
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

void CanvasPage::pause()
{
    m_pause->setChecked(true);
}

QTreeWidgetItem *CanvasPage::createRow(const QString &name, const QString &detail)
{
    auto *row = new QTreeWidgetItem(QStringList{name, detail + ' '});
    row->setForeground(1, theme::muted);
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    row->setSizeHint(0, {0, 26});
    return row;
}

void CanvasPage::refillList(const QList<QTreeWidgetItem *> &rows)
{
    const QString current = m_list->currentItem() ? m_list->currentItem()->text(0) : QString();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->addTopLevelItems(rows);
    const auto same = std::find_if(rows.begin(), rows.end(),
                                   [&](const QTreeWidgetItem *row) { return row->text(0) == current; });
    m_list->setCurrentItem(same == rows.end() ? rows.value(0) : *same);
}

void CanvasPage::drawLabel(QPainter &painter, QPointF bottomLeft, const QString &text)
{
    if (text.isEmpty())
        return;
    QRectF box(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 2));
    box.moveBottomLeft(bottomLeft - QPointF(0, 2));
    painter.fillRect(box, QColor(0, 0, 0, 170));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace waggle::app
