#include "editor/ease_curve.h"

#include "viewer/theme.h"

#include <waggle/property/ease.h>

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace waggle::app {
namespace {

constexpr double overshoot = 0.5; ///< The room above and below the curve's unit square.

/// Those of a `cubic-bezier()`, or else of the curve that meets the ease at a third and two thirds of its
/// time.
std::array<QPointF, 2> handlesOf(const QString &name)
{
    static const QRegularExpression bezier(R"(^\s*cubic-bezier\((.*),(.*),(.*),(.*)\))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = bezier.match(name); match.hasMatch()) {
        const auto number = [&](int index) { return match.captured(index).toDouble(); };
        return {{{number(1), number(2)}, {number(3), number(4)}}};
    }
    const Ease ease(name);
    const double first = 27 * ease(1.0 / 3) - 1, second = 27 * ease(2.0 / 3) - 8;
    const auto bounded = [](double y) { return std::clamp(y, -overshoot, 1 + overshoot); };
    return {{{1.0 / 3, bounded((2 * first - second) / 18)}, {2.0 / 3, bounded((2 * second - first) / 18)}}};
}

} // namespace

EaseCurve::EaseCurve()
{
    setMinimumSize(160, 130);
    setMaximumHeight(300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setEase("linear");
}

void EaseCurve::setEase(const QString &name)
{
    m_name = name;
    m_handles = handlesOf(name);
    update();
}

QTransform EaseCurve::toWidget() const
{
    const QRectF box = QRectF(rect()).adjusted(10, 6, -10, -6);
    const double unit = box.height() / (1 + 2 * overshoot);
    return {box.width(), 0, 0, -unit, box.left(), box.bottom() - overshoot * unit};
}

void EaseCurve::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.drawRect(toWidget().mapRect(QRectF(0, 0, 1, 1)));
    if (!isEnabled())
        return;
    constexpr int steps = 100;
    const Ease ease(m_name);
    QPolygonF curve;
    for (int i = 0; i <= steps; ++i)
        curve << QPointF(double(i) / steps, ease(double(i) / steps));
    painter.setPen(QPen(theme::accent, 2));
    painter.drawPolyline(toWidget().map(curve));
    painter.setPen(theme::marker);
    painter.setBrush(theme::marker);
    for (const int handle : {0, 1}) {
        painter.drawLine(toWidget().map(QPointF(handle, handle)), positionOf(handle));
        painter.drawEllipse(positionOf(handle), 4, 4);
    }
}

void EaseCurve::mousePressEvent(QMouseEvent *event)
{
    const auto distance = [&](int handle) { return QLineF(event->position(), positionOf(handle)).length(); };
    m_dragged = distance(0) <= distance(1) ? 0 : 1;
    Q_EMIT dragBegan();
}

void EaseCurve::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged < 0)
        return;
    const QPointF point = toWidget().inverted().map(event->position());
    std::array<QPointF, 2> handles = m_handles;
    handles.at(m_dragged) = {std::clamp(point.x(), 0.0, 1.0),
                             std::clamp(point.y(), -overshoot, 1 + overshoot)};
    QStringList numbers;
    for (const double number : {handles[0].x(), handles[0].y(), handles[1].x(), handles[1].y()})
        numbers << QString::number(std::round(number * 100) / 100 + 0.0);
    Q_EMIT dragged("cubic-bezier(" + numbers.join(", ") + ')');
}

void EaseCurve::mouseReleaseEvent(QMouseEvent *)
{
    m_dragged = -1;
    Q_EMIT dragEnded();
}

} // namespace waggle::app
