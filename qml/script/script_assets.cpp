#include "script/script_assets.h"

#include "map/map_variants.h"
#include "script/convert.h"

namespace waggle::qml {
namespace {

template <class T>
QVariant variantOrNull(const std::optional<T> &found)
{
    return found ? QVariant(detail::toVariant(*found)) : QVariant::fromValue(nullptr);
}

} // namespace

QStringList ScriptSheet::animations() const
{
    QStringList names;
    for (const Animation &animation : m_sheet.animations())
        names.append(animation.name);
    return names;
}

TileMap ScriptMap::current() const
{
    return m_node ? m_node->map() : m_map;
}

void ScriptMap::detach()
{
    m_map = current();
    m_node = nullptr;
}

QVariantList ScriptMap::tilesIn(const QString &layer, const QJSValue &x, const QJSValue &y,
                                const QJSValue &width, const QJSValue &height) const
{
    QVariantList all;
    for (const MapTile &tile : current().tilesIn(layer, toRect(x, y, width, height)))
        all.append(detail::toVariant(tile));
    return all;
}

QVariant ScriptMap::tileAt(const QString &layer, double x, double y) const
{
    return variantOrNull(current().tileAt(layer, x, y));
}

QVariant ScriptMap::object(const QString &name) const
{
    return variantOrNull(m_map.object(name));
}

QVariantList ScriptMap::objects(const QString &type) const
{
    QVariantList all;
    for (const MapObject &object : m_map.objects(type))
        all.append(detail::toVariant(object));
    return all;
}

} // namespace waggle::qml
