#pragma once

#include "import/tiled/tile_table.h"

namespace waggle::detail::tiled {

/// Reads object layers, with the templates that their objects use.
class ObjectReader
{
public:
    ObjectReader(MapContents &map, TileTable &tiles, Sources &sources)
        : m_map(map), m_tiles(tiles), m_sources(sources)
    {}

    /// Adds the objects to the map, and the tiles that they show to `layer`, which may be hidden.
    void readLayer(const Element &element, const TileTable::Numbering &numbering, MapLayer &layer,
                   bool isDrawn);

private:
    /// An object as the file gives it, before it is placed on the map.
    struct Description {
        QString name{};
        QString type{};
        QSizeF size{0, 0};
        double degrees = 0;
        bool visible = true;
        double opacity = 1;
        Cell cell{};
        Outline outline{};
        QVariantMap properties{};
    };

    Description describe(const Element &element, const TileTable::Numbering &numbering, Description base);
    Description templateOf(const Element &object);
    Description readTemplate(const QString &path);
    void inheritFromTile(Description &description) const;
    QPolygonF cornersOf(const Description &description) const;
    PlacedTile placeTile(const Description &description, const Affine &toLayer) const;

    MapContents &m_map;
    TileTable &m_tiles;
    Sources &m_sources;
    QHash<QString, Description> m_templates; ///< By the path as the map spells it.
    Budget m_parts{limits::objectParts};
};

} // namespace waggle::detail::tiled
