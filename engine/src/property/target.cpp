#include "property/target.h"

#include "property/object_path.h"
#include "property/path_link.h"

#include <waggle/property/animatable.h>

#include <QMetaClassInfo>
#include <QRegularExpression>

#include <cstring>

namespace waggle {
namespace detail {
namespace {

class ObjectTarget;

/// Never freed, because a tween in a static object may outlive any table.
QHash<const QObject *, ObjectTarget *> &objectTargets()
{
    thread_local auto *targets = new QHash<const QObject *, ObjectTarget *>;
    return *targets;
}

class ObjectTarget final : public Target
{
public:
    explicit ObjectTarget(QObject *object) : m_object(object), m_address(object) {}
    ~ObjectTarget() override
    {
        // A new object at the same address may have taken the entry.
        const auto entry = objectTargets().constFind(m_address);
        if (entry != objectTargets().cend() && *entry == this)
            objectTargets().erase(entry);
    }

    bool alive() const override { return !m_object.isNull(); }
    QObject *object() const override { return m_object; }
    Channel resolve(const Key &key, QString &why) override { return resolvePath(m_object, key, why); }

private:
    QPointer<QObject> m_object;
    const QObject *m_address;
};

/// Returns the type's name as its user writes it: the QML name, or else the class name without decoration.
QString typeNameOf(const QMetaObject *type)
{
    for (; type->superClass(); type = type->superClass()) {
        const int info = type->indexOfClassInfo("QML.Element");
        const QLatin1String element(info >= type->classInfoOffset() ? type->classInfo(info).value() : "auto");
        if (element == QLatin1String("auto") && !std::strstr(type->className(), "_QML_"))
            break;
        if (element != QLatin1String("auto") && element != QLatin1String("anonymous"))
            return element;
    }
    static const QRegularExpression decoration("^(.*::)?(QQuick)?|_QMLTYPE_\\d+.*$");
    return QString::fromLatin1(type->className()).remove(decoration);
}

} // namespace

Animatable::Animatable(Target *target, QObject *parent) : QObject(parent), d(target) {}

Target::Target() = default;
Target::~Target() = default;

Ref<Target> Target::of(QObject *object)
{
    if (!object)
        return {};
    if (const auto *animatable = qobject_cast<Animatable *>(object))
        return dataOf(*animatable);
    ObjectTarget *&entry = objectTargets()[object];
    if (!entry || !entry->alive())
        entry = new ObjectTarget(object);
    return entry;
}

QString Target::describe() const
{
    const QObject *subject = object();
    if (!subject)
        return "a deleted object";
    const QString type = typeNameOf(subject->metaObject());
    return subject->objectName().isEmpty() ? type : QString("%1 \"%2\"").arg(type, subject->objectName());
}

std::optional<double> Target::peek(const char *name) const
{
    const std::optional<Quantity> value =
        object() ? Quantity::fromVariant(object()->property(name)) : std::nullopt;
    return value && value->kind == Quantity::Kind::Number ? std::optional(value->parts[0]) : std::nullopt;
}

QPointF Target::centre() const
{
    const auto middle = [this](const char *world, const char *local, const char *extent) {
        const std::optional<double> corner = peek(world);
        return (corner ? *corner : peek(local).value_or(0)) + peek(extent).value_or(0) / 2;
    };
    return {middle("worldX", "x", "width"), middle("worldY", "y", "height")};
}

Channel Target::open(const Key &key, Topic topic, Location where)
{
    QString why;
    Channel channel = topic == Topic::Clip ? resolveTrack(key, why) : resolve(key, why);
    if (!channel && alive())
        warn(topic, where, describe() + ": " + why);
    else if (channel && topic == Topic::Clip && !why.isEmpty())
        hint(topic, where, key.name(), why);

    Accessor *accessor = channel.accessor();
    if (topic == Topic::Tween && accessor && dataOf(key)->name.contains('.')) {
        if (const std::optional<PropertyName> leaf = accessor->leaf(); leaf && leaf->target)
            accessor->link = PathLink::make({&identity(), key}, *leaf);
    }
    return channel;
}

Target::Extras &Target::ensureExtras()
{
    if (!m_extras)
        m_extras = std::make_unique<Extras>();
    return *m_extras;
}

void Target::saveBinding(const Key &key, const Channel &channel)
{
    const QUntypedBindable bindable = channel.bindable();
    if (!bindable.isBindable() || !bindable.hasBinding()) // Qt warns if the second is asked of any other.
        return;
    auto &bindings = ensureExtras().savedBindings;
    std::erase_if(bindings, [&](const auto &saved) { return saved.first == key; });
    bindings.emplace_back(key, bindable.binding());
}

void Target::restoreBinding(const Key &key, const Channel &channel)
{
    if (!m_extras)
        return;
    auto &bindings = m_extras->savedBindings;
    const auto saved =
        std::find_if(bindings.begin(), bindings.end(), [&](const auto &b) { return b.first == key; });
    if (saved == bindings.end())
        return;
    const QUntypedPropertyBinding binding = saved->second;
    bindings.erase(saved);
    if (QUntypedBindable bindable = channel.bindable(); bindable.isBindable())
        bindable.setBinding(binding);
}

} // namespace detail

void Targets::append(QObject *object)
{
    m_targets.append(detail::Target::of(object));
}

} // namespace waggle
