#pragma once

#include <waggle/core/ref.h>
#include <waggle/property/quantity.h>

#include <QVarLengthArray>

#include <functional>
#ifndef Q_MOC_RUN // moc 6.4 cannot parse it.
#include <ranges>
#endif
#include <variant>
#include <vector>

namespace waggle {

namespace detail {
class KeyData;
class Target;
struct TargetList;

template <class T>
inline constexpr bool isKeyframe = std::is_convertible_v<T, Quantity> || std::is_convertible_v<T, QString>;
} // namespace detail

/// Names what is animated: a property's path, such as `"x"` or `"border.width"`, or typed C++ accessors.
/// Tweens overwrite each other when their keys are the same path, or the same setter or member.
class WAGGLE_EXPORT Key
{
public:
    Key(const char *path);
    Key(const QString &path);

    /// `Key(&Gauge::value, &Gauge::setValue)`
    template <class Getter, class Object, class R, class T>
    Key(Getter getter, R (Object::*setter)(T))
        : Key(
            identity(setter), Object::staticMetaObject,
            [getter](QObject *o) { return Quantity(std::invoke(getter, static_cast<Object *>(o))); },
            [setter](QObject *o, const Quantity &q) {
                (static_cast<Object *>(o)->*setter)(q.to<std::remove_cvref_t<T>>());
            })
    {}

    /// `Key(&Gauge::level)`
    template <class Object, class T>
    requires std::is_object_v<T> Key(T Object::*member)
        : Key(
            identity(member), Object::staticMetaObject,
            [member](QObject *o) { return Quantity(static_cast<Object *>(o)->*member); },
            [member](QObject *o, const Quantity &q) { static_cast<Object *>(o)->*member = q.to<T>(); })
    {}

    /// The path; for accessors, the class and a number.
    QString name() const;

private:
    friend struct detail::Access;
    Key(const QByteArray &identity, const QMetaObject &type, std::function<Quantity(QObject *)> read,
        std::function<void(QObject *, const Quantity &)> write);

    template <class Pointer>
    static QByteArray identity(Pointer pointer)
    {
        return {reinterpret_cast<const char *>(&pointer), sizeof pointer};
    }

    detail::Ref<detail::KeyData, detail::SharedByThreads> d;
};

/// Where a property goes to, or comes from.
class Value
{
public:
    /// Gives each of several targets its own value, when that target's tween begins.
    using Function = std::function<Value(QObject *target, int index)>;

    Value() = default;
    /// A number, point, size, rectangle or colour.
    template <std::convertible_to<Quantity> T>
    requires(!std::same_as<T, bool>) Value(const T &quantity) : content(Quantity(quantity)) {}
    /// `"+=30"` or `"-=30"`, counted from the captured value; a colour's name; or a text for Timeline::set().
    Value(const QString &text) : content(text) {}
    Value(const char *text) : content(QString::fromUtf8(text)) {}
    template <std::invocable<QObject *, int> F>
    Value(F function) : content(Function(std::move(function)))
    {}
    /// Keyframes, evenly spaced: `{0, 80, 40}`. The first is the start.
    template <class... Keyframes>
    requires(sizeof...(Keyframes) > 1 && (detail::isKeyframe<Keyframes> && ...))
        Value(const Keyframes &...keyframes)
        : content(QVariant(QVariantList{toVariant(keyframes)...}))
    {}
    /// Anything else, for Timeline::set(). To a tween, a QVariantList is keyframes.
    template <class T>
    requires std::same_as<T, QVariant> || std::same_as<T, bool> Value(const T &any) : content(QVariant(any))
    {}

    std::variant<std::monostate, Quantity, QString, Function, QVariant> content;

private:
    template <class T>
    static QVariant toVariant(const T &keyframe)
    {
        if constexpr (std::convertible_to<T, Quantity> && !std::convertible_to<T, QString>)
            return Quantity(keyframe).toVariant();
        else
            return QString(keyframe);
    }
};

struct Property {
    Key key;
    Value value;
};

/// `{{"x", 200}, {"color", "tomato"}}`
using Properties = std::vector<Property>;

/// One QObject, or a list of them.
class WAGGLE_EXPORT Targets
{
public:
    Targets(QObject *object = nullptr) { append(object); }
    Targets(std::initializer_list<QObject *> objects) : Targets(QList<QObject *>(objects)) {}

    template <std::ranges::range Range>
    requires std::convertible_to<std::ranges::range_value_t<Range>, QObject *> Targets(const Range &objects)
        : m_isList(true)
    {
        for (QObject *object : objects)
            append(object);
    }

private:
    friend struct detail::TargetList;
    void append(QObject *object);

    QVarLengthArray<detail::Ref<detail::Target>, 1> m_targets;
    bool m_isList = false;
};

} // namespace waggle
