#include <waggle/world/rect2d.h>

#include "scene/shape_drawables.h"

namespace waggle {

Rect2D::Rect2D(QObject *owner)
    : Node2D(owner), m_rect(detail::NodeDrawable::install<detail::RectDrawable>(*this))
{}

QColor Rect2D::color() const
{
    return m_rect.color();
}

void Rect2D::setColor(const QColor &color)
{
    m_rect.setColor(color);
}

QColor Rect2D::borderColor() const
{
    return m_rect.lineColor();
}

void Rect2D::setBorderColor(const QColor &color)
{
    m_rect.setLineColor(color);
}

double Rect2D::borderWidth() const
{
    return m_rect.lineWidth();
}

void Rect2D::setBorderWidth(double width)
{
    m_rect.setLineWidth(width);
}

} // namespace waggle
