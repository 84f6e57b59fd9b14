#include "import/tiled/tile_table.h"

#include "import/paths.h"

#include <QFileInfo>

namespace waggle::detail::tiled {

TileTable::Numbering TileTable::readTilesets(const Element &owner)
{
    Numbering numbering;
    owner.forEach(Element::Part::Tilesets, [&](const Element &tileset) {
        const QString source = tileset.text("source", {});
        numbering[tileset.gid("firstgid")] = blaming(
            tileset, [&] { return source.isEmpty() ? add(read(tileset)) : addExternal(tileset, source); });
    });
    return numbering;
}

void TileTable::handOverTilesets()
{
    for (Entry &entry : m_entries) {
        const QString name = entry.tileset.name();
        m_map.tilesets.push_back({name, [tileset = std::move(entry.tileset)](int id) {
                                      const Tileset::Lookup found = tileset.find(id);
                                      return found.exists ? std::optional(found.tile) : std::nullopt;
                                  }});
    }
}

Tileset TileTable::read(const Element &element)
{
    return {element, m_map.grid.layout().orientation, m_images, m_sources};
}

int TileTable::add(Tileset tileset)
{
    limits::tilesets.check(std::ssize(m_entries) + 1);
    m_entries.push_back({std::move(tileset)});
    return int(m_entries.size()) - 1;
}

int TileTable::addExternal(const Element &user, const QString &reference)
{
    const QString name = QFileInfo(fileNameIn(reference)).completeBaseName();
    // Tiled has this one built in. Its tiles mark the rules for automapping, and are not art.
    if (reference == ":/automap-tiles.tsx" || reference == "qrc:/automap-tiles.tsx")
        return add({name, nullptr});

    QString path = reference;
    const std::optional<Error> fault = faultIn([&] {
        path = m_sources.find(user.file(), reference);
        if (!m_external.contains(path))
            m_external.insert(
                path, within(path, [&] { return add(read(*Element::open(path, "tileset", m_sources))); }));
    });
    if (fault)
        m_external.insert(path, add({name, std::make_shared<const Error>(user.warn(*fault))}));
    return m_external.value(path);
}

Cell TileTable::cellOf(quint32 gid, const Numbering &numbering, const Element &user)
{
    const quint32 flags = gid & Cell::AllFlags;
    const quint32 number = gid & ~Cell::AllFlags;
    if (number == 0)
        return {};
    const auto after = numbering.upper_bound(number);
    if (after == numbering.begin()) {
        if (!m_tilesWithoutTileset.contains(number)) {
            user.warn({.cause = QString("no tileset has the tile %1").arg(number)});
            m_tilesWithoutTileset.insert(number, addTile({.exists = false}, user));
        }
        return {flags | quint32(m_tilesWithoutTileset.value(number) + 1)};
    }

    const auto [first, tileset] = *std::prev(after);
    Entry &entry = m_entries[tileset];
    const int id = int(number - first);
    auto index = entry.used.constFind(id);
    if (index == entry.used.cend())
        index = entry.used.insert(id, addTile(entry.tileset.find(id), user));
    return {flags | quint32(*index + 1)};
}

int TileTable::addTile(Tileset::Lookup found, const Element &user)
{
    m_tiles.spend(1 + std::ssize(found.tile.frames));
    if (found.missingId)
        user.warn({.cause = QString("the tileset \"%1\" has no tile %2")
                                .arg(found.tile.tileset.left(100), QString::number(*found.missingId))});
    const int index = int(m_map.tiles.size());
    if (found.tile.frames.size() > 1)
        m_map.animatedTiles.push_back(index);
    m_map.tiles.push_back(std::move(found.tile));
    m_states.push_back({found.exists, found.fault});
    return index;
}

} // namespace waggle::detail::tiled
