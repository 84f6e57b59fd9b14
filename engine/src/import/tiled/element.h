#pragma once

#include "import/sources.h"
#include "map/map_contents.h"

namespace waggle::detail::tiled {

struct ImageReference {
    QString path{};        ///< As it is written.
    QByteArray embedded{}; ///< The bytes of an image file, if there is no path.
    QString colorKey{};
};

/// What an object says of its form, apart from its size.
struct Outline {
    MapObject::Shape shape = MapObject::Shape::Rectangle;
    QPolygonF points{};
    QString text{};
};

/// The four corners, clockwise from the top left.
inline QPolygonF polygonOf(const QRectF &box)
{
    return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

/// The file that an element lies in, and the warnings of the load that reads it.
struct SourceFile {
    QString path;
    LoadWarnings *warnings;
};

/// A map, tileset, tile, layer, chunk, template or object, in either of Tiled's syntaxes. The two give plain
/// values the same names, and differ only in what the other virtual functions hide, so one set of readers
/// serves both. Asking for what is missing or malformed throws a Refusal that names the place.
class Element
{
public:
    enum class Part { Tilesets, Layers, Chunks, Objects, AnimationFrames, CollisionShapes };
    using Visit = std::function<void(const Element &)>;
    using VisitTile = std::function<void(int id, const Element &)>;

    explicit Element(SourceFile source) : m_source(std::move(source)) {}
    virtual ~Element() = default;
    Q_DISABLE_COPY_MOVE(Element)

    /// The root of a "map", "tileset" or "template" file.
    static std::unique_ptr<const Element> open(const QString &path, const char *kind, Sources &sources);

    const QString &file() const { return m_source.path; }

    virtual bool has(const char *key) const = 0;
    virtual QString text(const char *key, const QString &fallback) const = 0;
    virtual bool flag(const char *key, bool fallback) const = 0;
    /// Within the limit for coordinates.
    double number(const char *key, double fallback) const;
    /// A whole number from `least` up to the limit for coordinates. Without a fallback it is required.
    int integer(const char *key, int least, std::optional<int> fallback = {}) const;
    quint32 gid(const char *key) const;
    /// The index of the value among `names`. If there is none, 0.
    int choice(const char *key, std::initializer_list<const char *> names) const;
    /// The same, but an unknown value is only a warning, and gives 0 too.
    int choiceOrFirst(const char *key, std::initializer_list<const char *> names) const;
    /// Not valid if there is none, or, with a warning, if it is malformed.
    QColor color(const char *key) const;
    QColor parseColor(const QString &text) const;
    /// Tiled 1.9 alone wrote it as "class".
    QString type() const { return text("type", text("class", {})); }

    virtual void forEach(Part part, const Visit &visit) const = 0;
    /// A tileset's tiles. Old files may describe one in two parts.
    virtual void forEachTile(const VisitTile &visit) const = 0;
    virtual MapLayer::Kind layerKind() const = 0;
    virtual QVariantMap properties() const = 0;
    virtual ImageReference image() const = 0;
    virtual QPointF tileOffset() const = 0;
    virtual std::optional<Outline> outline() const = 0;
    /// Whether a tile layer or a chunk lists any ids itself.
    virtual bool hasGids() const = 0;
    /// Those ids, which must be `count` many.
    virtual std::vector<quint32> gids(qsizetype count) const = 0;

    virtual QString place() const = 0;
    [[noreturn]] void refuse(const QString &cause) const;
    /// Notes a fault that the load gets past, and returns it with its file and place.
    Error warn(const Error &fault) const { return m_source.warnings->add(file(), *this, fault); }

protected:
    const SourceFile &source() const { return m_source; }
    virtual double anyNumber(const char *key) const = 0;
    [[noreturn]] virtual void expected(const char *key, const QString &what) const = 0;

private:
    SourceFile m_source;
};

std::unique_ptr<const Element> openXml(const QString &path, const char *kind, Sources &sources);
std::unique_ptr<const Element> openJson(const QString &path, const char *kind, Sources &sources);

} // namespace waggle::detail::tiled
