#include "import/tiled/element.h"
#include "import/tiled/gids.h"
#include "import/tiled/values.h"

namespace waggle::detail::tiled {
namespace {

std::optional<MapLayer::Kind> kindOfTag(const QString &name)
{
    static const QStringList tags{"layer", "objectgroup", "imagelayer", "group"};
    const qsizetype index = tags.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(MapLayer::Kind(index));
}

QVariantMap readXmlProperties(const XmlElement &owner, const SourceFile &file);

QVariant readXmlProperty(const XmlElement &property, const SourceFile &file)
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
    return readProperty(type, property.text("value", property.content), file, property);
}

QVariantMap readXmlProperties(const XmlElement &owner, const SourceFile &file)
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
    const auto coordinate = [&](QStringView text) {
        if (const std::optional<double> value = parseXmlNumber(text))
            return *value;
        element.expected("points", "pairs of numbers");
    };
    QPolygonF points;
    const QString pairs = element.text("points");
    for (const QStringView pair : pairs.tokenize(u' ', Qt::SkipEmptyParts)) {
        limits::objectParts.check(points.size() + 1);
        const qsizetype comma = std::max<qsizetype>(0, pair.indexOf(u','));
        points.append(checkedPoint(coordinate(pair.first(comma)), coordinate(pair.sliced(comma + 1))));
    }
    return points;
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
    std::vector<quint32> gids = encoding == "csv" ? decodeCsvGids(holder.content) : readTileTags(holder);
    if (encoding.isEmpty() && std::ssize(gids) < count) // Tags for the last cells may be left out.
        gids.resize(count);
    checkGidCount(std::ssize(gids), count);
    return gids;
}

class XmlSyntax : public Element
{
public:
    XmlSyntax(const SourceFile &file, const XmlElement &xml, const XmlElement *parent)
        : Element(file), m_xml(xml), m_parent(parent)
    {}
    XmlSyntax(const SourceFile &file, std::unique_ptr<const XmlElement> root)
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
    QVariantMap properties() const override { return readXmlProperties(m_xml, source()); }

    void forEach(Part part, const Visit &visit) const override
    {
        switch (part) {
        case Part::Tilesets:
            return visitChildren(&m_xml, "tileset", visit);
        case Part::Chunks:
            return visitChildren(m_xml.child("data"), "chunk", visit);
        case Part::Objects:
            return visitChildren(&m_xml, "object", visit);
        case Part::AnimationFrames:
            return visitChildren(m_xml.child("animation"), "frame", visit);
        case Part::CollisionShapes:
            return visitChildren(m_xml.child("objectgroup"), "object", visit);
        case Part::Layers:
            break;
        }
        for (const XmlElement &child : m_xml.children) {
            if (kindOfTag(child.name))
                visit(XmlSyntax(source(), child, &m_xml));
        }
    }

    void forEachTile(const VisitTile &visit) const override
    {
        visitChildren(&m_xml, "tile", [&](const Element &tile) { visit(tile.integer("id", 0), tile); });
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
        return offset ? checkedPoint(offset->number("x", 0), offset->number("y", 0)) : QPointF();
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

    bool hasGids() const override
    {
        const XmlElement *holder = holderOfGids();
        return holder && (holder->child("tile") || !QStringView(holder->content).trimmed().isEmpty());
    }

    std::vector<quint32> gids(qsizetype count) const override
    {
        const XmlElement *holder = holderOfGids();
        if (!holder)
            refuse("expected <data>");
        return blaming(*holder,
                       [&] { return readXmlGids(holder == &m_xml ? *m_parent : *holder, *holder, count); });
    }

    QString place() const override { return m_xml.place(); }

private:
    double anyNumber(const char *key) const override { return m_xml.number(key); }
    [[noreturn]] void expected(const char *key, const QString &what) const override
    {
        m_xml.expected(key, what);
    }

    const XmlElement *holderOfGids() const { return m_xml.name == "chunk" ? &m_xml : m_xml.child("data"); }

    void visitChildren(const XmlElement *parent, const char *tag, const Visit &visit) const
    {
        if (!parent)
            return;
        for (const XmlElement &child : parent->children) {
            if (child.name == QLatin1String(tag))
                visit(XmlSyntax(source(), child, parent));
        }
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
    return std::make_unique<XmlSyntax>(SourceFile{path, &sources.warnings()}, std::move(root));
}

} // namespace waggle::detail::tiled
