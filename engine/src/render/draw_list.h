#pragma once

#include "core/affine.h"

#include <waggle/core/export.h>

#include <QHash>
#include <QImage>

#include <vector>

namespace waggle::detail {

/// How a drawing is coloured: multiplied by `tint`, moved toward white by `flash`, then faded by `alpha`.
struct Tone {
    QRgb tint = 0xffffffff; ///< Its own alpha multiplies `alpha`.
    float alpha = 1;
    float flash = 0;

    /// The tone of something drawn with `inner` inside something drawn with this.
    Tone operator*(const Tone &inner) const
    {
        return {inner.tint == 0xffffffff ? tint : multiply(tint, inner.tint), alpha * inner.alpha,
                std::max(flash, inner.flash)};
    }

private:
    static QRgb multiply(QRgb a, QRgb b);
};

/// A rectangle of a texture, placed on the device.
struct DrawItem {
    float m11, m12, m21, m22, dx, dy; ///< From `source`, counted from its corner, to device pixels.
    QRect source;
    int texture; ///< An index in DrawList::textures().
    QRgb color;  ///< The tint, with the opacity as its alpha. Not premultiplied.
    float flash;

    bool operator==(const DrawItem &) const = default;
};

/// One picture, culled and in drawing order, for either back end. Refilling it allocates nothing.
class WAGGLE_EXPORT DrawList
{
public:
    /// Whether the edges of an upright drawing move to the nearest device pixel.
    enum class Snap {
        Always,          ///< Tiles, whose neighbours must meet exactly.
        UnlessStretched, ///< Sprites: only a smoothed one at a fractional scale keeps its fractions.
    };

    /// Empties the list for a device of this many pixels.
    void reset(QSize size, bool smooth);

    /// Appends `source` of an ARGB32_Premultiplied texture, unless it would not show. `placement` maps the
    /// source, counted from its corner, to device pixels.
    void add(const QImage &texture, const QRect &source, const Affine &placement, const Tone &tone,
             Snap snap);

    QSize size() const { return m_size; }
    bool smooth() const { return m_smooth; }
    const std::vector<DrawItem> &items() const { return m_items; }
    const std::vector<QImage> &textures() const { return m_textures; }

    bool showsTheSameAs(const DrawList &other) const;

private:
    int indexOf(const QImage &texture);

    QSize m_size;
    bool m_smooth = false;
    std::vector<DrawItem> m_items;
    std::vector<QImage> m_textures;
    std::vector<qint64> m_textureKeys;
};

} // namespace waggle::detail
