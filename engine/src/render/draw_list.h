#pragma once

#include "core/affine.h"

#include <waggle/core/export.h>

#include <QImage>

#include <array>
#include <vector>

namespace waggle::detail {

/// How a drawing is combined with what lies below it.
enum class Composite : quint8 { Normal, Add, Multiply, Screen };

/// How a drawing is coloured: multiplied by `tint`, moved toward white by `flash`, then faded by `alpha`.
struct Tone {
    QRgb tint = 0xffffffff; ///< Its own alpha multiplies `alpha`.
    float alpha = 1;
    float flash = 0;
    Composite composite = Composite::Normal;

    /// The tone of something drawn with `inner` inside something drawn with this.
    Tone operator*(const Tone &inner) const
    {
        return {inner.tint == 0xffffffff ? tint : multiply(tint, inner.tint), alpha * inner.alpha,
                std::max(flash, inner.flash),
                inner.composite == Composite::Normal ? composite : inner.composite};
    }

    WAGGLE_EXPORT static QRgb multiply(QRgb a, QRgb b);
};

/// A Tone in the bytes that the back ends use.
struct PackedTone {
    PackedTone() = default;
    PackedTone(const Tone &tone)
        : color((tone.tint & RGB_MASK)
                | QRgb(qRound(std::clamp(tone.alpha, 0.0F, 1.0F) * float(qAlpha(tone.tint)))) << 24),
          flash(quint8(qRound(std::clamp(tone.flash, 0.0F, 1.0F) * 255))), composite(tone.composite)
    {}
    bool operator==(const PackedTone &) const = default;

    QRgb color = 0xffffffff; ///< The tint, with the opacity as its alpha. Not premultiplied.
    quint8 flash = 0;
    Composite composite = Composite::Normal;
};

/// A rectangle of a texture, placed on the device.
struct DrawItem {
    /// For emplace_back(). An item that was built on the stack would be written in narrow stores and read
    /// back in wide loads, which stall.
    DrawItem(float m11, float m12, float m21, float m22, float dx, float dy, const QRect &source, int texture,
             PackedTone tone)
        : m11(m11), m12(m12), m21(m21), m22(m22), dx(dx), dy(dy), source(source), texture(texture), tone(tone)
    {}

    float m11, m12, m21, m22, dx, dy; ///< From `source`, counted from its corner, to device pixels.
    QRect source;
    int texture; ///< An index in DrawList::textures().
    PackedTone tone;

    bool operator==(const DrawItem &) const = default;
};

/// One picture, culled and in drawing order, for either back end. Refilling it allocates nothing.
///
/// A texture may be an image that its owner paints again for each frame. The list holds a shallow copy, which
/// keeps the pixels that it was given, and the back ends tell versions apart by QImage::cacheKey().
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
    Q_ALWAYS_INLINE void add(const QImage &texture, const QRect &source, const Affine &placement,
                             PackedTone tone, Snap snap)
    {
        if (qAlpha(tone.color) == 0 || source.isEmpty())
            return;
        const double right = placement.dx + placement.m11 * source.width();
        const double bottom = placement.dy + placement.m22 * source.height();
        const bool snaps = snap == Snap::Always || !m_smooth || (placement.m11 == 1 && placement.m22 == 1);
        if (!(snaps && placement.m12 == 0 && placement.m21 == 0
              && std::abs(placement.dx) + std::abs(placement.dy) + std::abs(right) + std::abs(bottom)
                     < nearby))
            return addAnyPlacement(texture, source, Affine(placement), tone, snap);

        // Most drawings are upright and near the device, and need only this arithmetic.
        const int x0 = nearestPixel(placement.dx), x1 = nearestPixel(right);
        const int y0 = nearestPixel(placement.dy), y1 = nearestPixel(bottom);
        if (x0 == x1 || y0 == y1 || std::max(x0, x1) <= 0 || std::max(y0, y1) <= 0
            || std::min(x0, x1) >= m_size.width() || std::min(y0, y1) >= m_size.height())
            return;
        const int index = indexOf(texture);
        const auto scale = [](int pixels, int texels) {
            return pixels == texels ? 1 : float(pixels) / float(texels);
        };
        m_items.emplace_back(scale(x1 - x0, source.width()), 0.0F, 0.0F, scale(y1 - y0, source.height()),
                             float(x0), float(y0), source, index, tone);
    }

    /// Returns the index by which addUnscaled() knows a texture.
    int addTexture(const QImage &texture) { return indexOf(texture); }
    /// Appends a drawing that has one texel for each pixel. The caller has made sure that it shows.
    Q_ALWAYS_INLINE void addUnscaled(int texture, const QRect &source, int x, int y, PackedTone tone)
    {
        m_items.emplace_back(1.0F, 0.0F, 0.0F, 1.0F, float(x), float(y), source, texture, tone);
    }
    /// Has the items that were added with `standIn` show `texture`, which was not finished at the time.
    void replaceTexture(const QImage &standIn, const QImage &texture);

    QSize size() const { return m_size; }
    bool smooth() const { return m_smooth; }
    const std::vector<DrawItem> &items() const { return m_items; }
    const std::vector<QImage> &textures() const { return m_textures; }

    bool showsTheSameAs(const DrawList &other) const;
    /// Whether any item has another composite mode than Normal, and so needs the real colour below it.
    bool usesComposites() const;

    /// Added before rounding, so that two neighbours agree on an edge that falls on a half, whatever their
    /// rounding errors.
    static constexpr double edgeNudge = 1e-7;

private:
    static constexpr int nearby = 1 << 20;
    /// For a coordinate less than `nearby` from zero. A cast rounds a positive number down, without a call.
    static int nearestPixel(double coordinate)
    {
        return int(coordinate + (nearby + 0.5 + edgeNudge)) - nearby;
    }

    void addAnyPlacement(const QImage &texture, const QRect &source, Affine toDevice, PackedTone tone,
                         Snap snap);
    Q_ALWAYS_INLINE int indexOf(const QImage &texture)
    {
        // While the list holds a copy, this address stands for these pixels, and unlike cacheKey() costs no
        // call.
        const void *pixels = const_cast<QImage &>(texture).data_ptr();
        KnownTexture &known = m_knownTextures[quintptr(pixels) / 16 % m_knownTextures.size()];
        if (known.pixels != pixels)
            known = {pixels, findOrAdd(texture)};
        return known.index;
    }
    int findOrAdd(const QImage &texture);

    struct KnownTexture {
        const void *pixels = nullptr;
        int index = 0;
    };

    QSize m_size;
    bool m_smooth = false;
    std::vector<DrawItem> m_items;
    std::vector<QImage> m_textures;
    std::vector<qint64> m_textureKeys;
    std::array<KnownTexture, 64> m_knownTextures; ///< Spares most items the search of m_textureKeys.
};

} // namespace waggle::detail
