#include "scene/shape_drawables.h"

#include "render/rect_drawing.h"

namespace waggle::detail {
namespace {

QRgb rgbaOrTransparent(const QColor &color)
{
    return color.isValid() ? color.rgba() : 0;
}

} // namespace

void ShapeDrawable::publish(const char *signal)
{
    const Ref<NodeData> keep(&node());
    update();
    node().flag->raise();
    emitSignal(signal);
}

void ShapeDrawable::setLineColor(const QColor &color)
{
    const bool widens = !m_isLineWidthGiven && std::exchange(m_lineWidth, 1) != 1;
    if (std::exchange(m_lineColor, color) != color || widens)
        publish(m_lineSignal);
}

void ShapeDrawable::setLineWidth(double width)
{
    if (!std::isfinite(width))
        return;
    m_isLineWidthGiven = true;
    change(m_lineWidth, std::max(width, 0.0), m_lineSignal);
}

void RectDrawable::draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                        DrawList &list) const
{
    drawRect({node().size(), node().fields[NodeFields::Radius], rgbaOrTransparent(color()),
              rgbaOrTransparent(lineColor()), lineWidth()},
             toDevice, tone, *viewport.rasters, list);
}

double TextDrawable::shareOnTheLeft() const
{
    return m_alignment & Qt::AlignHCenter ? 0.5 : m_alignment & Qt::AlignRight ? 1 : 0;
}

void TextDrawable::update()
{
    m_block = TextBlock(m_text, {m_font, rgbaOrTransparent(color()), rgbaOrTransparent(lineColor()),
                                 lineWidth(), shareOnTheLeft()});
    node().adoptSize(m_block.size());
}

void TextDrawable::draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
                        DrawList &list) const
{
    const double spare = node().size().width() - m_block.size().width();
    m_block.draw(toDevice.afterShift({spare * shareOnTheLeft(), 0}), tone, *viewport.rasters, list);
}

} // namespace waggle::detail
