#include "editor/dope_sheet.h"

#include "editor/key_edits.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace waggle::app {
namespace {

constexpr double markReach = 6;
constexpr double gripDistance = 14;

} // namespace

DopeSheet::DopeSheet(EditSession &session) : m_session(session)
{
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(rowHeight);
    horizontalScrollBar()->setSingleStep(rowHeight);
    connect(&session, &EditSession::poseChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &EditSession::changed, this, [this] {
        updateScrollBars();
        revealPart();
    });
}

// Places

double DopeSheet::pixelsPerMillisecond() const
{
    return std::max(viewport()->width() - labelWidth - 2 * margin, 1) * m_zoom / m_session.duration();
}

double DopeSheet::xOf(double time) const
{
    return labelWidth + margin + time * pixelsPerMillisecond() - horizontalScrollBar()->value();
}

double DopeSheet::timeAt(double x) const
{
    return (x - xOf(0)) / pixelsPerMillisecond();
}

int DopeSheet::topOf(int row) const
{
    return tracksTop + row * rowHeight - (row >= 0 ? verticalScrollBar()->value() : 0);
}

int DopeSheet::rowAt(double y) const
{
    return int(std::floor((y - tracksTop + (y >= tracksTop ? verticalScrollBar()->value() : 0)) / rowHeight));
}

bool DopeSheet::hasGrips() const
{
    const auto range = m_session.clip() ? selectedTimes(*m_session.clip()) : std::nullopt;
    return range && range->second - range->first >= 1;
}

QPointF DopeSheet::gripOf(bool isEnd) const
{
    const auto [first, last] = selectedTimes(*m_session.clip()).value_or(std::pair(0.0, 0.0));
    return positionOf(allRow, isEnd ? last : first) + QPointF(isEnd ? gripDistance : -gripDistance, 0);
}

std::optional<double> DopeSheet::markAt(QPointF point) const
{
    const EditedClip &clip = *m_session.clip();
    const int wanted = rowAt(point.y());
    std::optional<double> nearest;
    double least = markReach;
    for (int row = EditedClip::eventRow; row < clip.rowEnd(); ++row) {
        for (const Mark &mark : wanted == row || wanted == allRow ? clip.marksOf(row) : QList<Mark>()) {
            if (const double distance = std::abs(xOf(mark.time) - point.x()); distance <= least) {
                least = distance;
                nearest = mark.time;
            }
        }
    }
    return nearest;
}

void DopeSheet::updateScrollBars()
{
    const int rows = m_session.clip() ? m_session.clip()->rowEnd() : 0;
    const QSize room = viewport()->size() - QSize(labelWidth + 2 * margin, tracksTop);
    verticalScrollBar()->setRange(0, std::max(rows * rowHeight - room.height(), 0));
    verticalScrollBar()->setPageStep(room.height());
    horizontalScrollBar()->setRange(0, int(std::max(room.width(), 0) * (m_zoom - 1)));
    horizontalScrollBar()->setPageStep(room.width());
}

/// Scrolls to the tracks of a part that has just been selected.
void DopeSheet::revealPart()
{
    if (!m_session.clip() || m_revealedPart == m_session.part() || m_drag.action != Action::None)
        return;
    for (int row = m_session.clip()->rowEnd() - 1; row >= 0; --row) {
        if (m_session.partOfRow(row) != m_session.part())
            continue;
        m_revealedPart = m_session.part();
        const int hiddenAbove = std::min(topOf(row) - tracksTop, 0);
        const int hiddenBelow = std::max(topOf(row) + rowHeight - viewport()->height(), 0);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + hiddenAbove + hiddenBelow);
    }
}

void DopeSheet::zoomAbout(double x, double factor)
{
    const double time = timeAt(x);
    m_zoom = std::clamp(m_zoom * factor, 1.0, 200.0);
    updateScrollBars();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(xOf(time) - x));
    viewport()->update();
}

void DopeSheet::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomAbout(event->position().x(), std::pow(1.25, event->angleDelta().y() / 120.0));
    else
        QAbstractScrollArea::wheelEvent(event);
}

// The mouse

void DopeSheet::mousePressEvent(QMouseEvent *event)
{
    if (!m_session.clip() || event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position();
    const int row = rowAt(point.y());
    const bool adds = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    const auto isOnGrip = [&](bool isEnd) {
        return row == allRow && hasGrips() && std::abs(gripOf(isEnd).x() - point.x()) <= markReach;
    };
    m_drag = {Action::Band, point, point};
    if (point.x() < labelWidth) {
        m_session.selectPart(m_session.partOfRow(row));
        m_session.document().select([&](EditedClip &clip) {
            selectWhere(clip, [&](int each, const Mark &mark) {
                return each == row || row == allRow || (adds && mark.isSelected);
            });
        });
        m_drag = {};
    } else if (row == rulerRow) {
        m_drag.action = Action::Scrub;
        m_session.setTime(m_session.snapped(timeAt(point.x())));
    } else if (isOnGrip(false) || isOnGrip(true)) {
        m_drag.action = Action::Scale;
        m_drag.range = selectedTimes(*m_session.clip()).value_or(m_drag.range);
        m_drag.grabbed = isOnGrip(true) ? m_drag.range.second : m_drag.range.first;
    } else if (const std::optional<double> time = markAt(point)) {
        pressMark(row, *time, adds);
    } else {
        if (!adds)
            m_session.document().select(selectNone);
        m_drag.before = *m_session.clip();
    }
}

void DopeSheet::pressMark(int row, double time, bool toggles)
{
    const auto isPressed = [&](int each, const Mark &mark) {
        return (each == row || row == allRow) && mark.isAt(time);
    };
    m_session.document().select([&](EditedClip &clip) {
        bool wasSelected = true;
        for (int each = EditedClip::eventRow; each < clip.rowEnd(); ++each) {
            for (const Mark &mark : std::as_const(clip).marksOf(each))
                wasSelected = wasSelected && (mark.isSelected || !isPressed(each, mark));
        }
        // A press on a selected mark keeps the selection, which the user may be about to drag.
        selectWhere(clip, [&](int each, const Mark &mark) {
            return isPressed(each, mark) ? !(toggles && wasSelected)
                                         : mark.isSelected && (toggles || wasSelected);
        });
    });
    m_session.selectPart(m_session.partOfRow(row));
    m_drag.action = toggles ? Action::None : Action::Move;
    m_drag.grabbed = time;
    m_drag.range = selectedTimes(*m_session.clip()).value_or(m_drag.range);
}

void DopeSheet::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    const int row = rowAt(point.y());
    const bool isInRow = m_session.clip() && row >= EditedClip::eventRow && row < m_session.clip()->rowEnd();
    if (!isInRow || point.x() < labelWidth || markAt(point))
        return mousePressEvent(event);
    m_session.setTime(m_session.snapped(timeAt(point.x())));
    if (row == EditedClip::eventRow) {
        m_session.addEvent();
    } else if (const int part = m_session.partOfRow(row); part >= 0) {
        m_session.selectPart(part);
        m_session.key({m_session.clip()->tracks[row].property()});
    }
}

void DopeSheet::mouseMoveEvent(QMouseEvent *event)
{
    m_drag.now = event->position();
    if (m_drag.action == Action::Scrub)
        return m_session.setTime(m_session.snapped(timeAt(m_drag.now.x())));
    if (m_drag.action == Action::None || !m_session.clip()
        || (!m_drag.hasMoved && (m_drag.now - m_drag.pressed).manhattanLength() < 3))
        return;
    if (!std::exchange(m_drag.hasMoved, true) && m_drag.action != Action::Band)
        m_session.document().beginDrag();
    if (m_drag.action == Action::Band)
        selectInBand();
    else if (m_session.document().isDragging())
        dragMarks(m_session.snapped(m_drag.grabbed + timeAt(m_drag.now.x()) - timeAt(m_drag.pressed.x())));
}

/// `time` is where the grabbed mark or grip is to go.
void DopeSheet::dragMarks(double time)
{
    const auto [first, last] = m_drag.range;
    if (m_drag.action == Action::Move) {
        const double shift = std::clamp(time - m_drag.grabbed, -first, m_session.duration() - last);
        return m_session.document().editClip(tr("Move Keys"), [shift](EditedClip &clip) {
            retimeSelection(clip, [shift](double old) { return old + shift; });
        });
    }
    const double anchor = m_drag.grabbed == first ? last : first;
    const double factor = (time - anchor) / (m_drag.grabbed - anchor);
    if (factor == 0)
        return;
    m_session.document().editClip(tr("Scale Keys"), [&](EditedClip &clip) {
        retimeSelection(clip, [&](double old) { return std::round(anchor + (old - anchor) * factor); });
    });
}

void DopeSheet::selectInBand()
{
    const QRectF band = QRectF(m_drag.pressed, m_drag.now).normalized();
    const int top = rowAt(band.top()), bottom = rowAt(band.bottom());
    m_session.document().select([&](EditedClip &clip) {
        if (m_drag.before && *m_drag.before == clip)
            clip = *m_drag.before;
        selectWhere(clip, [&](int row, const Mark &mark) {
            const bool isInRows = (row >= top && row <= bottom) || (top <= allRow && bottom == allRow);
            return mark.isSelected
                   || (isInRows && xOf(mark.time) >= band.left() && xOf(mark.time) <= band.right());
        });
    });
}

void DopeSheet::mouseReleaseEvent(QMouseEvent *)
{
    const Drag drag = std::exchange(m_drag, {});
    m_revealedPart = m_session.part();
    m_session.document().endDrag();
    viewport()->update();
    if (drag.action != Action::Move || drag.hasMoved)
        return;
    // A click on a mark selects it alone, and shows its moment.
    const int row = rowAt(drag.pressed.y());
    m_session.document().select([&](EditedClip &clip) {
        selectWhere(clip, [&](int each, const Mark &mark) {
            return (each == row || row == allRow) && mark.isAt(drag.grabbed);
        });
    });
    m_session.setTime(drag.grabbed);
}

void DopeSheet::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return QAbstractScrollArea::keyPressEvent(event);
    if (m_session.document().isDragging())
        m_session.document().cancelDrag();
    else
        m_session.document().select(selectNone);
}

} // namespace waggle::app
