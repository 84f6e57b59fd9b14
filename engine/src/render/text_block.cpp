#include "render/text_block.h"

#include <QFontMetricsF>
#include <QPainter>

#include <bit>

namespace waggle::detail {
namespace {

/// A text that would need a larger image is painted at this size and enlarged.
constexpr double longestSide = 4096;
constexpr double mostPixels = 1 << 22;

/// The world's pixels do not depend on the screen, so a point is 4/3 of a pixel everywhere.
QFont scalableFont(QFont font)
{
    if (font.pixelSize() < 0)
        font.setPixelSize(std::max(qRound(font.pointSizeF() * 4 / 3), 1));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::NoSubpixelAntialias));
    return font;
}

} // namespace

TextBlock::TextBlock(const QString &text, const TextStyle &style) : m_style(style)
{
    if (text.isEmpty())
        return;
    m_style.font = scalableFont(style.font);
    const QFontMetricsF metrics(m_style.font);
    const double lineHeight = std::ceil(metrics.lineSpacing());
    const QStringList lines = QString(text).remove(u'\r').split(u'\n');
    for (const QString &line : lines) {
        const double width = metrics.horizontalAdvance(line);
        m_lines.push_back(
            {line, {-width * style.alignment, m_size.height() + roundHalfUp(metrics.ascent())}});
        m_size = {std::max(m_size.width(), std::ceil(width)), m_size.height() + lineHeight};
    }
    for (Line &line : m_lines) {
        line.start.rx() += m_size.width() * style.alignment;
        m_ink |= metrics.boundingRect(line.text).translated(line.start);
    }
    const double margin = style.outlineWidth + 1;
    m_ink = (m_ink | QRectF({}, m_size)).adjusted(-margin, -margin, margin, margin);
    m_description = m_style.font.toString() + u'\n' + m_style.font.families().join(u',') + u'\n' + text;
}

void TextBlock::paint(QPainter &painter) const
{
    if (m_style.outlineWidth <= 0) {
        painter.setFont(m_style.font);
        painter.setPen(QColor::fromRgba(m_style.color));
        for (const Line &line : m_lines)
            painter.drawText(line.start, line.text);
        return;
    }
    if (m_letters.isEmpty()) {
        m_letters.setFillRule(Qt::WindingFill);
        for (const Line &line : m_lines)
            m_letters.addText(line.start, m_style.font, line.text);
        QPainterPathStroker stroker;
        stroker.setWidth(2 * m_style.outlineWidth);
        stroker.setJoinStyle(Qt::RoundJoin);
        stroker.setCurveThreshold(0.02);
        m_outline = stroker.createStroke(m_letters);
    }
    painter.fillPath(m_outline, QColor::fromRgba(m_style.outlineColor));
    // The inner half of the stroke must not show through letters that are not opaque.
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillPath(m_letters, QColor::fromRgba(m_style.color));
}

void TextBlock::draw(const Affine &toDevice, const Tone &tone, RasterCache &rasters, DrawList &list) const
{
    if (m_lines.empty() || !toDevice.map(m_ink).intersects(QRectF({}, list.size())))
        return;
    QSizeF exact(std::hypot(toDevice.m11, toDevice.m12), std::hypot(toDevice.m21, toDevice.m22));
    const QSizeF pixels(m_ink.width() * exact.width(), m_ink.height() * exact.height());
    exact *= std::min({1.0, longestSide / std::max(pixels.width(), pixels.height()),
                       std::sqrt(mostPixels / (pixels.width() * pixels.height()))});
    // As floats, scales that differ only by rounding errors share an image.
    const auto scaleX = float(exact.width()), scaleY = float(exact.height());
    if (!(scaleX > 0 && scaleY > 0 && std::isfinite(scaleX + scaleY)))
        return;
    const QRect box = Affine::scaling(scaleX, scaleY).map(m_ink).toAlignedRect();
    const auto bits = [](double number) { return std::bit_cast<quint32>(float(number)); };
    const RasterCache::Key key{m_description,
                               {bits(scaleX), bits(scaleY), m_style.color, m_style.outlineColor,
                                bits(m_style.outlineWidth), bits(m_style.alignment)}};
    const RasterCache::Raster raster =
        rasters.find(key, box.size().expandedTo({1, 1}), [&](QPainter &painter) {
            painter.translate(-box.topLeft());
            painter.scale(scaleX, scaleY);
            paint(painter);
        });
    list.add(raster.texture, raster.source,
             Affine::translation(box.x(), box.y()) * Affine::scaling(1 / exact.width(), 1 / exact.height())
                 * toDevice,
             tone, DrawList::Snap::Always);
}

} // namespace waggle::detail
