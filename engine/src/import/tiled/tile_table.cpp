#include "import/tiled/tile_table.h"

#include "import/paths.h"

namespace waggle::detail::tiled {

TileTable::Numbering TileTable::readTilesets(const Element &owner)
{
    Numbering numbering;
    owner.forEach(Element::Part::Tilesets, [&](const Element &tileset) {
        const QString source = tileset.text("source", {});
        numbering[tileset.gid("firstgid")] = blaming(tileset, [&] {
            return source.isEmpty() ? add(tileset) : addExternal(resolvePath(owner.file(), source));
        });
    });
    return numbering;
}

int TileTable::add(const Element &tileset)
{
    limits::tilesets.check(std::ssize(m_entries) + 1);
    m_entries.push_back({Tileset(tileset, m_map.grid.layout().orientation, m_images)});
    return int(m_entries.size()) - 1;
}

int TileTable::addExternal(const QString &path)
{
    if (!m_external.contains(path))
        m_external.insert(path,
                          within(path, [&] { return add(*Element::open(path, "tileset", m_sources)); }));
    return m_external.value(path);
}

Cell TileTable::cellOf(quint32 gid, const Numbering &numbering)
{
    const quint32 flags = gid & Cell::AllFlags;
    const quint32 number = gid & ~Cell::AllFlags;
    if (number == 0)
        return {};
    const auto after = numbering.upper_bound(number);
    if (after == numbering.begin())
        refuse(QString("no tileset has the tile %1").arg(number));

    const auto [first, tileset] = *std::prev(after);
    Entry &entry = m_entries[tileset];
    const int id = int(number - first);
    auto index = entry.used.constFind(id);
    if (index == entry.used.cend())
        index = entry.used.insert(id, addTile(entry.tileset.tile(id)));
    return {flags | quint32(*index + 1)};
}

int TileTable::addTile(Tile tile)
{
    m_tiles.spend(1 + std::ssize(tile.frames));
    const int index = int(m_map.tiles.size());
    if (tile.frames.size() > 1)
        m_map.animatedTiles.push_back(index);
    m_map.tiles.push_back(std::move(tile));
    return index;
}

} // namespace waggle::detail::tiled
