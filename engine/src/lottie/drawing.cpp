#include "lottie/drawing.h"

#include "lottie/styles.h"

namespace waggle::detail::lottie {
namespace {

bool differsApartFromParts(const Drawing &a, const Drawing &b)
{
    return a.matrix != b.matrix || a.opacity != b.opacity || a.blend != b.blend
           || a.isIsolated != b.isIsolated || a.clip != b.clip || a.parts.size() != b.parts.size()
           || !a.matte != !b.matte || a.matteMode != b.matteMode || a.image.cacheKey() != b.image.cacheKey()
           || (a.parts.empty() && a.bounds != b.bounds) || a.brush != b.brush || a.path != b.path;
}

} // namespace

DrawingRef filled(const QPainterPath &path, const QBrush &brush, Drawing rest)
{
    rest.bounds = path.controlPointRect();
    if (rest.bounds.isEmpty() || rest.opacity == 0)
        return nullptr;
    rest.path = path;
    rest.brush = brush;
    return std::make_shared<Drawing>(std::move(rest));
}

DrawingRef filled(const QRectF &area, const QBrush &brush)
{
    QPainterPath path;
    path.addRect(area);
    return filled(path, brush);
}

DrawingRef grouped(Drawing group)
{
    for (const DrawingRef &part : group.parts) {
        if (part)
            group.bounds |= part->outerBounds();
    }
    if (group.clip)
        group.bounds &= *group.clip;
    if (group.matte && !isInverted(group.matteMode))
        group.bounds &= group.matte->outerBounds();
    if (group.bounds.isEmpty() || group.opacity == 0)
        return nullptr;
    return std::make_shared<Drawing>(std::move(group));
}

DrawingRef cutBy(DrawingRef content, DrawingRef matte, MatteMode mode)
{
    if (!content || !matte)
        return isInverted(mode) ? content : nullptr;
    return grouped({.parts = {std::move(content)}, .matte = std::move(matte), .matteMode = mode});
}

QRectF changedArea(const DrawingRef &before, const DrawingRef &after, const Affine &matrix)
{
    if (before == after)
        return {};
    const auto areaOf = [&](const DrawingRef &each) {
        return each ? (each->matrix * matrix).map(each->bounds) : QRectF();
    };
    if (!before || !after || differsApartFromParts(*before, *after))
        return areaOf(before) | areaOf(after);
    const Affine inner = after->matrix * matrix;
    QRectF area = changedArea(before->matte, after->matte, inner);
    for (size_t i = 0; i < after->parts.size(); ++i)
        area |= changedArea(before->parts[i], after->parts[i], inner);
    return area.isEmpty() ? QRectF() : area & (areaOf(before) | areaOf(after));
}

QRect pixelsOf(const QRectF &area, const QRect &limit)
{
    const QRectF inside = area & QRectF(limit);
    return inside.width() > 0 && inside.height() > 0 && isWithinReach(inside) ? inside.toAlignedRect() & limit
                                                                              : QRect();
}

} // namespace waggle::detail::lottie
