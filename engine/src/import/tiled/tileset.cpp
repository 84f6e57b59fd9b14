#include "import/tiled/tileset.h"

#include <QtMath>

namespace waggle::detail::tiled {
namespace {

QPointF readAnchor(const Element &tileset, MapGrid::Orientation orientation)
{
    const int alignment =
        tileset.choiceOrFirst("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                                  "center", "right", "bottomleft", "bottom", "bottomright"});
    if (alignment == 0)
        return {orientation == MapGrid::Orientation::Isometric ? 0.5 : 0, 1};
    const auto [row, column] = std::div(alignment - 1, 3);
    return QPointF(column, row) / 2;
}

MapShape readCollisionShape(const Element &object)
{
    const Outline outline = object.outline().value_or(Outline());
    const QRectF box(0, 0, object.number("width", 0), object.number("height", 0));
    const bool hasPoints =
        outline.shape == MapShape::Kind::Polygon || outline.shape == MapShape::Kind::Polyline;
    const Affine toTile = Affine::rotation(qDegreesToRadians(object.number("rotation", 0)))
                          * Affine::translation(object.number("x", 0), object.number("y", 0));
    return {.name = object.text("name", {}),
            .type = object.type(),
            .shape = outline.shape,
            .points = toTile.toTransform().map(hasPoints ? outline.points : polygonOf(box)),
            .properties = object.properties()};
}

} // namespace

ImageOrFault addImage(const Element &owner, ImageList &images, Sources &sources)
{
    const ImageReference reference = owner.image();
    if (reference.path.isEmpty() && reference.embedded.isEmpty())
        return {};
    const QColor key = owner.parseColor(reference.colorKey);
    ImageList::Entry entry;
    const auto add = [&] {
        entry = images.add(
            {.path = reference.path.isEmpty() ? QString() : sources.find(owner.file(), reference.path),
             .embedded = reference.embedded,
             .colorKey = key.isValid() ? key.rgb() : 0});
    };
    if (const std::optional<Error> fault = blaming(owner, [&] { return faultIn(add); }))
        return {.fault = std::make_shared<const Error>(owner.warn(*fault))};
    return {.image = {entry.index, {QPoint(), entry.size}}};
}

Tileset::Tileset(const Element &element, MapGrid::Orientation orientation, ImageList &images,
                 Sources &sources)
    : m_shared{.tileset = element.text("name", {}),
               .offset = element.tileOffset(),
               .anchor = readAnchor(element, orientation),
               .fillsCell = element.choiceOrFirst("tilerendersize", {"tile", "grid"}) == 1,
               .keepsAspect = element.choiceOrFirst("fillmode", {"stretch", "preserve-aspect-fit"}) == 1},
      m_sheet(addImage(element, images, sources))
{
    if (!m_sheet.image.source.isEmpty()) {
        m_tileSize = {element.integer("tilewidth", 1), element.integer("tileheight", 1)};
        m_margin = element.integer("margin", 0, 0);
        m_spacing = element.integer("spacing", 0, 0);
    }
    element.forEachTile([&](int id, const Element &tile) {
        readDetails(tile, m_details[id], addImage(tile, images, sources));
    });
}

Tileset::Tileset(const QString &name, FileFault fault)
    : m_shared{.tileset = name}, m_sheet{.fault = std::move(fault)}, m_isStandIn(true)
{}

void Tileset::readDetails(const Element &element, Details &details, const ImageOrFault &image)
{
    if (details.type.isEmpty())
        details.type = element.type();
    details.properties.insert(element.properties());
    // The map can be drawn without them.
    const std::optional<Error> fault = faultIn([&] {
        element.forEach(Element::Part::CollisionShapes,
                        [&](const Element &object) { details.shapes.append(readCollisionShape(object)); });
    });
    if (fault)
        element.warn(*fault);
    if (image.fault) {
        details.image = image;
    } else if (const QRect whole = image.image.source; !whole.isEmpty()) {
        const QRect part(element.integer("x", 0, 0), element.integer("y", 0, 0),
                         element.integer("width", 0, 0), element.integer("height", 0, 0));
        const QSize size(part.width() > 0 ? part.width() : whole.width(),
                         part.height() > 0 ? part.height() : whole.height());
        details.image = {{image.image.texture, QRect(part.topLeft(), size) & whole}};
    }
    element.forEach(Element::Part::AnimationFrames, [&](const Element &frame) {
        details.frames.emplaceBack(frame.integer("tileid", 0), frame.integer("duration", 0));
    });
}

std::optional<ImageOrFault> Tileset::imageOf(int id) const
{
    if (const auto details = m_details.constFind(id); details != m_details.cend() && details->image.isNamed())
        return details->image;
    if (m_isStandIn || m_sheet.fault)
        return m_sheet;
    if (m_sheet.image.source.isEmpty())
        return std::nullopt;

    // As in Tiled, the image decides, and the margin need not be there on the right or at the bottom.
    const QSize step = m_tileSize + QSize(m_spacing, m_spacing);
    const int columns = (m_sheet.image.source.width() - m_margin + m_spacing) / step.width();
    const int rows = (m_sheet.image.source.height() - m_margin + m_spacing) / step.height();
    if (columns <= 0 || id / columns >= rows)
        return std::nullopt;
    const QPoint corner(m_margin + id % columns * step.width(), m_margin + id / columns * step.height());
    return ImageOrFault{{m_sheet.image.texture, {corner, m_tileSize}}};
}

Tileset::Lookup Tileset::find(int id) const
{
    Lookup found{.tile = m_shared};
    const auto takeImage = [&](int imageId) {
        const std::optional<ImageOrFault> image = imageOf(imageId);
        if (!image)
            found.missingId = imageId;
        else if (image->fault)
            found.fault = image->fault;
        return image ? image->image : TileImage();
    };

    const Details details = m_details.value(id);
    found.tile.id = id;
    found.tile.type = details.type;
    found.tile.properties = details.properties;
    found.tile.shapes = details.shapes;
    found.tile.image = takeImage(id);
    found.exists = !found.missingId;
    if (found.tile.image.source.isEmpty())
        return found;

    // As in Tiled, the animation stops for good at a frame that has no duration.
    qint64 elapsed = 0;
    for (const auto &[frameId, milliseconds] : details.frames) {
        elapsed += milliseconds;
        found.tile.frames.push_back({takeImage(frameId), milliseconds > 0 ? double(elapsed) / 1000 : qInf()});
        if (milliseconds == 0)
            break;
    }
    return found;
}

} // namespace waggle::detail::tiled
