#include "property/object_path.h"

#include "property/target.h"

#include <QMetaProperty>
#include <QQuaternion>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <atomic>

namespace waggle::detail {
namespace {

std::atomic<PathResolver> scriptPathResolver = nullptr;

/// A meta-property of any type, through QVariant.
class VariantAccessor : public Accessor
{
public:
    VariantAccessor(QObject *object, int index) : m_object(object), m_index(index) {}

    QVariant get() const override { return m_object ? property().read(m_object) : QVariant(); }
    void set(const QVariant &value) override
    {
        if (m_object)
            property().write(m_object, value);
    }
    QUntypedBindable bindable() const override
    {
        return m_object && property().isBindable() ? property().bindable(m_object) : QUntypedBindable();
    }
    std::optional<PropertyName> leaf() const override
    {
        return PropertyName{Target::of(m_object), m_object ? property().name() : ""};
    }

protected:
    QMetaProperty property() const { return m_object->metaObject()->property(m_index); }

    QPointer<QObject> m_object;
    int m_index;
};

/// A meta-property of a known type, with no QVariant in between.
template <class T>
class MetaAccessor final : public VariantAccessor
{
public:
    MetaAccessor(QObject *object, int index) : VariantAccessor(object, index) { takes = Takes::OneKind; }

    Quantity read() const override
    {
        T value{};
        call(QMetaObject::ReadProperty, value);
        return value;
    }
    void write(const Quantity &quantity) override
    {
        T value = quantity.to<T>();
        call(QMetaObject::WriteProperty, value);
    }
    void writeNumber(double number) override
    {
        if constexpr (std::is_same_v<T, double>)
            call(QMetaObject::WriteProperty, number);
        else
            write(number);
    }

private:
    void call(QMetaObject::Call what, T &value) const
    {
        // QML's meta-objects look at all four slots.
        int status = -1;
        int flags = 0;
        void *arguments[] = {&value, nullptr, &status, &flags};
        if (QObject *object = m_object)
            QMetaObject::metacall(object, what, m_index, arguments);
    }
};

class DynamicAccessor final : public Accessor
{
public:
    DynamicAccessor(QObject *object, QByteArray name) : m_object(object), m_name(std::move(name)) {}

    QVariant get() const override { return m_object ? m_object->property(m_name) : QVariant(); }
    void set(const QVariant &value) override
    {
        if (m_object)
            m_object->setProperty(m_name, value);
    }
    std::optional<PropertyName> leaf() const override
    {
        return PropertyName{Target::of(m_object), m_name.constData()};
    }

private:
    QPointer<QObject> m_object;
    QByteArray m_name;
};

/// QWidget::update(). The engine does not link Qt Widgets, so it calls that as a slot.
QMetaMethod updateSlotOf(const QObject &widget)
{
    const QMetaObject *type = widget.metaObject();
    while (type && qstrcmp(type->className(), "QWidget") != 0)
        type = type->superClass();
    return type ? type->method(type->indexOfSlot("update()")) : QMetaMethod();
}

class TypedAccessor final : public Accessor
{
public:
    TypedAccessor(QObject *object, Key key) : m_object(object), m_key(std::move(key))
    {
        takes = Takes::OneKind;
        if (dataOf(m_key)->accessors.isDataMember && object->isWidgetType())
            m_update = updateSlotOf(*object);
    }

    Quantity read() const override
    {
        Quantity value;
        if (m_object)
            callOut({}, [&] { value = dataOf(m_key)->accessors.read(m_object); });
        return value;
    }
    void write(const Quantity &value) override
    {
        if (m_object)
            callOut({}, dataOf(m_key)->accessors.write, m_object.data(), value);
        if (m_update.enclosingMetaObject() && m_object)
            m_update.invoke(m_object, Qt::DirectConnection);
    }
    QVariant get() const override { return read().toVariant(); }
    void set(const QVariant &) override {} // Channel sends every quantity to write().

private:
    QPointer<QObject> m_object;
    Key m_key;
    QMetaMethod m_update; ///< For a widget's data member.
};

/// One number of a quantity that has several.
class PartAccessor final : public Accessor
{
public:
    PartAccessor(Channel whole, int part, QByteArray name)
        : m_whole(std::move(whole)), m_part(part), m_name(std::move(name))
    {
        takes = Takes::OneKind;
    }

    Quantity read() const override { return m_whole.read().parts[m_part]; }
    void write(const Quantity &value) override
    {
        Quantity whole = m_whole.read();
        whole.parts[m_part] = value.parts[0];
        m_whole.write(whole);
    }
    QVariant get() const override { return read().toVariant(); }
    void set(const QVariant &) override {} // Channel sends every quantity to write().
    std::optional<PropertyName> leaf() const override
    {
        std::optional<PropertyName> name = m_whole.accessor() ? m_whole.accessor()->leaf() : std::nullopt;
        if (name)
            name->key = name->key.name() + '.' + QString::fromUtf8(m_name);
        return name;
    }

private:
    Channel m_whole;
    int m_part;
    QByteArray m_name;
};

template <class... Types>
Accessor *typedAccessor(QObject *object, int index, QMetaType type)
{
    Accessor *accessor = nullptr;
    (void)((type == QMetaType::fromType<Types>() && (accessor = new MetaAccessor<Types>(object, index)))
           || ...);
    return accessor;
}

Channel metaChannel(QObject *object, const QMetaProperty &property)
{
    const int index = property.propertyIndex();
    const QMetaType type = property.metaType();
    Accessor *accessor =
        typedAccessor<double, int, float, QColor, QPointF, QPoint, QSizeF, QSize, QRectF, QRect, uint, qint64,
                      quint64, QVector2D, QVector3D, QVector4D, QQuaternion>(object, index, type);
    if (!accessor) {
        accessor = new VariantAccessor(object, index);
        if (type != QMetaType::fromType<QVariant>())
            accessor->takes = Accessor::Takes::NoQuantity;
    }
    return accessor;
}

Channel partChannel(const Channel &whole, const QByteArray &name)
{
    static const QByteArrayList parts[] = {{},
                                           {"x", "y"},
                                           {"width", "height"},
                                           {"x", "y", "width", "height"},
                                           {"r", "g", "b", "a"},
                                           {"x", "y"},
                                           {"x", "y", "z"},
                                           {"x", "y", "z", "w"},
                                           {"scalar", "x", "y", "z"}};
    const qsizetype part = whole ? parts[int(whole.read().kind)].indexOf(name) : -1;
    return part < 0 ? Channel() : Channel(new PartAccessor(whole, int(part), name));
}

QMetaProperty findProperty(const QObject *object, const QByteArray &name)
{
    const QMetaObject *type = object->metaObject();
    return type->property(type->indexOfProperty(name));
}

QString noSuchProperty(const QObject *object, const QByteArray &name)
{
    static const QByteArrayList options{"duration", "ease", "delay",     "stagger",
                                        "repeat",   "yoyo", "onComplete"};
    if (options.contains(name))
        return unknownName("property", name, {})
               + "; options go in an argument of their own, after the values";
    if (object->isWidgetType() && (name == "opacity" || name == "scale" || name == "rotation"))
        return unknownName("property", name, {}) + "; waggle::fx(widget) has it";
    QStringList names;
    for (int i = 0; i < object->metaObject()->propertyCount(); ++i)
        names.append(object->metaObject()->property(i).name());
    return unknownName("property", name, names);
}

Channel leafChannel(QObject *object, const QByteArray &name, QString &why)
{
    const QMetaProperty property = findProperty(object, name);
    if (property.isWritable()) {
        // Only a script engine can turn a value into a QJSValue.
        const PathResolver resolver =
            qstrcmp(property.typeName(), "QJSValue") == 0 ? scriptPathResolver.load() : nullptr;
        const Channel scripted = resolver ? resolver(object, QString::fromUtf8(name)) : Channel();
        return scripted ? scripted : metaChannel(object, property);
    }
    if (!property.isValid()) {
        if (object->dynamicPropertyNames().contains(name))
            return new DynamicAccessor(object, name);
        why = noSuchProperty(object, name);
        return {};
    }
    // A QWidget's x, y, width and height are read-only, but its pos and size are not.
    for (const char *whole : {"pos", "size"}) {
        const QMetaProperty composite = findProperty(object, whole);
        if (Channel part =
                composite.isWritable() ? partChannel(metaChannel(object, composite), name) : Channel())
            return part;
    }
    why = QString("property \"%1\" is read-only").arg(name);
    return {};
}

Channel pathChannel(QObject *object, QByteArray path, QString &why)
{
    for (qsizetype dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.')) {
        const QByteArray head = path.left(dot);
        const QByteArray rest = path.mid(dot + 1);
        const QVariant value = object->property(head);
        if (auto *next = value.value<QObject *>()) {
            object = next;
            path = rest;
            continue;
        }
        if (Channel part =
                Quantity::fromVariant(value) ? partChannel(leafChannel(object, head, why), rest) : Channel())
            return part;
        const PathResolver resolver = scriptPathResolver;
        if (Channel scripted = resolver ? resolver(object, QString::fromUtf8(path)) : Channel())
            return scripted;
        why = value.isValid() ? QString("property \"%1\" has no \"%2\" that can be written").arg(head, rest)
                              : noSuchProperty(object, head);
        return {};
    }
    return leafChannel(object, path, why);
}

} // namespace

Channel resolvePath(QObject *object, const Key &key, QString &why)
{
    const KeyData &data = *dataOf(key);
    if (!object)
        return {};
    if (data.isPath())
        return pathChannel(object, data.identity, why);
    if (data.accessors.fits(object))
        return new TypedAccessor(object, key);
    why = QString("it is not a %1, which its key belongs to").arg(data.className());
    return {};
}

void setScriptPathResolver(PathResolver resolver)
{
    scriptPathResolver = resolver;
}

} // namespace waggle::detail
