#include "import/tiled/map_reader.h"

#include "import/tiled/object_reader.h"

namespace waggle::detail::tiled {
namespace {

MapGrid readGrid(const Element &map)
{
    if (map.text("orientation", {}) == "oblique")
        map.refuse("this is an oblique map, a kind that Waggle does not read");
    MapGrid::Layout layout{.orientation = MapGrid::Orientation(map.choice(
                               "orientation", {"orthogonal", "isometric", "staggered", "hexagonal"})),
                           .tileSize = {map.integer("tilewidth", 1), map.integer("tileheight", 1)},
                           .rows = map.integer("height", 0)};
    if (layout.orientation >= MapGrid::Orientation::Staggered) {
        if (layout.orientation == MapGrid::Orientation::Hexagonal)
            layout.side = map.integer("hexsidelength", 0, 0);
        layout.staggerColumns = map.choiceOrFirst("staggeraxis", {"y", "x"}) == 1;
        layout.staggerEven = map.choiceOrFirst("staggerindex", {"odd", "even"}) == 1;
    }
    return MapGrid(layout);
}

Tone readTone(const Element &layer)
{
    const QColor tint = layer.color("tintcolor");
    return {.tint = tint.isValid() ? tint.rgba() : Tone().tint,
            .alpha = float(std::clamp(layer.number("opacity", 1), 0.0, 1.0)),
            .composite = Composite(layer.choiceOrFirst("mode", {"normal", "add", "multiply", "screen"}))};
}

/// A fault in them is only a warning, since the map can be drawn without.
QVariantMap readLayerProperties(const Element &layer)
{
    QVariantMap properties;
    if (const std::optional<Error> fault = faultIn([&] { properties = layer.properties(); }))
        layer.warn(*fault);
    return properties;
}

QPointF readOffset(const Element &layer)
{
    // Before Tiled 0.15 an image layer had a position instead.
    const bool hasPosition = layer.layerKind() == MapLayer::Kind::Image;
    return {layer.number("offsetx", hasPosition ? layer.number("x", 0) : 0),
            layer.number("offsety", hasPosition ? layer.number("y", 0) : 0)};
}

/// What every kind of layer has, combined with that of the group around it.
MapLayer readLayerHead(const Element &element, const MapLayer &group)
{
    return {.name = element.text("name", {}),
            .kind = element.layerKind(),
            .visible = element.flag("visible", true),
            .properties = readLayerProperties(element),
            .offset = group.offset + readOffset(element),
            .parallax = {group.parallax.x() * element.number("parallaxx", 1),
                         group.parallax.y() * element.number("parallaxy", 1)},
            .tone = group.tone * readTone(element)};
}

QRect readArea(const Element &element)
{
    return {element.integer("x", -limits::coordinate, 0), element.integer("y", -limits::coordinate, 0),
            element.integer("width", 0), element.integer("height", 0)};
}

/// In cells. A narrow block counts for more, since each of its lines has a record of its own.
qint64 costOf(const Element &block)
{
    return areaOf(readArea(block).size().expandedTo({16, 16}));
}

class MapReader
{
public:
    explicit MapReader(Sources &sources) : m_sources(sources) {}

    MapContents read(const Element &map)
    {
        m_map.grid = readGrid(map);
        m_infinite = map.flag("infinite", false);
        const QRect declared(0, 0, map.integer("width", 0), map.integer("height", 0));
        if (m_map.grid.layout().orientation == MapGrid::Orientation::Orthogonal) {
            const int order =
                map.choiceOrFirst("renderorder", {"right-down", "right-up", "left-down", "left-up"});
            m_map.upward = order % 2 == 1;
            m_map.leftward = order >= 2;
        }
        m_map.parallaxOrigin = {map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0)};
        m_map.background = map.color("backgroundcolor");
        m_map.properties = map.properties();

        spendOnLayers(map);
        m_numbering = m_tiles.readTilesets(map);
        readLayers(map, {}, true);
        if (m_map.extent.isEmpty())
            m_map.extent = declared;
        m_tiles.handOverTilesets();
        m_map.textures = m_images.decode();
        return std::move(m_map);
    }

private:
    /// Calls `visit` with each element that has a block of cells: the chunks of a layer, or else the layer.
    template <class Visit>
    void forEachBlock(const Element &layer, Visit visit) const
    {
        bool hasChunks = false;
        layer.forEach(Element::Part::Chunks, [&](const Element &chunk) {
            hasChunks = true;
            blaming(chunk, [&] { visit(chunk); });
        });
        if (!hasChunks && (!m_infinite || layer.hasGids()))
            blaming(layer, [&] { visit(layer); });
    }

    /// Counts the layers, cells and objects of the whole map, before any is decompressed or built.
    void spendOnLayers(const Element &parent)
    {
        parent.forEach(Element::Part::Layers,
                       [this](const Element &layer) { blaming(layer, [&] { spendOn(layer); }); });
    }

    void spendOn(const Element &layer)
    {
        m_layerBudget.spend(1);
        const MapLayer::Kind kind = layer.layerKind();
        if (kind == MapLayer::Kind::Tiles)
            forEachBlock(layer, [this](const Element &block) { m_cellBudget.spend(costOf(block)); });
        else if (kind == MapLayer::Kind::Objects)
            layer.forEach(Element::Part::Objects, [this](const Element &) { m_objectBudget.spend(1); });
        else if (kind == MapLayer::Kind::Group)
            spendOnLayers(layer);
    }

    void readLayers(const Element &parent, const MapLayer &group, bool groupIsDrawn)
    {
        parent.forEach(Element::Part::Layers,
                       [&](const Element &element) { readLayer(element, group, groupIsDrawn); });
    }

    void readLayer(const Element &element, const MapLayer &group, bool groupIsDrawn)
    {
        const std::size_t index = m_map.layers.size();
        const MapLayer head = readLayerHead(element, group);
        m_map.layers.push_back(head);
        const bool isDrawn = groupIsDrawn && head.visible && head.tone.alpha > 0;

        switch (head.kind) {
        case MapLayer::Kind::Tiles:
            readTileLayer(element, m_map.layers.back(), isDrawn);
            break;
        case MapLayer::Kind::Objects:
            m_objects.readLayer(element, m_numbering, m_map.layers.back(), isDrawn);
            break;
        case MapLayer::Kind::Image:
            readImageLayer(element, m_map.layers.back(), isDrawn);
            break;
        case MapLayer::Kind::Group:
            readLayers(element, head, isDrawn);
            break;
        }
        const int end = m_map.layers[index].end = int(m_map.layers.size());
        for (int child = int(index) + 1; child < end; child = m_map.layers[child].end)
            m_map.layers[child].group = int(index);
    }

    void readTileLayer(const Element &element, MapLayer &layer, bool isDrawn)
    {
        forEachBlock(element, [&](const Element &block) { readBlock(block, layer, isDrawn); });
        if (!layer.cells.seal())
            element.refuse("two chunks overlap");
    }

    void readBlock(const Element &block, MapLayer &layer, bool isDrawn)
    {
        const QRect area = readArea(block);
        if (area.isEmpty())
            return;
        if (m_infinite)
            m_map.extent |= area;
        if (!block.hasGids())
            return;
        const QSizeF box = m_map.grid.box({}).size();
        const std::vector<quint32> gids = block.gids(areaOf(area.size()));
        std::vector<Cell> cells;
        cells.reserve(gids.size());
        for (const quint32 gid : gids) {
            const Cell cell = m_tiles.cellOf(gid, m_numbering, block);
            if (!cells.emplace_back(cell && m_tiles.exists(cell) ? cell : Cell()))
                continue;
            if (isDrawn)
                m_tiles.checkDrawable(cell);
            const Tile &tile = m_map.tiles[cell.tile()];
            layer.overhang =
                std::max(layer.overhang, overhangOf(tile, cell, sizeInLayer(tile, m_map.grid), box));
        }
        layer.cells.add(m_map.grid, area, cells);
    }

    void readImageLayer(const Element &element, MapLayer &layer, bool isDrawn)
    {
        const ImageOrFault image = addImage(element, m_images, m_sources);
        if (image.fault && isDrawn)
            throw Refusal{*image.fault};
        layer.image = image.image;
        layer.repeats.setFlag(Qt::Horizontal, element.flag("repeatx", false));
        layer.repeats.setFlag(Qt::Vertical, element.flag("repeaty", false));
    }

    Sources &m_sources;
    MapContents m_map;
    ImageList m_images{m_sources};
    TileTable m_tiles{m_map, m_sources, m_images};
    ObjectReader m_objects{m_map, m_tiles, m_sources};
    TileTable::Numbering m_numbering;
    bool m_infinite = false;
    Budget m_layerBudget{limits::layers};
    Budget m_cellBudget{limits::cells};
    Budget m_objectBudget{limits::objects};
};

} // namespace

MapContents read(const QString &path, Sources &sources)
{
    return MapReader(sources).read(*Element::open(path, "map", sources));
}

} // namespace waggle::detail::tiled
