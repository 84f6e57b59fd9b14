#include "declarative/declared_map.h"

#include <waggle/import/load.h>

#include <QQmlContext>

namespace waggle::qml {

void DeclaredMap::setSource(const QUrl &source)
{
    m_sourceGiven = true;
    if (std::exchange(m_source, source) == source)
        return;
    const Result<TileMap> map = source.isEmpty() ? TileMap() : loadMap(qmlContext(this)->resolvedUrl(source));
    m_status = !map ? Error : source.isEmpty() ? Null : Ready;
    m_error = map ? QString() : map.error().message();
    if (map)
        m_map = *map;
    else
        warn(Topic::World, m_error);
    const QPointer<DeclaredMap> alive(this);
    show();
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
    show();
    if (alive)
        Q_EMIT layersChanged();
}

void DeclaredMap::componentComplete()
{
    ScriptNode::componentComplete();
    if (!m_sourceGiven)
        warn(Topic::World, R"(the map has no `source`; give it "" if that comes later)");
    show();
}

void DeclaredMap::show()
{
    const QStringList known = m_map.layerNames();
    for (const QString &layer : std::as_const(m_layers)) {
        if (isComplete() && m_status == Ready && !known.contains(layer))
            warn(Topic::World, detail::unknownName("layer", layer, known));
    }
    setMap(m_map, m_layers);
}

ScriptMap DeclaredMap::queries()
{
    // A call leaves no trace in a binding, so this makes one that has queried the map depend on its loading.
    if (QQmlEngine *js = vault().bridge().js())
        js->captureProperty(this, staticMetaObject.property(staticMetaObject.indexOfProperty("status")));
    return ScriptMap(m_map);
}

} // namespace waggle::qml
