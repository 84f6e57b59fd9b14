#include "render/painter.h"

#include "render/recolourer.h"

#include <QPaintEngine>
#include <QPainter>

namespace waggle::detail {
namespace {

/// Draws with a QPainter, changes its state only where two drawings differ, and restores it at the end.
class ImagePainter
{
public:
    explicit ImagePainter(QPainter &painter)
        : m_painter(painter), m_baseTransform(painter.transform()), m_baseOpacity(painter.opacity()),
          m_baseMode(painter.compositionMode())
    {
        m_painter.save();
    }
    ~ImagePainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(ImagePainter)

    void blendAs(Composite composite, int opacity)
    {
        if (std::exchange(m_opacity, opacity) != opacity)
            m_painter.setOpacity(m_baseOpacity * m_opacity / 255);
        if (std::exchange(m_composite, composite) != composite) {
            const QPainter::CompositionMode modes[] = {m_baseMode, QPainter::CompositionMode_Plus,
                                                       QPainter::CompositionMode_Multiply,
                                                       QPainter::CompositionMode_Screen};
            m_painter.setCompositionMode(modes[int(m_composite)]);
        }
    }

    /// `at` is a DrawItem or an Affine.
    template <class Placement>
    void draw(const QImage &image, const QRect &source, const Placement &at)
    {
        // Changing the transform costs as much as drawing a small sprite.
        const bool upright = at.m12 == 0 && at.m21 == 0;
        if (upright && at.m11 > 0 && at.m22 > 0) {
            if (std::exchange(m_isTransformed, false))
                m_painter.setTransform(m_baseTransform);
            const QRectF target(at.dx, at.dy, at.m11 * float(source.width()),
                                at.m22 * float(source.height()));
            return m_painter.drawImage(target, image, source);
        }
        const double dy = at.dy + (upright && at.m22 < 0 ? tieBreak : 0);
        m_painter.setTransform(QTransform(at.m11, at.m12, at.m21, at.m22, at.dx, dy) * m_baseTransform);
        m_isTransformed = true;
        m_painter.drawImage(QRectF(QPointF(), source.size()), image, source);
    }

    /// Moves a drawing that is mirrored top to bottom. A pixel whose centre falls between two texels would
    /// otherwise take the upper or the lower one according to the format of the device.
    double tieBreak = 0;

private:
    QPainter &m_painter;
    QTransform m_baseTransform;
    double m_baseOpacity;
    QPainter::CompositionMode m_baseMode;
    bool m_isTransformed = false;
    int m_opacity = 255;
    Composite m_composite = Composite::Normal;
};

/// At least the texels of an item that a device of this size shows, counted from the corner of its source.
QRect texelsOnDevice(const DrawItem &item, QSize device)
{
    constexpr int smallSide = 64;
    constexpr int margin = 4;
    const QRect all(QPoint(), item.source.size());
    if (all.width() <= smallSide && all.height() <= smallSide)
        return all;
    bool invertible = false;
    const QTransform toSource =
        QTransform(item.m11, item.m12, item.m21, item.m22, item.dx, item.dy).inverted(&invertible);
    const QRectF shown =
        toSource.mapRect(QRectF(QPointF(), device)).adjusted(-margin, -margin, margin, margin);
    return invertible ? (shown & QRectF(all)).toAlignedRect() & all : all;
}

} // namespace

void paint(QPainter &painter, const DrawList &list)
{
    if (!painter.isActive())
        return;
    thread_local Recolourer recolourer;
    // Other engines keep or upload an image for each call, so they get no more than they draw.
    const bool drawsAtOnce = painter.paintEngine()->type() == QPaintEngine::Raster;
    ImagePainter images(painter);
    images.tieBreak = list.smooth() ? 0 : 1.0 / 256;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, list.smooth());
    painter.setRenderHint(QPainter::Antialiasing, false);

    for (const DrawItem &item : list.items()) {
        // QPainter clips a sum before it applies its opacity, so what is added is faded beforehand. So is
        // what has to be recoloured anyway, which rounds once and not twice.
        const QRgb opaque = ~RGB_MASK;
        const bool fadesFirst =
            item.tone.composite == Composite::Add || (item.tone.color & RGB_MASK) != RGB_MASK;
        const QRgb factors = fadesFirst ? item.tone.color : item.tone.color | opaque;
        images.blendAs(item.tone.composite, fadesFirst ? 255 : qAlpha(item.tone.color));
        const QImage &texture = list.textures()[item.texture];
        if (factors == (RGB_MASK | opaque) && item.tone.flash == 0) {
            images.draw(texture, item.source, item);
            continue;
        }
        const QRect all(QPoint(), item.source.size());
        const QImage &recoloured =
            recolourer.recolour(texture, item.source, drawsAtOnce ? texelsOnDevice(item, list.size()) : all,
                                factors, item.tone.flash);
        images.draw(drawsAtOnce ? recoloured : recoloured.copy(all), all, item);
    }
    recolourer.endPicture();
}

void paint(QPainter &painter, const QImage &texture, const QRect &source, const Affine &placement)
{
    ImagePainter(painter).draw(texture, source, placement);
}

} // namespace waggle::detail
