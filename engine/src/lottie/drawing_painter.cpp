// Turns a Drawing into pixels. QPainter does only the images and the blend modes: its paths take more than
// twice as long.

#include "lottie/drawing.h"
#include "lottie/gradient_pixels.h"
#include "lottie/pixels.h"
#include "lottie/rasterizer.h"
#include "lottie/styles.h"

namespace waggle::detail::lottie {
namespace {

/// Pixels to paint on, which stand for `area` of the whole picture.
struct Surface {
    QRgb *at(int x, int y) const { return pixels + qsizetype(y - area.y()) * area.width() + (x - area.x()); }
    /// It shares the pixels.
    QImage image() const
    {
        return {reinterpret_cast<uchar *>(pixels), area.width(), area.height(),
                QImage::Format_ARGB32_Premultiplied};
    }

    QRgb *pixels;
    QRect area;
};

/// What a group passes down to its parts.
struct Placement {
    uint weight() const { return uint(qRound(opacity * fullWeight)); }

    Affine matrix;
    QRect limit;
    double opacity = 1;
};

void paintImage(const Surface &surface, const QImage &image, const QRectF &target, const Placement &placement,
                BlendMode blend)
{
    QImage device = surface.image();
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-surface.area.topLeft());
    painter.setClipRect(placement.limit);
    painter.setTransform(placement.matrix.toTransform(), true);
    painter.setOpacity(placement.opacity);
    painter.setCompositionMode(blend);
    painter.drawImage(target, image);
}

/// Both surfaces have the same area.
void applyMatte(const Surface &content, const Surface &matte, MatteMode mode)
{
    const uint flip = isInverted(mode) ? 255 : 0;
    const bool isByLuma = mode == MatteMode::Luma || mode == MatteMode::InvertedLuma;
    for (qsizetype i = 0, count = qsizetype(content.area.width()) * content.area.height(); i < count; ++i) {
        if (content.pixels[i] == 0)
            continue;
        const QRgb pixel = matte.pixels[i];
        const uint byte =
            isByLuma ? (54 * qRed(pixel) + 183 * qGreen(pixel) + 19 * qBlue(pixel)) >> 8 : qAlpha(pixel);
        content.pixels[i] = weighted(content.pixels[i], weightOfByte(byte ^ flip));
    }
}

/// Whether fading each part looks the same as fading them together.
bool partsLieApart(const Drawing &group, const Affine &matrix)
{
    constexpr int mostToCompare = 16;
    QVarLengthArray<QRectF, mostToCompare> areas;
    for (const DrawingRef &part : group.parts) {
        if (!part)
            continue;
        const QRectF area = (part->matrix * matrix).map(part->bounds);
        if (areas.size() == mostToCompare
            || std::ranges::any_of(areas, [&](const QRectF &other) { return other.intersects(area); }))
            return false;
        areas.append(area);
    }
    return true;
}

/// If all that a drawing does is to fill one path with one colour: that fill, with `placement` moved to it.
const Drawing *soleFillOf(const Drawing &drawing, Placement &placement)
{
    placement.matrix = drawing.matrix * placement.matrix;
    placement.opacity *= drawing.opacity;
    if (drawing.parts.empty())
        return drawing.brush.style() == Qt::SolidPattern ? &drawing : nullptr;
    if (drawing.parts.size() > 1 || drawing.matte || drawing.clip)
        return nullptr;
    return soleFillOf(*drawing.parts.front(), placement);
}

/// The pixels that a clip leaves of `area`, if its sides there lie on the pixel grid.
std::optional<QRect> clipInPixels(const QRectF &clip, const Affine &matrix, const QRect &area)
{
    if (matrix.m12 != 0 || matrix.m21 != 0)
        return std::nullopt;
    const QRectF inside = matrix.map(clip) & QRectF(area);
    for (const double side : {inside.left(), inside.top(), inside.right(), inside.bottom()}) {
        if (!(std::abs(side - std::round(side)) < 0.05))
            return std::nullopt;
    }
    return QRect(inside.topLeft().toPoint(), inside.bottomRight().toPoint() - QPoint(1, 1));
}

class DrawingPainter
{
public:
    explicit DrawingPainter(QSize size) : m_pictureArea(std::max(double(size.width()) * size.height(), 1e5))
    {}

    void paint(const Surface &surface, const Drawing &drawing, Placement placement)
    {
        placement.matrix = drawing.matrix * placement.matrix;
        placement.opacity *= drawing.opacity;
        const QRectF reach = placement.matrix.map(drawing.bounds);
        placement.limit = pixelsOf(reach, placement.limit);
        if (placement.limit.isEmpty() || (drawing.parts.empty() && !isWithinReach(reach)))
            return;
        if (!drawing.parts.empty()) {
            paintGroup(surface, drawing, placement);
        } else if (!drawing.image.isNull()) {
            spendOn(placement.limit, 4);
            paintImage(surface, drawing.image, drawing.bounds, placement, normalBlend);
        } else if (drawing.brush.gradient()) {
            fillWithGradient(surface, drawing, placement);
        } else {
            const QRgb color = weighted(qPremultiply(drawing.brush.color().rgba()), placement.weight());
            fill(surface, drawing, placement, [color](QRgb *pixels, int, int, const Run &run) {
                paintColor(pixels, run.length, weighted(color, run.coverage));
            });
        }
    }

private:
    /// Transparent pixels for the length of a scope.
    class Scratch : public Surface
    {
    public:
        Scratch(DrawingPainter &painter, const QRect &extent) : Surface{nullptr, extent}, m_owner(painter)
        {
            const size_t count = size_t(area.width()) * area.height();
            painter.spendOn(area, 3);
            if (double(painter.m_scratchPixels + count) > mostPicturesApart * painter.m_pictureArea)
                throw Refusal{{.cause = QString("too many masks, mattes and faded groups inside each other: "
                                                "the limit is %1")
                                            .arg(mostPicturesApart)}};
            m_memory.resize(count);
            pixels = m_memory.data();
            painter.m_scratchPixels += count;
        }
        ~Scratch() { m_owner.m_scratchPixels -= m_memory.size(); }
        Q_DISABLE_COPY_MOVE(Scratch)

    private:
        DrawingPainter &m_owner;
        std::vector<QRgb> m_memory;
    };

    void spendOn(const QRect &area, double coats)
    {
        m_work.spend(1000 + coats * area.width() * area.height());
    }

    /// Calls `paintRun` with the first pixel of each run that a shape covers, and that pixel's place.
    template <class PaintRun>
    void fill(const Surface &surface, const Drawing &shape, const Placement &placement, PaintRun paintRun)
    {
        thread_local Rasterizer rasterizer;
        const QRectF reach = placement.matrix.map(shape.bounds);
        const QRect area = pixelsOf(reach, placement.limit);
        if (area.isEmpty() || !isWithinReach(reach))
            return;
        spendOn(area, 1);
        m_work.spend(20.0 * shape.path.elementCount());
        rasterizer.fill(shape.path, placement.matrix, area, m_work, [&](int y, std::span<const Run> runs) {
            QRgb *row = surface.at(area.x(), y);
            for (const Run &run : runs)
                paintRun(row + run.x, area.x() + run.x, y, run);
        });
    }

    void fillWithGradient(const Surface &surface, const Drawing &shape, const Placement &placement)
    {
        spendOn(placement.limit, 3);
        m_work.spend(10'000);
        const GradientPixels gradient(*shape.brush.gradient(), placement.matrix);
        QVarLengthArray<QRgb, 1024> colors(placement.limit.width());
        fill(surface, shape, placement,
             [&, weight = placement.weight()](QRgb *pixels, int x, int y, const Run &run) {
                 gradient.read(x, y, run.length, colors.data());
                 paintPixels(pixels, colors.data(), run.length, run.coverage * weight / fullWeight);
             });
    }

    void paintParts(const Surface &surface, const Drawing &group, const Placement &placement)
    {
        for (const DrawingRef &part : group.parts) {
            if (part)
                paint(surface, *part, placement);
        }
    }

    void paintGroup(const Surface &surface, const Drawing &group, Placement placement)
    {
        DrawingRef matte = group.matte; // A group has a matte or a clip, never both.
        if (group.clip) {
            if (const std::optional<QRect> pixels =
                    clipInPixels(*group.clip, placement.matrix, placement.limit))
                placement.limit &= *pixels;
            else if (std::ranges::any_of(group.parts, [&](const DrawingRef &part) {
                         return part && !group.clip->contains(part->outerBounds());
                     }))
                matte = filled(*group.clip, Qt::black);
        }
        if (placement.limit.isEmpty())
            return;
        if (matte || group.isIsolated || group.blend != normalBlend
            || (placement.opacity < 1 && !partsLieApart(group, placement.matrix)))
            paintApart(surface, group, matte.get(), placement);
        else
            paintParts(surface, group, placement);
    }

    /// Paints a group on pixels of its own, and those onto `surface`.
    void paintApart(const Surface &surface, const Drawing &group, const Drawing *matte,
                    const Placement &placement)
    {
        const QRect &area = placement.limit;
        const Placement inner{placement.matrix, area};
        const Scratch content(*this, area);
        paintParts(content, group, inner);

        // A matte of one fill needs no pixels of its own.
        Placement ofFill = inner;
        const Drawing *sole = matte ? soleFillOf(*matte, ofFill) : nullptr;
        ofFill.opacity *= sole ? sole->brush.color().alphaF() : 1;
        if (sole && group.matteMode == MatteMode::Alpha && group.blend == normalBlend) {
            ofFill.opacity *= placement.opacity;
            fill(surface, *sole, ofFill,
                 [&, weight = ofFill.weight()](QRgb *pixels, int x, int y, const Run &run) {
                     paintPixels(pixels, content.at(x, y), run.length, run.coverage * weight / fullWeight);
                 });
            return;
        }
        if (sole && group.matteMode == MatteMode::InvertedAlpha) {
            fill(content, *sole, ofFill, [weight = ofFill.weight()](QRgb *pixels, int, int, const Run &run) {
                addColor(pixels, run.length, 0, fullWeight - run.coverage * weight / fullWeight);
            });
        } else if (matte) {
            const Scratch weights(*this, area);
            paint(weights, *matte, inner);
            applyMatte(content, weights, group.matteMode);
        }
        if (group.blend != normalBlend) {
            spendOn(area, 10);
            return paintImage(surface, content.image(), area, {{}, area, placement.opacity}, group.blend);
        }
        for (int y = area.top(); y <= area.bottom(); ++y)
            paintPixels(surface.at(area.x(), y), content.at(area.x(), y), area.width(), placement.weight());
    }

    double m_pictureArea;
    Work m_work{mostCoats, "coats of paint", m_pictureArea};
    size_t m_scratchPixels = 0;
};

} // namespace

void paintDrawing(QImage &image, const QRect &area, const Drawing &drawing, const Affine &matrix)
{
    DrawingPainter(image.size())
        .paint({reinterpret_cast<QRgb *>(image.bits()), image.rect()}, drawing, {matrix, area});
}

} // namespace waggle::detail::lottie
