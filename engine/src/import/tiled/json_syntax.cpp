#include "import/tiled/element.h"
#include "import/tiled/gids.h"
#include "import/tiled/values.h"

namespace waggle::detail::tiled {
namespace {

QVariant readJsonProperty(const QString &type, const SpecView &value, const SourceFile &file)
{
    if (type != "list")
        return readProperty(type, value.toVariant(), file, value);
    QVariantList items;
    for (const SpecView &item : value.items())
        items.append(readJsonProperty(item["type"].text({}), item["value"], file));
    return items;
}

QPolygonF readJsonPoints(const SpecView &list)
{
    QPolygonF points;
    for (const SpecView &point : list.items())
        points.append(checkedPoint(point["x"].number(), point["y"].number()));
    return points;
}

std::vector<quint32> readGidList(const SpecView &data, qsizetype count)
{
    const auto *list = data.as<Spec::List>();
    if (!list)
        data.expected("a list of tile ids");
    checkGidCount(std::ssize(*list), count);
    std::vector<quint32> gids;
    gids.reserve(count);
    for (const Spec &entry : *list) {
        const auto *number = std::get_if<double>(&entry.value);
        const std::optional<quint32> gid = number ? toGid(*number) : std::nullopt;
        if (!gid)
            data.items()[gids.size()].expected("a tile id");
        gids.push_back(*gid);
    }
    return gids;
}

/// The members of an object whose keys are the ids of tiles.
std::map<int, SpecView> membersById(const SpecView &object)
{
    std::map<int, SpecView> all;
    for (const auto &[key, value] : object.members()) {
        bool ok = false;
        all.emplace(key.toInt(&ok), value);
        if (!ok)
            value.refuse("expected a tile's id as the key");
    }
    return all;
}

class JsonSyntax : public Element
{
public:
    JsonSyntax(const SourceFile &file, const SpecView &view)
        : Element(file), m_view(view), m_compression(view["compression"]), m_properties(view["properties"]),
          m_propertyTypes(view["propertytypes"])
    {}
    JsonSyntax(const SourceFile &file, std::unique_ptr<const Spec> root) : JsonSyntax(file, SpecView(*root))
    {
        m_root = std::move(root);
    }

    bool has(const char *key) const override { return bool(m_view[key]); }
    QString text(const char *key, const QString &fallback) const override
    {
        return m_view[key].text(fallback);
    }
    bool flag(const char *key, bool fallback) const override { return m_view[key].boolean(fallback); }

    void forEach(Part part, const Visit &visit) const override
    {
        for (const SpecView &view : viewsOf(part)) {
            JsonSyntax child(source(), view);
            if (part == Part::Chunks)
                child.m_compression = m_compression;
            visit(child);
        }
    }

    void forEachTile(const VisitTile &visit) const override
    {
        if (m_view["tiles"].as<Spec::List>()) {
            for (const SpecView &view : m_view["tiles"].items()) {
                const JsonSyntax tile(source(), view);
                visit(tile.integer("id", 0), tile);
            }
            return;
        }

        // Before Tiled 1.2, tiles, their properties and the types of those were three objects keyed by id.
        for (const auto &[id, tile] : membersById(m_view["tiles"]))
            visit(id, JsonSyntax(source(), tile));
        const std::map<int, SpecView> types = membersById(m_view["tilepropertytypes"]);
        for (const auto &[id, properties] : membersById(m_view["tileproperties"])) {
            static const Spec nothing;
            JsonSyntax tile(source(), SpecView(nothing));
            tile.m_properties = properties;
            if (types.contains(id))
                tile.m_propertyTypes = types.at(id);
            visit(id, tile);
        }
    }

    MapLayer::Kind layerKind() const override
    {
        return MapLayer::Kind(choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"}));
    }

    QVariantMap properties() const override
    {
        QVariantMap all;
        if (m_properties.as<Spec::List>()) {
            for (const SpecView &each : m_properties.items())
                all.insert(each["name"].text(),
                           readJsonProperty(each["type"].text({}), each["value"], source()));
        } else {
            const QVariantMap types = m_propertyTypes.toVariant().toMap();
            for (const auto &[name, value] : m_properties.members())
                all.insert(name, readJsonProperty(types.value(name).toString(), value, source()));
        }
        return all;
    }

    ImageReference image() const override
    {
        return {.path = text("image", {}), .colorKey = text("transparentcolor", {})};
    }

    QPointF tileOffset() const override
    {
        return checkedPoint(m_view["tileoffset"]["x"].number(0), m_view["tileoffset"]["y"].number(0));
    }

    std::optional<Outline> outline() const override
    {
        using Shape = MapObject::Shape;
        if (flag("ellipse", false))
            return Outline{Shape::Ellipse};
        if (flag("capsule", false))
            return Outline{Shape::Capsule};
        if (flag("point", false))
            return Outline{Shape::Point};
        if (has("polygon"))
            return Outline{Shape::Polygon, readJsonPoints(m_view["polygon"])};
        if (has("polyline"))
            return Outline{Shape::Polyline, readJsonPoints(m_view["polyline"])};
        if (has("text"))
            return Outline{.shape = Shape::Text, .text = m_view["text"]["text"].text({})};
        return std::nullopt;
    }

    bool hasGids() const override
    {
        const SpecView data = m_view["data"];
        if (const auto *list = data.as<Spec::List>())
            return !list->empty();
        return data && !(data.as<QString>() && data.text().isEmpty());
    }

    std::vector<quint32> gids(qsizetype count) const override
    {
        const SpecView data = m_view["data"];
        return blaming(data, [&] {
            return data.as<QString>() ? decodeBase64Gids(data.text(), m_compression.text({}), count)
                                      : readGidList(data, count);
        });
    }

    QString place() const override { return m_view.place(); }

private:
    double anyNumber(const char *key) const override { return m_view[key].number(); }
    [[noreturn]] void expected(const char *key, const QString &what) const override
    {
        m_view[key].expected(what);
    }

    std::vector<SpecView> viewsOf(Part part) const
    {
        // A template has one tileset and one object, where a map has lists.
        switch (part) {
        case Part::Tilesets:
            return has("tileset") ? std::vector{m_view["tileset"]} : m_view["tilesets"].items();
        case Part::Objects:
            return has("object") ? std::vector{m_view["object"]} : m_view["objects"].items();
        case Part::Chunks:
            return m_view["chunks"].items();
        case Part::AnimationFrames:
            return m_view["animation"].items();
        case Part::CollisionShapes:
            return m_view["objectgroup"]["objects"].items();
        case Part::Layers:
            break;
        }
        return m_view["layers"].items();
    }

    SpecView m_view;
    SpecView m_compression; ///< A chunk has its layer's.
    SpecView m_properties;
    SpecView m_propertyTypes;
    std::unique_ptr<const Spec> m_root; ///< Only in the root.
};

} // namespace

std::unique_ptr<const Element> openJson(const QString &path, const char *kind, Sources &sources)
{
    auto root = std::make_unique<const Spec>(sources.json(path));
    if (const SpecView type = SpecView(*root)["type"]; type.text(kind) != kind)
        type.expected(QString("\"%1\"").arg(kind));
    return std::make_unique<JsonSyntax>(SourceFile{path, &sources.warnings()}, std::move(root));
}

} // namespace waggle::detail::tiled
