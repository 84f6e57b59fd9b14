#include "gauge.h"

#include <QPainter>

void Gauge::setValue(double value)
{
    m_value = value;
    update();
}

void Gauge::setColor(const QColor &color)
{
    m_color = color;
    update();
}

void Gauge::paintEvent(QPaintEvent *)
{
    constexpr int sweep = 240;
    const double angle = std::clamp(m_value, 0.0, 100.0) / 100 * sweep;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(width() / 230.0, height() / 190.0);
    painter.translate(width() / 2.0, height() / 2.0 + 16 * scale);
    painter.scale(scale, scale);

    const QRectF dial(-100, -100, 200, 200);
    painter.setPen(QPen(QColor(255, 255, 255, 24), 14, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(dial, 210 * 16, -sweep * 16);
    painter.setPen(QPen(m_color, 14, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(dial, 210 * 16, qRound(-angle * 16));

    QFont digits = font();
    digits.setPixelSize(26);
    digits.setBold(true);
    painter.setFont(digits);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRectF(-60, 36, 120, 34), Qt::AlignCenter, QString("%1 %").arg(qRound(m_value)));

    painter.rotate(angle - sweep / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().color(QPalette::WindowText));
    painter.drawPolygon(QPolygonF({{-4, 0}, {0, -80}, {4, 0}}));
    painter.drawEllipse(QPointF(), 8, 8);
}
