#include "import/tiled/element.h"
#include "import/tiled/values.h"

namespace waggle::detail::tiled {
namespace {

std::optional<MapLayer::Kind> kindOfTag(const QString &name)
{
    static const QStringList tags{"layer", "objectgroup", "imagelayer", "group"};
    const qsizetype index = tags.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(MapLayer::Kind(index));
}

QVariantMap readXmlProperties(const XmlElement &owner, const QString &file);

QVariant readXmlProperty(const XmlElement &property, const QString &file)
{
    const QString type = property.text("type", {});
    if (type == "class")
        return readXmlProperties(property, file);
    if (type == "list") {
        QVariantList items;
        for (const XmlElement &item : property.children)
            items.append(readXmlProperty(item, file));
        return items;
    }
    return blaming(property,
                   [&] { return toProperty(type, property.text("value", property.content), file); });
}

QVariantMap readXmlProperties(const XmlElement &owner, const QString &file)
{
    QVariantMap all;
    if (const XmlElement *properties = owner.child("properties")) {
        for (const XmlElement &property : properties->children)
            all.insert(property.text("name"), readXmlProperty(property, file));
    }
    return all;
}

/// "0,0 16,8 -4,2"
QPolygonF readXmlPoints(const XmlElement &element)
{
    const auto coordinate = [&](const QString &text) {
        bool ok = false;
        const double value = text.toDouble(&ok);
        if (!ok || !std::isfinite(value))
            element.expected("points", "pairs of numbers");
        return value;
    };
    QPolygonF points;
    for (const QString &pair : element.text("points").simplified().split(' ', Qt::SkipEmptyParts))
        points.append({coordinate(pair.section(',', 0, 0)), coordinate(pair.section(',', 1))});
    return points;
}

std::vector<quint32> readCsvGids(const QString &csv)
{
    std::vector<quint32> gids;
    for (const QStringView field : QStringView(csv).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool ok = false;
        gids.push_back(field.trimmed().toUInt(&ok));
        if (!ok)
            refuse(QString("expected a tile id as entry %1, found \"%2\"")
                       .arg(gids.size())
                       .arg(field.trimmed().left(40)));
    }
    return gids;
}

std::vector<quint32> readTileTags(const XmlElement &data)
{
    std::vector<quint32> gids;
    for (const XmlElement &tile : data.children) {
        const std::optional<quint32> gid = toGid(tile.number("gid", 0));
        if (!gid)
            tile.expected("gid", "a tile id");
        gids.push_back(*gid);
    }
    return gids;
}

/// `data` gives the encoding of the ids in `holder`, which is itself or one of its chunks.
std::vector<quint32> readXmlGids(const XmlElement &data, const XmlElement &holder, qsizetype count)
{
    const QString encoding = data.text("encoding", {});
    if (encoding == "base64")
        return decodeBase64Gids(holder.content, data.text("compression", {}), count);
    if (encoding != "csv" && !encoding.isEmpty())
        data.expected("encoding", "csv or base64");
    std::vector<quint32> gids = encoding == "csv" ? readCsvGids(holder.content) : readTileTags(holder);
    checkGidCount(std::ssize(gids), count);
    return gids;
}

class XmlSyntax : public Element
{
public:
    XmlSyntax(const QString &file, const XmlElement &xml, const XmlElement *parent)
        : Element(file), m_xml(xml), m_parent(parent)
    {}
    XmlSyntax(const QString &file, std::unique_ptr<const XmlElement> root)
        : Element(file), m_xml(*root), m_root(std::move(root))
    {}

    bool has(const char *key) const override { return m_xml.attribute(key); }
    QString text(const char *key, const QString &fallback) const override
    {
        return m_xml.text(key, fallback);
    }
    bool flag(const char *key, bool fallback) const override { return m_xml.boolean(key, fallback); }
    MapLayer::Kind layerKind() const override
    {
        return kindOfTag(m_xml.name).value_or(MapLayer::Kind::Group);
    }
    QVariantMap properties() const override { return readXmlProperties(m_xml, file()); }

    Elements children(Part part) const override
    {
        switch (part) {
        case Part::Tilesets:
            return childrenOf(&m_xml, "tileset");
        case Part::Chunks:
            return childrenOf(m_xml.child("data"), "chunk");
        case Part::Objects:
            return childrenOf(&m_xml, "object");
        case Part::AnimationFrames:
            return childrenOf(m_xml.child("animation"), "frame");
        case Part::Layers:
            break;
        }
        return childrenWhere(&m_xml, [](const QString &name) { return kindOfTag(name).has_value(); });
    }

    std::vector<std::pair<int, std::unique_ptr<const Element>>> tiles() const override
    {
        std::vector<std::pair<int, std::unique_ptr<const Element>>> all;
        for (std::unique_ptr<const Element> &tile : childrenOf(&m_xml, "tile")) {
            const int id = tile->integer("id", 0);
            all.emplace_back(id, std::move(tile));
        }
        return all;
    }

    ImageReference image() const override
    {
        const XmlElement *image = m_xml.child("image");
        if (!image)
            return {};
        const XmlElement *data = image->child("data");
        return {.path = image->text("source", {}),
                .embedded = data ? QByteArray::fromBase64(data->content.toLatin1()) : QByteArray(),
                .colorKey = image->text("trans", {})};
    }

    QPointF tileOffset() const override
    {
        const XmlElement *offset = m_xml.child("tileoffset");
        return offset ? QPointF(offset->number("x", 0), offset->number("y", 0)) : QPointF();
    }

    std::optional<Outline> outline() const override
    {
        using Shape = MapObject::Shape;
        if (m_xml.child("ellipse"))
            return Outline{Shape::Ellipse};
        if (m_xml.child("capsule"))
            return Outline{Shape::Capsule};
        if (m_xml.child("point"))
            return Outline{Shape::Point};
        if (const XmlElement *polygon = m_xml.child("polygon"))
            return Outline{Shape::Polygon, readXmlPoints(*polygon)};
        if (const XmlElement *polyline = m_xml.child("polyline"))
            return Outline{Shape::Polyline, readXmlPoints(*polyline)};
        if (const XmlElement *text = m_xml.child("text"))
            return Outline{.shape = Shape::Text, .text = text->content};
        return std::nullopt;
    }

    std::vector<quint32> gids(qsizetype count) const override
    {
        const bool isChunk = m_xml.name == "chunk";
        const XmlElement *holder = isChunk ? &m_xml : m_xml.child("data");
        if (!holder)
            refuse("expected <data>");
        return blaming(*holder, [&] { return readXmlGids(isChunk ? *m_parent : *holder, *holder, count); });
    }

    [[noreturn]] void refuse(const QString &cause) const override { m_xml.refuse(cause); }

private:
    double anyNumber(const char *key) const override { return m_xml.number(key); }
    [[noreturn]] void expected(const char *key, const QString &what) const override
    {
        m_xml.expected(key, what);
    }

    template <class Wanted>
    Elements childrenWhere(const XmlElement *parent, Wanted wanted) const
    {
        Elements found;
        if (!parent)
            return found;
        for (const XmlElement &child : parent->children) {
            if (wanted(child.name))
                found.push_back(std::make_unique<XmlSyntax>(file(), child, parent));
        }
        return found;
    }

    Elements childrenOf(const XmlElement *parent, const char *tag) const
    {
        return childrenWhere(parent, [tag](const QString &name) { return name == QLatin1String(tag); });
    }

    const XmlElement &m_xml;
    const XmlElement *m_parent = nullptr;
    std::unique_ptr<const XmlElement> m_root; ///< Only in the root.
};

} // namespace

std::unique_ptr<const Element> openXml(const QString &path, const char *kind, Sources &sources)
{
    auto root = std::make_unique<const XmlElement>(sources.xml(path));
    if (root->name != kind)
        root->refuse(QString("expected <%1>").arg(kind));
    return std::make_unique<XmlSyntax>(path, std::move(root));
}

} // namespace waggle::detail::tiled
