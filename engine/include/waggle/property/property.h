#pragma once

#include <waggle/core/ref.h>
#include <waggle/property/accessors.h>

#include <QPointer>
#include <QVarLengthArray>

#include <functional>
#ifndef Q_MOC_RUN // moc 6.4 cannot parse it.
#include <ranges>
#endif
#include <variant>
#include <vector>

namespace waggle {

class Value;

namespace detail {
class KeyData;
class Target;
struct TargetList;

template <class T>
inline constexpr bool isKeyframe = std::is_convertible_v<T, Quantity> || std::is_convertible_v<T, QString>;

/// Whether a Value can be made of it.
template <class T>
constexpr bool isValue()
{
    const bool isPlain = isKeyframe<T> || std::is_convertible_v<T, const char *>;
    const bool isAny = isOneOf<T, QVariant, bool>;
    const bool isFunction = std::is_invocable_v<T, QObject *, int>;
    const bool converts = requires(T other)
    {
        other.operator Value();
    };
    return isPlain || isAny || isFunction || converts || std::is_base_of_v<Value, T>;
}
} // namespace detail

/// Names what is animated: a property's path, such as `"x"` or `"border.width"`, or typed C++ accessors.
/// Tweens overwrite each other when their keys are the same path, or the same setter or member.
class WAGGLE_EXPORT Key
{
public:
    Key(const char *path);
    Key(const QString &path);

    /// `Key(&Gauge::value, &Gauge::setValue)`. Of an overloaded setter it takes the one with one parameter.
    template <class Getter, class Object, class R, class T>
    Key(Getter getter, R (Object::*setter)(T)) : Key(QString(), std::move(getter), setter)
    {}
    /// Lambdas, which take the target first or leave it out.
    template <class Getter, class Setter>
    requires(detail::areAccessors<Getter, Setter>()) Key(Getter getter, Setter setter)
        : Key(QString(), std::move(getter), std::move(setter))
    {}
    /// The same, with a name for warnings and the inspector.
    template <class Getter, class Setter>
    requires(detail::areAccessors<Getter, Setter>()) Key(const QString &name, Getter getter, Setter setter)
    {
        setAccessors(detail::accessorsOf(std::move(getter), std::move(setter)), name);
    }

    /// `Key(&Gauge::level)`. A write to it repaints a widget.
    template <class Object, class T>
    requires std::is_object_v<T> Key(T Object::*member) { setAccessors(detail::accessorsOf(member), {}); }

    /// The path; for accessors without a name, the class and a number.
    QString name() const;

private:
    friend struct detail::Access;
    void setAccessors(detail::Accessors accessors, const QString &name);

    detail::Ref<detail::KeyData, detail::SharedByThreads> d;
};

/// Where a property goes to, or comes from.
class Value
{
public:
    /// Gives each of several targets its own value, when that target's tween begins.
    using Function = std::function<Value(QObject *target, int index)>;

    Value() = default;
    /// A number, point, size, rectangle, colour, vector or quaternion.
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
    /// For any other type, one error in place of a list of these constructors.
    template <class T>
    requires(!detail::isValue<T>()) Value(const T &) { WAGGLE_CHECK_ANIMATABLE(detail::isValue<T>()); }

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
    template <class T>
    Targets(const QPointer<T> &object) : Targets(object.data())
    {}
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
