#include "lottie/layer_drawing.h"

#include "lottie/contour.h"
#include "lottie/text_drawing.h"

namespace waggle::detail::lottie {
namespace {

/// The area of one mask, before its inversion and opacity.
DrawingRef drawMaskShape(const Mask &mask, const Moment &now, double detail)
{
    Numbers scratch;
    Contour contour = contourOf(mask.points.at(now.frame, scratch));
    contour.isClosed = true;
    now.work.spend(stepsPerItem + double(contour.vertices.size()));
    const double scale = detail * strokeOversampling;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    addToPath(path, contour, Affine::scaling(scale, scale));
    const auto draw = [&](const QPainterPath &area) {
        return filled(area, Qt::black, {.matrix = Affine::scaling(1 / scale, 1 / scale)});
    };
    const double growth = now.number(mask.growth);
    if (growth == 0)
        return draw(path);
    const DrawingRef rim =
        draw(outlineOf(path, {.width = 2 * std::abs(growth) * scale, .join = Qt::RoundJoin}, now.work));
    return growth > 0 ? grouped({.parts = {draw(path), rim}})
                      : cutBy(draw(path), rim, MatteMode::InvertedAlpha);
}

DrawingRef applyMasks(const DrawingRef &content, const std::vector<Mask> &masks,
                      const std::vector<DrawingRef> &shapes, const Moment &now, double detail)
{
    if (!content || masks.empty())
        return content;
    if (masks.size() == 1 && now.opacity(masks[0].opacity) == 1) {
        const bool removes = (masks[0].mode == Mask::Subtract) != masks[0].isInverted;
        return cutBy(content, shapes[0], removes ? MatteMode::InvertedAlpha : MatteMode::Alpha);
    }
    const double margin = 4 / detail;
    const DrawingRef all =
        filled(content->outerBounds().adjusted(-margin, -margin, margin, margin), Qt::black);
    std::vector<DrawingRef> sum;
    if (masks[0].mode == Mask::Subtract || masks[0].mode == Mask::Intersect)
        sum.push_back(all);
    for (size_t i = 0; i < masks.size(); ++i) {
        now.work.spend(stepsPerItem);
        const DrawingRef area =
            masks[i].isInverted ? cutBy(all, shapes[i], MatteMode::InvertedAlpha) : shapes[i];
        Drawing shape{.opacity = now.opacity(masks[i].opacity), .parts = {area}};
        if (masks[i].mode == Mask::Intersect) {
            sum = {cutBy(grouped({.parts = sum}), grouped(std::move(shape)), MatteMode::Alpha)};
            continue;
        }
        // A matte is painted on pixels of its own, so these modes reach only the masks before this one.
        if (masks[i].mode == Mask::Subtract)
            shape.blend = QPainter::CompositionMode_DestinationOut;
        else if (masks[i].mode == Mask::Difference)
            shape.blend = QPainter::CompositionMode_Xor;
        sum.push_back(grouped(std::move(shape)));
    }
    return cutBy(content, grouped({.parts = std::move(sum)}), MatteMode::Alpha);
}

DrawingRef drawImage(QImage image, QSizeF size, const Moment &now, double detail)
{
    if (size.isEmpty())
        return nullptr;
    // QPainter reads four pixels for each that it paints, which is too few for a much smaller picture.
    const QSizeF needed = size * detail;
    if (needed.width() < image.width() && needed.height() < image.height()) {
        now.work.spend(std::min(double(image.width()) * image.height() / 200, mostSteps / 20.0));
        image =
            image.scaled(needed.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return std::make_shared<Drawing>(Drawing{.bounds = QRectF({}, size), .image = std::move(image)});
}

/// Draws one composition at one moment.
class CompositionDrawer
{
public:
    CompositionDrawer(const Model &model, const Composition &layers, const Moment &now, double scale,
                      std::vector<LayerCache> &caches)
        : m_model(model), m_layers(layers), m_now(now), m_scale(scale), m_caches(caches),
          m_matrices(layers.size())
    {
        now.work.spend(double(layers.size()));
        caches.resize(layers.size());
    }

    std::vector<DrawingRef> drawLayers()
    {
        const bool isRoot = &m_layers == &m_model.compositions.back();
        std::vector<DrawingRef> parts;
        parts.reserve(m_layers.size());
        for (int i = int(m_layers.size()) - 1; i >= 0; --i) {
            if (m_layers[i].isMatte || std::holds_alternative<std::monostate>(m_layers[i].content)
                || (isRoot && m_now.overrides.hiddenLayers.contains(i)))
                continue;
            DrawingRef layer = drawLayer(i);
            if (m_layers[i].blend != normalBlend)
                layer = grouped({.blend = m_layers[i].blend, .parts = {layer}});
            parts.push_back(std::move(layer));
        }
        return parts;
    }

private:
    const Affine &matrixOf(int index)
    {
        if (!m_matrices[index]) {
            const Layer &layer = m_layers[index];
            const Affine own = m_now.matrix(layer.transform);
            m_matrices[index] = layer.parent < 0 ? own : own * matrixOf(layer.parent);
        }
        return *m_matrices[index];
    }

    DrawingRef drawLayer(int index)
    {
        const Layer &layer = m_layers[index];
        if (!(m_now.frame >= layer.in && m_now.frame < layer.out))
            return nullptr;
        m_now.work.spend(stepsPerItem);
        const double opacity = m_now.opacity(layer.transform.opacity);
        const double scale = opacity > 0 ? m_scale * scaleOf(matrixOf(index)) : 0;
        if (!(scale > 0))
            return nullptr;
        DrawingRef drawing = grouped({.matrix = matrixOf(index),
                                      .opacity = opacity,
                                      .parts = {drawMaskedContent(layer, m_caches[index], scale)}});
        if (drawing && layer.matte >= 0)
            return cutBy(std::move(drawing), drawLayer(layer.matte), layer.matteMode);
        return drawing;
    }

    DrawingRef drawMaskedContent(const Layer &layer, LayerCache &cache, double scale)
    {
        const double detail = detailFor(scale);
        const std::pair key(layer.changes.stillSince(m_now.frame), detail);
        if (cache.key != key) {
            cache.key.reset();
            cache.maskShapes.clear();
            for (const Mask &mask : layer.masks)
                cache.maskShapes.push_back(drawMaskShape(mask, m_now, detail));
            cache.content =
                applyMasks(drawContent(layer, cache, detail), layer.masks, cache.maskShapes, m_now, detail);
            cache.key = key;
        }
        if (const auto *precomp = std::get_if<PrecompContent>(&layer.content))
            return applyMasks(drawPrecomp(*precomp, cache, scale), layer.masks, cache.maskShapes, m_now,
                              detail);
        return cache.content;
    }

    DrawingRef drawContent(const Layer &layer, LayerCache &cache, double detail) const
    {
        if (const auto *shapes = std::get_if<ShapeList>(&layer.content))
            return drawShapes(*shapes, m_now, detail, cache.strokes);
        if (const auto *text = std::get_if<TextContent>(&layer.content))
            return drawText(*text, m_now, detail);
        if (const auto *solid = std::get_if<SolidContent>(&layer.content))
            return filled(QRectF({}, solid->size), m_now.color(solid->color));
        if (const auto *image = std::get_if<ImageContent>(&layer.content))
            return drawImage(m_model.images[image->image], image->size, m_now, detail);
        return nullptr;
    }

    DrawingRef drawPrecomp(const PrecompContent &precomp, LayerCache &cache, double scale) const
    {
        const Moment inner = m_now.at(precomp.remap ? m_now.number(*precomp.remap) * m_model.fps
                                                    : (m_now.frame - precomp.start) / precomp.stretch);
        const Composition &layers = m_model.compositions[precomp.composition];
        Drawing group{.parts = CompositionDrawer(m_model, layers, inner, scale, cache.inner).drawLayers()};
        group.isIsolated =
            std::ranges::any_of(layers, [](const Layer &each) { return each.blend != normalBlend; });
        if (!precomp.size.isEmpty())
            group.clip = QRectF({}, precomp.size);
        return grouped(std::move(group));
    }

    const Model &m_model;
    const Composition &m_layers;
    const Moment &m_now;
    double m_scale;
    std::vector<LayerCache> &m_caches;
    std::vector<std::optional<Affine>> m_matrices; ///< With those of the parents.
};

} // namespace

DrawingRef drawFrame(const Model &model, const Overrides &overrides, double frame, double scale,
                     std::vector<LayerCache> &caches)
{
    Work work(mostSteps, "steps");
    const Moment now{frame, overrides, work};
    return grouped(
        {.parts = CompositionDrawer(model, model.compositions.back(), now, scale, caches).drawLayers()});
}

} // namespace waggle::detail::lottie
