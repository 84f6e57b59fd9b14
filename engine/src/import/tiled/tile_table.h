#pragma once

#include "import/tiled/tileset.h"

#include <deque>
#include <map>

namespace waggle::detail::tiled {

/// Turns the global ids of a map and of its templates into cells. A tile joins the map when it is first used.
class TileTable
{
public:
    /// The tilesets of one file: indices in the table, by their first global ids.
    using Numbering = std::map<quint32, int>;

    TileTable(MapContents &map, Sources &sources, ImageList &images)
        : m_map(map), m_sources(sources), m_images(images)
    {}

    Numbering readTilesets(const Element &owner);

    /// Throws a Refusal if there is no such tile.
    Cell cellOf(quint32 gid, const Numbering &numbering);

private:
    struct Entry {
        Tileset tileset;
        QHash<int, int> used{}; ///< Indices in the map's tiles, by id.
    };

    int add(const Element &tileset);
    int addExternal(const QString &path);
    int addTile(Tile tile);

    MapContents &m_map;
    Sources &m_sources;
    ImageList &m_images;
    std::deque<Entry> m_entries;
    QHash<QString, int> m_external;
    Budget m_tiles{limits::tiles};
};

} // namespace waggle::detail::tiled
