#include "render/rect_drawing.h"

#include <QPainter>
#include <QPainterPath>
#include <QVarLengthArray>

namespace waggle::detail {
namespace {

/// A corner or border of more device pixels than this is painted at this size and enlarged.
constexpr double largestCorner = 512;
/// A turned rectangle up to this size is one image, because pieces that meet at a slant may leave gaps.
constexpr double largestTurnedSide = 1024;

/// One side of a rectangle, in the texels of its image.
struct Axis {
    double length = 0;
    double radius = 0;
    int border = 0;

    int corner() const { return std::max(int(std::ceil(radius)), border); }
    /// The image has the two corners, and between them one texel that is stretched.
    int imageLength(bool isWhole) const
    {
        return int(isWhole ? length : std::min(length, 2.0 * corner() + 1));
    }
};

/// `pixels` is the side's length on the device, and `length` that in the node.
Axis axisOf(double pixels, double length, const RectShape &shape)
{
    const double half = std::min(std::abs(shape.size.width()), std::abs(shape.size.height())) / 2;
    const double radius = std::clamp(shape.radius, 0.0, half);
    const double border = std::min(shape.borderWidth, half);
    const double scale = std::min(pixels / length, largestCorner / std::max(radius, border));
    const double texels = std::max(roundHalfUp(length * scale), 1.0);
    // Radii are rounded to quarters, so that an edge which moves by a pixel does not ask for a new image.
    return {texels, std::min(roundHalfUp(4 * radius * scale) / 4, texels / 2),
            border > 0 ? std::max(int(roundHalfUp(border * scale)), 1) : 0};
}

void paintRect(QPainter &painter, QSize size, const Axis &x, const Axis &y, QRgb color, QRgb borderColor)
{
    const QRectF box({}, size);
    QPainterPath inner;
    if (const QRectF inside = box.adjusted(x.border, y.border, -x.border, -y.border); inside.isValid())
        inner.addRoundedRect(inside, std::max(x.radius - x.border, 0.0), std::max(y.radius - y.border, 0.0));
    painter.fillPath(inner, QColor::fromRgba(color));
    if (x.border == 0)
        return;
    QPainterPath ring = inner;
    ring.addRoundedRect(box, x.radius, y.radius);
    // The two share the pixels along their edge. Their sum covers those fully, and one over the other would
    // not.
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    QImage border(size, QImage::Format_ARGB32_Premultiplied);
    border.fill(Qt::transparent);
    {
        QPainter borderPainter(&border);
        borderPainter.setRenderHint(QPainter::Antialiasing);
        borderPainter.fillPath(ring, QColor::fromRgba(borderColor));
    }
    painter.drawImage(QPoint(), border);
}

/// A part of an image along one axis, and where it goes in the rectangle.
struct Piece {
    int sourceStart, sourceLength;
    double start, length;
};

QVarLengthArray<Piece, 3> piecesOf(const Axis &axis, int imageLength)
{
    if (imageLength == axis.length || imageLength == 1)
        return {{0, imageLength, 0, axis.length}};
    const int corner = axis.corner();
    return {{0, corner, 0, double(corner)},
            {corner, 1, double(corner), axis.length - 2 * corner},
            {corner + 1, corner, axis.length - corner, double(corner)}};
}

/// From a unit square to the device. That of an upright rectangle has its edges on whole pixels.
Affine unitToDevice(QSizeF size, const Affine &toDevice)
{
    if (toDevice.m12 != 0 || toDevice.m21 != 0)
        return Affine::scaling(size.width(), size.height()) * toDevice;
    const QRectF box = toDevice.map(QRectF({}, size));
    const auto nearest = [](double edge) { return roundHalfUp(edge + DrawList::edgeNudge); };
    // A thin one stays a pixel wide, so that it does not come and go as it moves.
    const auto side = [&](double from, double to) { return std::max(nearest(to) - nearest(from), 1.0); };
    return Affine::scaling(side(box.left(), box.right()), side(box.top(), box.bottom()))
           * Affine::translation(nearest(box.left()), nearest(box.top()));
}

/// Keeps a texel that is stretched far beyond the device within the range of the back ends' arithmetic.
Affine cutToDevice(Affine placement, QSize texels, QSize device)
{
    const auto cut = [](double &start, double &length, int deviceLength) {
        const double end = std::min(start + length, deviceLength + 1.0);
        start = std::clamp(start, -1.0, std::max(end, -1.0));
        length = std::max(end - start, 0.0);
    };
    const bool isUpright = placement.m12 == 0 && placement.m21 == 0;
    if (isUpright && texels.width() == 1)
        cut(placement.dx, placement.m11, device.width());
    if (isUpright && texels.height() == 1)
        cut(placement.dy, placement.m22, device.height());
    return placement;
}

} // namespace

void drawRect(const RectShape &shape, const Affine &toDevice, const Tone &tone, RasterCache &rasters,
              DrawList &list)
{
    const QRectF area = toDevice.map(QRectF({}, shape.size));
    if (shape.size.isEmpty() || area.isEmpty() || !std::isfinite(area.right() + area.bottom())
        || !area.adjusted(-1, -1, 1, 1).intersects(QRectF({}, list.size())))
        return;
    const Affine placement = unitToDevice(shape.size, toDevice);
    const Axis x = axisOf(std::hypot(placement.m11, placement.m12), shape.size.width(), shape);
    const Axis y = axisOf(std::hypot(placement.m21, placement.m22), shape.size.height(), shape);
    const bool isWhole = (placement.m12 != 0 || placement.m21 != 0) && x.corner() > 0
                         && std::max(x.length, y.length) <= largestTurnedSide;
    const QSize size(x.imageLength(isWhole), y.imageLength(isWhole));

    // Without a border the image is white and tinted, so that all colours share it.
    const bool isTinted = x.border == 0;
    const QRgb color = isTinted ? 0xffffffff : shape.color;
    const QRgb borderColor = isTinted ? 0 : shape.borderColor;
    const RasterCache::Raster raster = rasters.find(
        {.numbers = {quint32(size.width()), quint32(size.height()), quint32(8 * x.radius),
                     quint32(8 * y.radius), quint32(x.border), quint32(y.border), color, borderColor}},
        size, [&](QPainter &painter) { paintRect(painter, size, x, y, color, borderColor); });

    const PackedTone packed = isTinted ? tone * Tone{.tint = shape.color} : tone;
    const Affine texelsToDevice = Affine::scaling(1 / x.length, 1 / y.length) * placement;
    for (const Piece &down : piecesOf(y, size.height())) {
        for (const Piece &across : piecesOf(x, size.width())) {
            const QRect source(across.sourceStart, down.sourceStart, across.sourceLength, down.sourceLength);
            const Affine stretch =
                Affine::scaling(across.length / source.width(), down.length / source.height())
                * Affine::translation(across.start, down.start);
            list.add(raster.texture, source.translated(raster.source.topLeft()),
                     cutToDevice(stretch * texelsToDevice, source.size(), list.size()), packed,
                     DrawList::Snap::Always);
        }
    }
}

} // namespace waggle::detail
