#include "render/draw_list.h"

namespace waggle::detail {
namespace {

constexpr double negligible = 1e-9;

bool isWhole(double value)
{
    return std::abs(value - roundHalfUp(value)) < negligible;
}

/// Moves both ends of an edge, which starts at `offset` and is `length` texels long, to whole pixels.
Q_ALWAYS_INLINE void snapEdge(double &scale, double &offset, int length)
{
    constexpr double nudge = DrawList::edgeNudge;
    const double start = roundHalfUp(offset + nudge);
    if (std::abs(scale) != 1)
        scale = (roundHalfUp(offset + scale * length + nudge) - start) / length;
    offset = start;
}

Q_ALWAYS_INLINE void snapToPixels(Affine &m, QSize size, bool evenIfStretched)
{
    if (!evenIfStretched && !(isWhole(m.m11 + m.m12) && isWhole(m.m21 + m.m22)))
        return;
    if (std::abs(m.m12) < negligible && std::abs(m.m21) < negligible) {
        m.m12 = m.m21 = 0;
        snapEdge(m.m11, m.dx, size.width());
        snapEdge(m.m22, m.dy, size.height());
    } else if (std::abs(m.m11) < negligible && std::abs(m.m22) < negligible) {
        m.m11 = m.m22 = 0;
        snapEdge(m.m12, m.dy, size.width());
        snapEdge(m.m21, m.dx, size.height());
    }
}

} // namespace

QRgb Tone::multiply(QRgb a, QRgb b)
{
    const auto product = [&](int (*part)(QRgb)) { return (part(a) * part(b) + 127) / 255; };
    return qRgba(product(qRed), product(qGreen), product(qBlue), product(qAlpha));
}

void DrawList::reset(QSize size, bool smooth)
{
    m_size = size;
    m_smooth = smooth;
    m_items.clear();
    m_textures.clear();
    m_textureKeys.clear();
    m_knownTextures.fill({});
}

void DrawList::addAnyPlacement(const QImage &texture, const QRect &source, Affine toDevice, PackedTone tone,
                               Snap snap)
{
    snapToPixels(toDevice, source.size(), snap == Snap::Always || !m_smooth);

    const QRectF area = toDevice.map(QRectF(QPointF(), source.size()));
    const bool shows = area.right() > 0 && area.bottom() > 0 && area.left() < m_size.width()
                       && area.top() < m_size.height() && !area.isEmpty();
    if (!shows)
        return;
    const int index = indexOf(texture);
    m_items.emplace_back(float(toDevice.m11), float(toDevice.m12), float(toDevice.m21), float(toDevice.m22),
                         float(toDevice.dx), float(toDevice.dy), source, index, tone);
}

int DrawList::findOrAdd(const QImage &texture)
{
    const qint64 key = texture.cacheKey();
    const auto index = std::find(m_textureKeys.begin(), m_textureKeys.end(), key) - m_textureKeys.begin();
    if (index == std::ssize(m_textureKeys)) {
        m_textureKeys.push_back(key);
        m_textures.push_back(texture);
    }
    return int(index);
}

void DrawList::replaceTexture(const QImage &standIn, const QImage &texture)
{
    const int index = findOrAdd(standIn);
    m_textures[index] = texture;
    m_textureKeys[index] = texture.cacheKey();
    m_knownTextures.fill({});
}

bool DrawList::usesComposites() const
{
    return std::ranges::any_of(m_items,
                               [](const DrawItem &item) { return item.tone.composite != Composite::Normal; });
}

bool DrawList::showsTheSameAs(const DrawList &other) const
{
    return m_size == other.m_size && m_smooth == other.m_smooth && m_textureKeys == other.m_textureKeys
           && m_items == other.m_items;
}

} // namespace waggle::detail
