#include "editor/dope_sheet.h"

#include "editor/key_edits.h"
#include "viewer/theme.h"

#include <QPainter>

namespace waggle::app {
namespace {

enum class MarkShape { Diamond, Square, Flag };

void drawMark(QPainter &painter, QPointF at, MarkShape shape, const QColor &color)
{
    static const QPolygonF shapes[] = {QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}),
                                       QRectF(-4.5, -4.5, 9, 9), QPolygonF({{-6, -5}, {6, -5}, {0, 6}})};
    painter.setPen(theme::stage);
    painter.setBrush(color);
    painter.drawPolygon(shapes[int(shape)].translated(at));
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

void DopeSheet::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    painter.fillRect(all, palette().base());
    const EditedClip *clip = m_session.clip();
    painter.setPen(theme::muted);
    if (!clip || clip->tracks.isEmpty())
        painter.drawText(all.adjusted(labelWidth, tracksTop, 0, 0), Qt::AlignCenter,
                         clip ? tr("Choose a moment in the ruler, then move, turn or scale a part.")
                              : tr("Add a clip to begin."));
    if (!clip)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const int lastRow = std::min(rowAt(all.height()), clip->rowEnd() - 1);
    const auto drawRows = [&](int first, int last, int top) {
        for (int row = first; row <= last; ++row) {
            painter.setClipRect(all.adjusted(0, top, 0, 0));
            drawLabel(painter, row);
            painter.setClipRect(all.adjusted(labelWidth, top, 0, 0));
            drawRow(painter, row);
        }
    };
    painter.fillRect(0, 0, all.width(), tracksTop, palette().window());
    painter.setClipRect(all.adjusted(labelWidth, 0, 0, 0));
    drawRuler(painter);
    drawRows(rowAt(tracksTop), lastRow, tracksTop);
    drawRows(allRow, EditedClip::eventRow, 0);

    const double x = xOf(m_session.time());
    painter.setPen(QPen(theme::marker, 1.5));
    painter.drawLine(QLineF(x, rowHeight - 4, x, all.height()));
    drawMark(painter, {x, rowHeight - 6.0}, MarkShape::Flag, theme::marker);
    if (m_drag.action == Action::Band && m_drag.hasMoved) {
        painter.setPen(theme::accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(m_drag.pressed, m_drag.now));
    }
    painter.setClipping(false);
    painter.setPen(theme::marker);
    painter.drawText(QRect(8, 0, labelWidth, rowHeight), Qt::AlignVCenter,
                     tr("%1 ms").arg(qRound(m_session.time())));
}

void DopeSheet::drawRuler(QPainter &painter) const
{
    const double step = roundStep(60 / pixelsPerMillisecond());
    const double end = std::min(timeAt(viewport()->width()), m_session.duration());
    for (auto tick = qint64(std::max(timeAt(labelWidth) / step, 0.0)); double(tick) * step <= end; ++tick) {
        const double time = double(tick) * step, x = std::floor(xOf(time)) + 0.5;
        painter.setPen(QColor(255, 255, 255, 22));
        painter.drawLine(QLineF(x, rowHeight, x, viewport()->height()));
        painter.setPen(theme::muted);
        painter.drawText(QRectF(x - 40, 0, 80, rowHeight), Qt::AlignCenter, QString::number(time, 'f', 0));
    }
    painter.fillRect(QRectF(QPointF(xOf(m_session.duration()), rowHeight),
                            viewport()->rect().bottomRight() + QPointF(1, 1)),
                     QColor(0, 0, 0, 60));
}

void DopeSheet::drawLabel(QPainter &painter, int row) const
{
    const QRect box(8, topOf(row), labelWidth - 16, rowHeight);
    painter.setPen(theme::muted);
    if (row < 0)
        return painter.drawText(box, Qt::AlignVCenter, row == allRow ? tr("All") : tr("Events"));
    const EditedTrack &track = m_session.clip()->tracks[row];
    const int part = m_session.partOfRow(row);
    if (part == m_session.part())
        painter.fillRect(0, box.top(), viewport()->width(), rowHeight, QColor(255, 255, 255, 14));
    const QString property = track.property().isEmpty() ? tr("frames") : track.property();
    painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, property);
    const QString name = track.target().isEmpty() ? m_session.parts().first().name : track.target();
    const int room = box.width() - fontMetrics().horizontalAdvance(property) - 8;
    painter.setPen(part < 0 ? theme::fault : palette().text().color());
    painter.drawText(box, Qt::AlignVCenter, fontMetrics().elidedText(name, Qt::ElideLeft, room));
}

void DopeSheet::drawRow(QPainter &painter, int row) const
{
    const EditedClip &clip = *m_session.clip();
    const auto colorOf = [this](bool isSelected) {
        return isSelected ? theme::accent : palette().text().color();
    };
    if (row == allRow) {
        if (hasGrips()) {
            painter.setPen(QPen(theme::accent.darker(250), 8, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(gripOf(false), gripOf(true));
            for (const bool isEnd : {false, true})
                painter.fillRect(QRectF(gripOf(isEnd) - QPointF(2, 7), QSizeF(4, 14)), theme::accent);
        }
        QMap<qint64, bool> isAllSelected;
        for (int each = EditedClip::eventRow; each < clip.rowEnd(); ++each) {
            for (const Mark &mark : clip.marksOf(each))
                isAllSelected[qRound64(mark.time)] =
                    isAllSelected.value(qRound64(mark.time), true) && mark.isSelected;
        }
        for (auto time = isAllSelected.cbegin(); time != isAllSelected.cend(); ++time)
            drawMark(painter, positionOf(row, double(time.key())), MarkShape::Diamond, colorOf(*time));
        return;
    }
    const QList<Mark> &marks = clip.marksOf(row);
    const bool isEvents = row == EditedClip::eventRow;
    const bool holds = !isEvents && clip.tracks[row].holds();
    for (qsizetype i = 0; i < marks.size(); ++i) {
        const QPointF at = positionOf(row, marks[i].time);
        const bool isLast = i + 1 == marks.size();
        const double nextX = isLast ? viewport()->width() : xOf(marks[i + 1].time);
        painter.setPen(theme::muted);
        if (isEvents) {
            const QRectF box(at.x() + 8, topOf(row), std::max(nextX - at.x() - 16, 0.0), rowHeight);
            painter.drawText(box, Qt::AlignVCenter, marks[i].json.get<QString>(u"name"));
        } else if (!isLast && !holds && marks[i].json.value(u"v") != marks[i + 1].json.value(u"v")) {
            painter.drawLine(at, QPointF(nextX, at.y())); // The value moves between these two.
        }
        drawMark(painter, at,
                 isEvents ? MarkShape::Flag
                 : holds  ? MarkShape::Square
                          : MarkShape::Diamond,
                 colorOf(marks[i].isSelected));
    }
}

} // namespace waggle::app
