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

    /// Gives the map its tilesets, for tiles that are set later. Nothing else may be called afterward.
    void handOverTilesets();

    /// A tile that does not exist is a warning at `user`, and gives a cell whose tile has no image.
    Cell cellOf(quint32 gid, const Numbering &numbering, const Element &user);
    bool exists(Cell cell) const { return m_states[cell.tile()].exists; }
    /// Throws a Refusal if a file that the cell is drawn from could not be read.
    void checkDrawable(Cell cell) const
    {
        if (const FileFault &fault = m_states[cell.tile()].fault)
            throw Refusal{*fault};
    }

private:
    struct Entry {
        Tileset tileset;
        QHash<int, int> used{}; ///< Indices in the map's tiles, by id.
    };

    struct TileState {
        bool exists;
        FileFault fault;
    };

    int add(Tileset tileset);
    Tileset read(const Element &element);
    int addExternal(const Element &user, const QString &reference);
    int addTile(Tileset::Lookup found, const Element &user);

    MapContents &m_map;
    Sources &m_sources;
    ImageList &m_images;
    std::deque<Entry> m_entries;
    QHash<QString, int> m_external;
    QHash<quint32, int> m_tilesWithoutTileset; ///< Indices in the map's tiles, by global id.
    std::vector<TileState> m_states;           ///< One for each of the map's tiles.
    Budget m_tiles{limits::tiles};
};

} // namespace waggle::detail::tiled
