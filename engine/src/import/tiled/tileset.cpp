#include "import/tiled/tileset.h"

#include "import/paths.h"
#include "import/tiled/values.h"

namespace waggle::detail::tiled {
namespace {

QPointF readAnchor(const Element &tileset, MapGrid::Orientation orientation)
{
    const int alignment =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                           "right", "bottomleft", "bottom", "bottomright"});
    if (alignment == 0)
        return {orientation == MapGrid::Orientation::Isometric ? 0.5 : 0, 1};
    const auto [row, column] = std::div(alignment - 1, 3);
    return QPointF(column, row) / 2;
}

} // namespace

TileImage addImage(const Element &owner, ImageList &images)
{
    const ImageReference reference = owner.image();
    if (reference.path.isEmpty() && reference.embedded.isEmpty())
        return {};
    return blaming(owner, [&] {
        const QColor key = toColor(reference.colorKey);
        const ImageList::Entry entry = images.add(
            {.path = reference.path.isEmpty() ? QString() : resolvePath(owner.file(), reference.path),
             .embedded = reference.embedded,
             .colorKey = key.isValid() ? key.rgb() : 0});
        return TileImage{entry.index, {QPoint(), entry.size}};
    });
}

Tileset::Tileset(const Element &element, MapGrid::Orientation orientation, ImageList &images)
    : m_shared{.tileset = element.text("name", {}),
               .offset = element.tileOffset(),
               .anchor = readAnchor(element, orientation),
               .fillsCell = element.choice("tilerendersize", {"tile", "grid"}) == 1,
               .keepsAspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1},
      m_sheet(addImage(element, images))
{
    if (!m_sheet.source.isEmpty()) {
        m_tileSize = {element.integer("tilewidth", 1), element.integer("tileheight", 1)};
        m_margin = element.integer("margin", 0, 0);
        m_spacing = element.integer("spacing", 0, 0);
    }
    element.forEachTile([&](int id, const Element &tile) { readDetails(tile, m_details[id], images); });
}

void Tileset::readDetails(const Element &element, Details &details, ImageList &images)
{
    if (details.type.isEmpty())
        details.type = element.type();
    details.properties.insert(element.properties());
    if (const TileImage image = addImage(element, images); !image.source.isEmpty()) {
        const QRect part(element.integer("x", 0, 0), element.integer("y", 0, 0),
                         element.integer("width", 1, image.source.width()),
                         element.integer("height", 1, image.source.height()));
        details.image = {image.texture, part & image.source};
    }
    element.forEach(Element::Part::AnimationFrames, [&](const Element &frame) {
        details.frames.emplaceBack(frame.integer("tileid", 0), frame.integer("duration", 0));
    });
}

TileImage Tileset::imageOf(int id) const
{
    if (const auto details = m_details.constFind(id);
        details != m_details.cend() && !details->image.source.isEmpty())
        return details->image;

    if (!m_sheet.source.isEmpty()) {
        // As in Tiled, the image decides, and the margin need not be there on the right or at the bottom.
        const QSize step = m_tileSize + QSize(m_spacing, m_spacing);
        const int columns = (m_sheet.source.width() - m_margin + m_spacing) / step.width();
        const int rows = (m_sheet.source.height() - m_margin + m_spacing) / step.height();
        if (columns > 0 && id / columns < rows) {
            const QPoint corner(m_margin + id % columns * step.width(),
                                m_margin + id / columns * step.height());
            return {m_sheet.texture, {corner, m_tileSize}};
        }
    }
    refuse(QString("the tileset \"%1\" has no tile %2").arg(m_shared.tileset, QString::number(id)));
}

Tile Tileset::tile(int id) const
{
    const Details details = m_details.value(id);
    Tile tile = m_shared;
    tile.id = id;
    tile.type = details.type;
    tile.properties = details.properties;
    tile.image = imageOf(id);

    qint64 elapsed = 0;
    for (const auto &[frameId, milliseconds] : details.frames) {
        elapsed += milliseconds;
        if (milliseconds > 0)
            tile.frames.push_back({imageOf(frameId), double(elapsed) / 1000});
    }
    return tile;
}

} // namespace waggle::detail::tiled
