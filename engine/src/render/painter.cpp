#include "render/painter.h"

#include <QCache>
#include <QPainter>

namespace waggle::detail {
namespace {

struct Recolouring {
    qint64 texture;
    QRect source;
    QRgb tint;
    int flash; ///< Of 255.

    bool operator==(const Recolouring &) const = default;
    friend size_t qHash(const Recolouring &key, size_t seed)
    {
        return qHashMulti(seed, key.texture, key.source, key.tint, key.flash);
    }
};

QImage recolour(const QImage &texture, const Recolouring &how)
{
    QImage image = texture.copy(how.source);
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (QRgb *pixel = row; pixel != row + image.width(); ++pixel) {
            const int alpha = qAlpha(*pixel); // Premultiplied, so this is also the pixel's white.
            const auto shade = [&](int (*part)(QRgb)) {
                const int tinted = (part(*pixel) * part(how.tint) + 127) / 255;
                return tinted + ((alpha - tinted) * how.flash + 127) / 255;
            };
            *pixel = qRgba(shade(qRed), shade(qGreen), shade(qBlue), alpha);
        }
    }
    return image;
}

/// QPainter cannot tint while it draws, so the drawings last tinted are kept.
QImage recoloured(const QImage &texture, const DrawItem &item)
{
    constexpr qsizetype budget = 32 << 20;
    constexpr qsizetype overhead = 256;
    thread_local QCache<Recolouring, QImage> cache(budget);

    const Recolouring how{texture.cacheKey(), item.source, item.color & RGB_MASK, qRound(item.flash * 255)};
    if (const QImage *known = cache.object(how))
        return *known;
    QImage image = recolour(texture, how);
    cache.insert(how, new QImage(image), image.sizeInBytes() + overhead);
    return image;
}

} // namespace

void paint(QPainter &painter, const DrawList &list)
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, list.smooth());
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QTransform base = painter.transform();
    const double baseOpacity = painter.opacity();
    bool transformed = false;
    int opacity = 255;

    for (const DrawItem &item : list.items()) {
        if (opacity != qAlpha(item.color)) {
            opacity = qAlpha(item.color);
            painter.setOpacity(baseOpacity * opacity / 255);
        }
        // Changing the transform costs as much as drawing a small sprite.
        QRectF target(QPointF(), item.source.size());
        const bool upright = item.m12 == 0 && item.m21 == 0;
        if (upright && item.m11 > 0 && item.m22 > 0) {
            target =
                QRectF(item.dx, item.dy, item.m11 * float(target.width()), item.m22 * float(target.height()));
            if (std::exchange(transformed, false))
                painter.setTransform(base);
        } else {
            // Mirrored top to bottom, a pixel whose centre falls between two texels would take the upper or
            // the lower one according to the format of the device.
            const double tieBreak = upright && item.m22 < 0 && !list.smooth() ? 1.0 / 256 : 0;
            painter.setTransform(
                QTransform(item.m11, item.m12, item.m21, item.m22, item.dx, item.dy + tieBreak) * base);
            transformed = true;
        }

        const QImage &texture = list.textures()[item.texture];
        if ((item.color & RGB_MASK) == RGB_MASK && item.flash == 0)
            painter.drawImage(target, texture, item.source);
        else
            painter.drawImage(target, recoloured(texture, item));
    }
    painter.restore();
}

} // namespace waggle::detail
