#include "declarative/declared_map.h"

#include "map/map_contents.h"
#include "script/binding_dependencies.h"

#include <waggle/import/load.h>

namespace waggle::qml {

void DeclaredMap::setSource(const QUrl &source)
{
    m_sourceGiven = true;
    if (std::exchange(m_source, source) == source)
        return;
    const Result<TileMap> map = source.isEmpty() ? TileMap() : loadMap(Bridge::resolve(source, this));
    m_status = !map ? Error : source.isEmpty() ? Null : Ready;
    m_error = map ? QString() : map.error().message();
    if (map)
        m_map = *map;
    else
        warn(Topic::World, m_error);
    const QPointer<DeclaredMap> alive(this);
    show(map ? m_map : edited());
    for (const auto signal : {&DeclaredMap::sourceChanged, &DeclaredMap::statusChanged}) {
        if (alive)
            Q_EMIT(this->*signal)();
    }
}

void DeclaredMap::setLayers(const QStringList &layers)
{
    if (std::exchange(m_layers, layers) == layers)
        return;
    const QPointer<DeclaredMap> alive(this);
    show(edited());
    if (alive)
        Q_EMIT layersChanged();
}

void DeclaredMap::componentComplete()
{
    ScriptNode::componentComplete();
    if (!m_sourceGiven)
        warn(Topic::World, R"(the map has no `source`; give it "" if that comes later)");
    warnOfUnknownLayers();
    setMap(edited(), m_layers);
}

TileMap DeclaredMap::edited() const
{
    return &detail::contentsOf(map()) == &detail::contentsOf(m_map) ? map() : m_map;
}

void DeclaredMap::resetTiles()
{
    const QPointer<DeclaredMap> alive(this);
    setMap(m_map, m_layers);
    if (alive)
        announceTiles();
}

void DeclaredMap::announceTiles()
{
    m_tileChanges = m_tileChanges % std::numeric_limits<int>::max() + 1;
    Q_EMIT tilesChanged();
}

void DeclaredMap::show(const TileMap &map)
{
    if (isComplete() && !unknownLayers().isEmpty())
        m_check.schedule();
    setMap(map, m_layers);
}

QStringList DeclaredMap::unknownLayers() const
{
    QStringList unknown = m_status == Ready ? m_layers : QStringList();
    unknown.removeIf([this](const QString &layer) { return detail::hasLayer(m_map, layer); });
    return unknown;
}

void DeclaredMap::warnOfUnknownLayers() const
{
    for (const QString &layer : unknownLayers())
        warn(Topic::World, detail::unknownName("layer", layer, m_map.layerNames()));
}

ScriptMap DeclaredMap::queries()
{
    dependOn(vault().bridge(), *this, {"status"});
    return ScriptMap(m_map);
}

ScriptMap DeclaredMap::tileQueries()
{
    dependOn(vault().bridge(), *this, {"status", "tileChanges"});
    return ScriptMap(edited());
}

} // namespace waggle::qml
