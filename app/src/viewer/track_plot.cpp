#include "viewer/track_plot.h"

#include "property/arithmetic.h"
#include "viewer/theme.h"
#include "wording.h"

#include <QPaintEvent>
#include <QPainter>

namespace waggle::app {
namespace {

constexpr int laneHeight = 48;
constexpr int nameWidth = 150;
constexpr int inset = 9;

double xAt(const QRectF &area, double progress)
{
    return area.left() + progress * area.width();
}

void drawKey(QPainter &painter, QPointF at)
{
    constexpr double reach = 4;
    painter.drawPolygon(
        QPolygonF({QPointF(-reach, 0), QPointF(0, -reach), QPointF(reach, 0), QPointF(0, reach)})
            .translated(at));
}

void plotColors(QPainter &painter, const QRectF &area, const QList<Keyframe> &keys)
{
    for (int x = 0; x < area.width(); ++x)
        painter.fillRect(QRectF(area.left() + x, area.top(), 1, area.height()),
                         sampleKeys(keys, x / area.width()).to<QColor>());
}

/// One of the numbers of a value, stretched to the height of the area.
void plotPart(QPainter &painter, const QRectF &area, const QList<Keyframe> &keys, int part)
{
    QPolygonF curve;
    for (int x = 0; x <= area.width(); ++x)
        curve.append({x / area.width(), sampleKeys(keys, x / area.width()).parts.at(part)});
    const QRectF range = curve.boundingRect();
    const auto place = [&](QPointF point) {
        const double share = range.height() > 0 ? (point.y() - range.top()) / range.height() : 0.5;
        return QPointF(xAt(area, point.x()), area.bottom() - std::clamp(share, 0.0, 1.0) * area.height());
    };
    std::transform(curve.begin(), curve.end(), curve.begin(), place);

    const QColor color = part % 2 ? theme::marker : theme::accent;
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    painter.drawPolyline(curve);
    for (const Keyframe &key : keys)
        drawKey(painter, place({key.t, key.value.parts.at(part)}));
}

void plotKeys(QPainter &painter, const QRectF &area, const QList<Keyframe> &keys)
{
    using Kind = Quantity::Kind;
    const Kind kind = keys.isEmpty() ? Kind::Number : keys.first().value.kind;
    if (kind == Kind::Color)
        return plotColors(painter, area, keys);
    for (int part = 0; part < detail::partCount(kind); ++part)
        plotPart(painter, area, keys, part);
}

} // namespace

void TrackPlot::setClip(const Clip &clip)
{
    m_clip = clip;
    setFixedHeight(clip.isNull() ? 0 : laneHeight * (1 + int(clip.spec().tracks.size())));
    update();
}

void TrackPlot::setProgress(double progress)
{
    m_progress = progress;
    update();
}

QRectF TrackPlot::plotArea(int lane) const
{
    return QRect(nameWidth, lane * laneHeight + inset, std::max(1, width() - nameWidth - 2 * inset),
                 laneHeight - 2 * inset);
}

void TrackPlot::paintEvent(QPaintEvent *event)
{
    if (m_clip.isNull())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<Track> &tracks = m_clip.spec().tracks;
    const int last = std::min(event->rect().bottom() / laneHeight, int(tracks.size()));
    for (int lane = event->rect().top() / laneHeight; lane <= last; ++lane) {
        painter.fillRect(0, lane * laneHeight + 1, width(), laneHeight - 1, palette().base());
        if (lane == 0)
            drawEvents(painter, plotArea(lane));
        else
            drawTrack(painter, plotArea(lane), tracks[lane - 1]);
    }
    painter.fillRect(QRectF(xAt(plotArea(0), m_progress), 0, 1, height()), palette().text());
}

void TrackPlot::drawName(QPainter &painter, const QRectF &area, const QString &name,
                         const QString &detail) const
{
    const QRectF box(inset, area.top() - 2, nameWidth - 2 * inset, area.height() + 4);
    painter.setPen(palette().text().color());
    painter.drawText(box, Qt::AlignTop, fontMetrics().elidedText(name, Qt::ElideMiddle, int(box.width())));
    painter.setPen(theme::muted);
    painter.drawText(box, Qt::AlignBottom, detail);
}

void TrackPlot::drawEvents(QPainter &painter, const QRectF &area) const
{
    const QList<ClipEvent> &events = m_clip.spec().events;
    drawName(painter, area, tr("Events"), counted(events.size(), "event"));
    painter.setPen(theme::marker);
    painter.setBrush(theme::marker);
    for (const ClipEvent &each : events) {
        const double x = xAt(area, each.at);
        const int length = fontMetrics().horizontalAdvance(each.name);
        drawKey(painter, {x, area.bottom()});
        painter.drawText(QPointF(std::max(area.left(), std::min(x - length / 2.0, area.right() - length)),
                                 area.center().y()),
                         each.name);
    }
}

void TrackPlot::drawTrack(QPainter &painter, const QRectF &area, const Track &track) const
{
    const auto [name, detail] = wordsFor(track);
    drawName(painter, area, name, detail);
    if (const auto *property = std::get_if<PropertyTrack>(&track))
        plotKeys(painter, area, property->keys);
}

} // namespace waggle::app
