#include "scene/node_target.h"

#include "core/access.h"
#include "property/object_path.h"

#include <QMetaProperty>

#include <numbers>

namespace waggle::detail {
namespace {

struct FieldInfo {
    const char *name;
    void (Node2D::*signal)();
};

/// In the order of Node2D::Field.
constexpr FieldInfo fieldInfo[] = {{"x", &Node2D::xChanged},
                                   {"y", &Node2D::yChanged},
                                   {"width", &Node2D::widthChanged},
                                   {"height", &Node2D::heightChanged},
                                   {"angle", &Node2D::angleChanged},
                                   {"scaleX", &Node2D::scaleXChanged},
                                   {"scaleY", &Node2D::scaleYChanged},
                                   {"alpha", &Node2D::alphaChanged},
                                   {"flash", &Node2D::flashChanged},
                                   {"radius", &Node2D::radiusChanged},
                                   {"intensity", &Node2D::intensityChanged}};
static_assert(std::size(fieldInfo) == FieldTarget::fieldCount);

constexpr std::pair<const char *, const char *> trackSynonyms[] = {
    {"scale_x", "scaleX"}, {"scale_y", "scaleY"}, {"rotation", "angle"},
    {"opacity", "alpha"},  {"w", "width"},        {"h", "height"}};

class AttrAccessor final : public Accessor
{
public:
    AttrAccessor(Node2D *node, QString name) : m_node(node), m_name(std::move(name)) {}

    QVariant get() const override { return m_node ? m_node->attr(m_name) : QVariant(); }
    void set(const QVariant &value) override
    {
        if (m_node)
            m_node->setAttr(m_name, value);
    }
    std::optional<PropertyName> leaf() const override
    {
        // In QML `attrs` is a script object, which can be a target itself.
        QString why;
        const Channel scripted = resolvePath(m_node, "attrs." + m_name, why);
        return scripted.accessor() ? scripted.accessor()->leaf() : std::nullopt;
    }

private:
    QPointer<Node2D> m_node;
    QString m_name;
};

/// The name for a track that is one typo from `name`, if there is one. Short names are too often alike.
QString likelyMeant(const Node2D &node, const QString &name)
{
    constexpr int shortest = 5;
    if (name.size() < shortest || node.attr(name).isValid())
        return {};
    QStringList known;
    for (int i = 0; i < node.metaObject()->propertyCount(); ++i) {
        if (const QMetaProperty property = node.metaObject()->property(i); property.isWritable())
            known.append(property.name());
    }
    for (const auto &[synonym, field] : trackSynonyms)
        known.append(synonym);
    const auto found = std::find_if(known.begin(), known.end(),
                                    [&](const QString &other) { return differByOneTypo(name, other); });
    return found == known.end() ? QString() : *found;
}

} // namespace

Channel NodeTarget::resolve(const Key &key, QString &why)
{
    KeyData &data = *dataOf(key);
    if (data.field == KeyData::unknownField) {
        const auto *found = std::find_if(std::begin(fieldInfo), std::end(fieldInfo),
                                         [&](const FieldInfo &info) { return data.identity == info.name; });
        data.field = found == std::end(fieldInfo) ? -1 : int(found - fieldInfo);
    }
    if (const int field = data.field; field >= 0) {
        noteGiven(field);
        return {this, field};
    }
    if (const QLatin1String prefix("attrs."); data.isPath() && data.name.startsWith(prefix))
        return new AttrAccessor(q, data.name.mid(prefix.size()));
    return resolvePath(q, key, why);
}

Channel NodeTarget::resolveTrack(const Key &key, QString &why)
{
    const KeyData &data = *dataOf(key);
    if (!q || !data.isPath() || data.name.contains('.')
        || q->metaObject()->indexOfProperty(data.identity) >= 0)
        return resolve(key, why);
    for (const auto &[synonym, name] : trackSynonyms) {
        if (data.identity == synonym)
            return resolve(name, why);
    }
    if (const QString meant = likelyMeant(*q, data.name); !meant.isEmpty())
        why = QString(R"(the track "%1" goes to the node's attrs; did you mean "%2"?)").arg(data.name, meant);
    return new AttrAccessor(q, data.name);
}

double NodeTarget::fullTurn(const Key &key) const
{
    return dataOf(key)->identity == "angle" ? 2 * std::numbers::pi : 360;
}

void NodeTarget::announceField(int field)
{
    changed(listenedTo & (1U << field) ? fieldInfo[field].signal : nullptr);
}

void NodeTarget::changed(void (Node2D::*signal)())
{
    const Ref<NodeTarget> keep(this);
    flag->raise();
    if (q && signal)
        callOut({}, std::mem_fn(signal), q);
}

} // namespace waggle::detail
