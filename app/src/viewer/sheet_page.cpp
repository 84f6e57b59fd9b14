#include "viewer/sheet_page.h"

#include "frame_drawing.h"
#include "viewer/frame_strip.h"
#include "viewer/theme.h"
#include "wording.h"

#include <QAction>
#include <QPainter>
#include <QTreeWidget>

#include <numeric>

namespace waggle::app {
namespace {

/// The untrimmed frame, with its pivot at the origin.
QRectF boxOf(const Frame &frame)
{
    const QPointF pivot = frame.pivot.value_or(QPointF());
    return {QPointF(-pivot.x() * frame.size.width(), -pivot.y() * frame.size.height()), frame.size};
}

} // namespace

SheetPage::SheetPage()
    : CanvasPage(tr("Animations")), m_sprite(engine().createAnimatedSprite({})), m_strip(new FrameStrip),
      m_outlines(addToggle(tr("Slices"), Qt::Key_S, true))
{
    engine().createNode()->setSprite(m_sprite);
    addBelowCanvas(m_strip);
    addAction(tr("Previous Frame"), Qt::Key_Comma, this, [this] {
        m_strip->step(-1);
    })->setIconText(tr("Previous"));
    addAction(tr("Next Frame"), Qt::Key_Period, this, [this] { m_strip->step(1); })->setIconText(tr("Next"));

    connect(&list(), &QTreeWidget::currentItemChanged, this, &SheetPage::playCurrent);
    connect(m_sprite, &AnimatedSprite::frameChanged, this, &SheetPage::showFrame);
    connect(m_strip, &FrameStrip::picked, this, [this](int picked) {
        pause();
        m_sprite->setFrame(picked);
    });
}

bool SheetPage::present(const Document &document)
{
    const auto *sheet = std::get_if<SpriteSheet>(&document);
    if (!sheet)
        return false;
    const int pausedAt = engine().isPaused() ? m_sprite->frame() : -1;

    m_sheet = *sheet;
    m_animations = sheet->animations();
    m_animations.removeIf([](const Animation &animation) { return animation.frames.isEmpty(); });
    Animation &all = m_animations.emplaceBack(Animation{.name = tr("All frames"), .loop = true});
    all.frames.resize(sheet->frames().size());
    std::iota(all.frames.begin(), all.frames.end(), 0);

    QList<QTreeWidgetItem *> rows;
    for (const Animation &animation : std::as_const(m_animations))
        rows.append(createRow(animation.name, (animation.loop ? "" : tr("once, "))
                                                  + counted(animation.frames.size(), "frame")));
    refillList(rows);

    const QSignalBlocker untilPlaying(m_sprite);
    m_sprite->setSheet(m_sheet, {.animations = {all}});
    playCurrent();
    if (m_animations[list().currentIndex().row()].frames.contains(pausedAt)) {
        m_sprite->setFrame(pausedAt);
        showFrame();
    }
    return true;
}

void SheetPage::playCurrent()
{
    const Animation &animation = m_animations[list().currentIndex().row()];
    m_bounds = {};
    for (const int index : animation.frames)
        m_bounds |= boxOf(m_sheet.frames()[index]);
    m_strip->setFrames(m_sheet, animation.frames);
    m_sprite->play(animation.name, {.restart = true, .loop = true});
    canvas().viewChanged();
    showFrame();
}

void SheetPage::showFrame()
{
    const double milliseconds = millisecondsOf(frame().duration);
    setStatus({tr("Frame %1").arg(m_sprite->frame()), dimensions(frame().size),
               milliseconds > 0 ? tr("%1 ms").arg(milliseconds) : QString(), frame().name, frame().userData});
    m_strip->mark(m_sprite->frame());
    canvas().update();
}

void SheetPage::draw(const detail::Affine &toDevice, detail::DrawList &list) const
{
    const QRectF box = boxOf(frame());
    drawFrame(m_sheet, m_sprite->frame(), detail::Affine::translation(box.x(), box.y()) * toDevice, list);
}

void SheetPage::annotate(QPainter &painter, const QTransform &toWidget) const
{
    if (!m_outlines->isChecked())
        return;
    painter.setPen(theme::marker);
    for (const Slice &slice : m_sheet.slices()) {
        if (const std::optional<QRect> bounds = m_sheet.slice(slice.name, m_sprite->frame())) {
            const QRectF outline = toWidget.mapRect(QRectF(*bounds).translated(boxOf(frame()).topLeft()));
            painter.drawRect(outline.adjusted(0.5, 0.5, -0.5, -0.5));
            drawLabel(painter, outline.topLeft(), slice.name);
        }
    }
    if (frame().pivot) {
        painter.setPen(QPen(theme::accent, 2));
        painter.drawEllipse(toWidget.map(QPointF()), 4, 4);
    }
}

} // namespace waggle::app
