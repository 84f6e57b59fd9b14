#include "script/script_target.h"

#include "property/object_path.h"
#include "property/parts.h"
#include "script/convert.h"

#include <QQmlContext>
#include <QQmlProperty>
#include <QQuickItem>

namespace waggle::qml {
namespace {

using detail::Channel;

/// A property of a plain script object.
class ScriptAccessor final : public detail::Accessor
{
public:
    ScriptAccessor(Ref<Kept> object, QString name) : m_object(std::move(object)), m_name(std::move(name)) {}

    Quantity read() const override
    {
        const QJSValue value = m_object->value().property(m_name);
        if (value.isNumber())
            return value.toNumber();
        const std::optional<Quantity> quantity =
            value.isString() ? detail::parseQuantity(value.toString()) : toQuantity(value);
        // What is not a number reads as 0, and that goes for "12" too.
        return quantity && quantity->kind != Quantity::Kind::Number ? *quantity : Quantity();
    }
    void write(const Quantity &value) override
    {
        if (value.kind == Quantity::Kind::Number)
            m_object->value().setProperty(m_name, value.parts[0]);
        else
            set(value.toVariant());
    }
    QVariant get() const override
    {
        return m_object->value().property(m_name).toVariant(QJSValue::RetainJSObjects);
    }
    void set(const QVariant &value) override
    {
        if (QQmlEngine *js = m_object->vault().bridge().js())
            m_object->value().setProperty(m_name, js->toScriptValue(value));
    }
    std::optional<detail::PropertyName> leaf() const override
    {
        const QJSValue object = m_object->value();
        if (!object.isObject())
            return std::nullopt;
        return detail::PropertyName{m_object->vault().bridge().identityOf(object), m_name};
    }

private:
    Ref<Kept> m_object;
    QString m_name;
};

class QmlPropertyAccessor final : public detail::Accessor
{
public:
    explicit QmlPropertyAccessor(const QQmlProperty &property) : m_property(property) {}

    QVariant get() const override { return m_property.read(); }
    void set(const QVariant &value) override
    {
        if (m_property.propertyMetaType() != QMetaType::fromType<QJSValue>())
            m_property.write(value);
        else if (QQmlEngine *js = m_property.object() ? Bridge::of(m_property.object())->js() : nullptr)
            m_property.write(QVariant::fromValue(js->toScriptValue(value)));
    }
    void write(const Quantity &value) override
    {
        set(m_property.propertyType() == QMetaType::Int ? QVariant(value.to<int>()) : value.toVariant());
    }
    std::optional<detail::PropertyName> leaf() const override
    {
        return detail::PropertyName{detail::Target::of(m_property.object()), m_property.name()};
    }

private:
    QQmlProperty m_property;
};

Channel scriptChannel(QJSValue object, const QString &path, Vault &vault, QString &why)
{
    const QStringList names = path.split('.');
    for (qsizetype i = 0; i + 1 < names.size(); ++i) {
        object = object.property(names[i]);
        if (QObject *next = toObject(object); next || object.isQObject())
            return detail::resolvePath(next, names.mid(i + 1).join('.'), why);
        if (!object.isObject()) {
            why = QString("the path \"%1\" breaks off at \"%2\"").arg(path, names[i]);
            return {};
        }
    }
    return new ScriptAccessor(vault.keep(object), names.last());
}

class ScriptTarget final : public detail::Target
{
public:
    ScriptTarget(const QJSValue &object, Vault &vault)
        : m_object(vault.keep(object)), m_identity(vault.bridge().identityOf(object))
    {}

    bool alive() const override
    {
        const QJSValue object = m_object->value();
        return object.isObject() && !object.property(QStringLiteral("destroyed")).strictlyEquals(true);
    }
    Target &identity() override { return *m_identity; }
    QObject *object() const override { return nullptr; }
    QString describe() const override { return m_identity->describe(); }
    Channel resolve(const Key &key, QString &why) override
    {
        return scriptChannel(m_object->value(), key.name(), m_object->vault(), why);
    }
    std::optional<double> peek(const char *name) const override
    {
        const QJSValue value = m_object->value().property(name);
        return value.isNumber() ? std::optional(value.toNumber()) : std::nullopt;
    }

private:
    Ref<Kept> m_object;
    Ref<Target> m_identity;
};

Channel resolveScriptPath(QObject *object, const QString &path)
{
    if (const QQmlProperty property(object, path, qmlContext(object)); property.isWritable())
        return new QmlPropertyAccessor(property);
    const Ref<Vault> vault = new Vault(Bridge::of(object));
    const QJSValue first = vault->bridge().wrap(object).property(path.section('.', 0, 0));
    QString why;
    return isPlainObject(first) ? scriptChannel(first, path.section('.', 1), *vault, why) : Channel();
}

} // namespace

Ref<detail::Target> toTarget(const QJSValue &value, Vault &vault, Location where)
{
    if (QObject *object = toObject(value)) {
        vault.pages.note(object);
        return detail::Target::of(object);
    }
    // A wrapper whose QObject is gone is still an object, but must count as dead.
    if (value.isQObject()) {
        QObject gone;
        return detail::Target::of(&gone);
    }
    if (value.isObject())
        return new ScriptTarget(value, vault);
    if (!value.isNull() && !value.isUndefined())
        detail::warn(Topic::Script, where, "a target must be an object, not " + value.toString());
    return {};
}

Targets toTargets(const QJSValue &value, Vault &vault, Location where)
{
    if (!isList(value))
        return detail::TargetList::make({toTarget(value, vault, where)}, false);
    detail::TargetList::List list;
    for (const QJSValue &item : itemsOf(value))
        list.append(toTarget(item, vault, where));
    return detail::TargetList::make(std::move(list), true);
}

void registerScriptPaths()
{
    static constexpr detail::QmlTree tree{
        .childItems =
            [](const QObject &object) {
                const auto *item = qobject_cast<const QQuickItem *>(&object);
                const QList<QQuickItem *> items = item ? item->childItems() : QList<QQuickItem *>();
                return QObjectList(items.begin(), items.end());
            },
        .id =
            [](const QObject &object) {
                const QQmlContext *context = qmlContext(&object);
                return context && context->isValid() ? context->nameForObject(&object) : QString();
            }};
    detail::setScriptPathResolver(resolveScriptPath);
    detail::setQmlTree(&tree);
}

} // namespace waggle::qml
