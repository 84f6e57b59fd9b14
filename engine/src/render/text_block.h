#pragma once

#include "render/raster_cache.h"

#include <QFont>
#include <QPainterPath>

namespace waggle::detail {

struct TextStyle {
    QFont font{};
    QRgb color = 0xff000000;
    QRgb outlineColor = 0xff000000;
    double outlineWidth = 0; ///< How far the outline reaches out of the letters.
    double alignment = 0;    ///< The share of a line's spare width that lies to its left.
};

/// Lines of plain text that have been laid out, and can be drawn sharply at any scale. The layout does not
/// depend on the scale.
class TextBlock
{
public:
    TextBlock() = default;
    TextBlock(const QString &text, const TextStyle &style);

    /// Without the outline.
    QSizeF size() const { return m_size; }
    /// `toDevice` maps the block, whose corner is at the origin.
    void draw(const Affine &toDevice, const Tone &tone, RasterCache &rasters, DrawList &list) const;

private:
    struct Line {
        QString text;
        QPointF start; ///< On the baseline.
    };

    void paint(QPainter &painter) const;

    TextStyle m_style;
    std::vector<Line> m_lines;
    QSizeF m_size{0, 0};
    QRectF m_ink;                              ///< Holds all that it draws.
    QString m_description;                     ///< The text and the style, for the key of its images.
    mutable QPainterPath m_letters, m_outline; ///< Made when an outline is first painted.
};

} // namespace waggle::detail
