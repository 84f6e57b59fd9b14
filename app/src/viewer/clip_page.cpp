#include "viewer/clip_page.h"

#include "core/warning_mute.h"
#include "viewer/theme.h"
#include "viewer/track_plot.h"
#include "wording.h"

#include <QAction>
#include <QPainter>
#include <QScrollArea>
#include <QTreeWidget>
#include <QtMath>

namespace waggle::app {
namespace {

/// It has a sprite with no sheet, for frame tracks to write to.
Node2D *createStandIn(Engine &engine)
{
    Node2D *node = engine.createNode({.width = 32, .height = 32});
    node->setSprite(new AnimatedSprite({}, {}, node));
    node->setTint(theme::accent);
    return node;
}

} // namespace

ClipPage::ClipPage() : CanvasPage(tr("Clips")), m_plot(new TrackPlot), m_plotView(new QScrollArea)
{
    m_plotView->setWidget(m_plot);
    m_plotView->setWidgetResizable(true);
    m_plotView->setFrameShape(QFrame::NoFrame);
    addBelowCanvas(m_plotView);
    addAction(tr("Restart"), Qt::Key_R, this, &ClipPage::playCurrent);
    connect(&list(), &QTreeWidget::currentItemChanged, this, &ClipPage::playCurrent);
}

/// The engine outlives this class, and stops the player when it goes.
ClipPage::~ClipPage()
{
    if (m_standIn)
        m_standIn->clipPlayer().disconnect(this);
}

bool ClipPage::present(const Document &document)
{
    const auto *clips = std::get_if<QList<Clip>>(&document);
    if (!clips)
        return false;
    m_clips = *clips;
    QList<QTreeWidgetItem *> rows;
    for (const Clip &clip : *clips)
        rows.append(createRow(clip.name(), summaryOf(clip)));
    refillList(rows);
    playCurrent();
    return true;
}

void ClipPage::playCurrent()
{
    constexpr int tallestPlot = 290;
    constexpr Seconds restBetweenPlays(0.6);
    // A clip may be meant for an object with other properties than the stand-in's, which is no fault.
    const detail::WarningMute mute;
    m_replay.cancel();
    if (m_standIn)
        m_standIn->remove();
    m_standIn = createStandIn(engine());

    const Clip clip = m_clips.value(list().currentIndex().row());
    m_plot->setClip(clip);
    m_plotView->setFixedHeight(std::min(m_plot->height(), tallestPlot));
    rehearse(clip);
    if (!clip.isNull()) {
        ClipPlayer &player = m_standIn->clipPlayer();
        connect(&player, &ClipPlayer::progressChanged, this, &ClipPage::showPose);
        player.play(clip, {.onEnd = [=, this] {
                        m_replay = engine().after(restBetweenPlays, [this] { playCurrent(); });
                    }});
    }
    showPose();
}

/// Plays the clip out of sight, to learn how much room it needs.
void ClipPage::rehearse(const Clip &clip)
{
    constexpr int steps = 120;
    constexpr double margin = 32;
    Engine backstage(Engine::Driver::Manual);
    Node2D *understudy = createStandIn(backstage);
    m_trail.clear();
    m_bounds = {};
    if (!clip.isNull()) {
        understudy->clipPlayer().play(clip, {.speed = 1, .loop = Loop::Once});
        for (int i = 0; i <= steps; ++i) {
            m_trail.append(understudy->worldBounds().center());
            m_bounds |= understudy->worldBounds().adjusted(-margin, -margin, margin, margin);
            backstage.step(clip.spec().duration / steps);
        }
    }
    canvas().viewChanged();
}

void ClipPage::showPose()
{
    setStatus({tr("%1 ms").arg(std::round(m_standIn->clipTime().count() * 1000))});
    m_plot->setProgress(m_standIn->clipProgress());
    canvas().update();
}

QColor ClipPage::backdrop() const
{
    return theme::stage;
}

void ClipPage::annotate(QPainter &painter, const QTransform &toWidget) const
{
    painter.setPen(QPen(theme::muted, 1, Qt::DashLine));
    painter.drawPolyline(toWidget.map(m_trail));

    const Node2D &node = *m_standIn;
    QRectF body(0, 0, node.width(), node.height());
    body.moveCenter({});
    painter.setTransform(toWidget);
    painter.translate(node.worldBounds().center());
    painter.rotate(qRadiansToDegrees(node.angle()));
    painter.scale(node.scaleX(), node.scaleY());
    painter.setOpacity(node.alpha());
    painter.setPen(Qt::NoPen);
    for (const QColor &coat :
         {node.tint(), QColor::fromRgbF(1, 1, 1, float(std::clamp(node.flash(), 0.0, 1.0)))}) {
        painter.setBrush(coat);
        painter.drawRoundedRect(body, 5, 5);
    }
    // An arrow shows which way it faces.
    painter.setBrush(theme::stage);
    painter.drawPolygon(QPolygonF({QPointF(-5, -8), QPointF(9, 0), QPointF(-5, 8)}));
}

} // namespace waggle::app
