#include <waggle/world/text2d.h>

#include "scene/shape_drawables.h"

namespace waggle {

Text2D::Text2D(QObject *owner)
    : Node2D(owner), m_text(detail::NodeDrawable::install<detail::TextDrawable>(*this))
{}

QString Text2D::text() const
{
    return m_text.text();
}

void Text2D::setText(const QString &text)
{
    m_text.setText(text);
}

QFont Text2D::font() const
{
    return m_text.font();
}

void Text2D::setFont(const QFont &font)
{
    m_text.setFont(font);
}

QColor Text2D::color() const
{
    return m_text.color();
}

void Text2D::setColor(const QColor &color)
{
    m_text.setColor(color);
}

QColor Text2D::outlineColor() const
{
    return m_text.lineColor();
}

void Text2D::setOutlineColor(const QColor &color)
{
    m_text.setLineColor(color);
}

double Text2D::outlineWidth() const
{
    return m_text.lineWidth();
}

void Text2D::setOutlineWidth(double width)
{
    m_text.setLineWidth(width);
}

Qt::Alignment Text2D::horizontalAlignment() const
{
    return m_text.alignment();
}

void Text2D::setHorizontalAlignment(Qt::Alignment alignment)
{
    m_text.setAlignment(alignment);
}

} // namespace waggle
