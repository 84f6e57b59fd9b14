#pragma once

// How typed getters, setters and functions become ones that take a Quantity. Nothing here is public.

#include <waggle/property/quantity.h>

#include <QObject>

#include <functional>
#include <tuple>

#ifndef Q_MOC_RUN // moc 6.4 cannot parse it.

/// Fails with one error. The code that needs the condition must stand under an `if constexpr`.
#define WAGGLE_CHECK_ANIMATABLE(condition)                                                                   \
    static_assert(condition, "Waggle animates only numbers, points, sizes, rectangles, colours, vectors "    \
                             "and quaternions")

namespace waggle::detail {

template <class R, class... Args>
std::tuple<Args...> parametersOfFunction(const std::function<R(Args...)> &);

/// The parameters of a callable, as a tuple. Those of a member begin with its object.
template <class F>
auto parametersOf(F function) -> decltype(parametersOfFunction(std::function(function)));
template <class R, class Object, class... Args>
std::tuple<Object *, Args...> parametersOf(R (Object::*)(Args...));
template <class R, class Object, class... Args>
std::tuple<Object *, Args...> parametersOf(R (Object::*)(Args...) const);
template <class T, class Object>
requires std::is_object_v<T> std::tuple<Object *> parametersOf(T Object::*);

/// False for a generic lambda, and for what cannot be called.
template <class F>
inline constexpr bool hasParameterList = requires(F function)
{
    detail::parametersOf(function);
};

template <class F>
constexpr size_t parameterCount()
{
    if constexpr (hasParameterList<F>)
        return std::tuple_size_v<decltype(detail::parametersOf(std::declval<F>()))>;
    else
        return 0;
}

template <class F, size_t index>
using Parameter =
    std::remove_cvref_t<std::tuple_element_t<index, decltype(detail::parametersOf(std::declval<F>()))>>;

/// The type of the value that `F` takes last. If that cannot be animated, as with `auto`, it is `Otherwise`.
template <class F, class Otherwise>
constexpr auto valueTypeOf()
{
    if constexpr (parameterCount<F>() == 0) {
        return std::type_identity<Otherwise>();
    } else {
        using Last = Parameter<F, parameterCount<F>() - 1>;
        return std::type_identity<std::conditional_t<isAnimatable<Last>(), Last, Otherwise>>();
    }
}

/// The class that `F` takes first, if it has `count` parameters, and else `Otherwise`.
template <class F, size_t count, class Otherwise>
constexpr auto objectTypeOf()
{
    if constexpr (parameterCount<F>() == count)
        return std::type_identity<std::remove_const_t<std::remove_pointer_t<Parameter<F, 0>>>>();
    else
        return std::type_identity<Otherwise>();
}

/// A text that contains the name of the class, and is the same in every library.
template <class Object>
const char *classSignature()
{
    return Q_FUNC_INFO;
}

template <class Object>
bool isInstance(QObject *object)
{
    // A class without a Q_OBJECT of its own has the meta-object of its base, or none.
    if constexpr (requires {
                      requires std::is_same_v<decltype(&Object::metaObject),
                                              const QMetaObject *(Object::*)() const>;
                  })
        return Object::staticMetaObject.cast(object) != nullptr;
    else
        return dynamic_cast<Object *>(object) != nullptr;
}

template <class Object, class F, class... Args>
constexpr bool isCallableOn()
{
    // A generic lambda may fail to compile when it is asked about a second form.
    if constexpr (std::is_invocable_v<F &, Object *, Args...>)
        return true;
    else
        return std::is_invocable_v<F &, Object &, Args...> || std::is_invocable_v<F &, Args...>;
}

/// Gives the function its object as a pointer, as a reference, or not at all.
template <class Object, class F, class... Args>
decltype(auto) callOn(QObject *target, F &function, Args &&...args)
{
    Object *object = nullptr;
    if constexpr (std::is_base_of_v<QObject, Object>)
        object = static_cast<Object *>(target);
    else
        object = dynamic_cast<Object *>(target);

    if constexpr (std::is_invocable_v<F &, Object *, Args...>)
        return std::invoke(function, object, std::forward<Args>(args)...);
    else if constexpr (std::is_invocable_v<F &, Object &, Args...>)
        return std::invoke(function, *object, std::forward<Args>(args)...);
    else
        return std::invoke(function, std::forward<Args>(args)...);
}

/// What a typed Key is made of.
struct Accessors {
    QByteArray identity{}; ///< Within its class. Empty: the key is the same only as its copies.
    const char *classSignature = nullptr;
    bool (*fits)(QObject *) = nullptr;
    std::function<Quantity(QObject *)> read{};
    std::function<void(QObject *, const Quantity &)> write{};
    bool isDataMember = false;
};

template <class Pointer>
QByteArray bytesOf(Pointer pointer)
{
    return {reinterpret_cast<const char *>(&pointer), sizeof pointer};
}

template <class Getter, class Setter>
QByteArray identityOf(const Setter &setter)
{
    if constexpr (std::is_member_pointer_v<Setter> || std::is_pointer_v<Setter>) {
        return bytesOf(setter);
    } else if constexpr (std::is_empty_v<Getter> || std::is_member_pointer_v<Getter>) {
        static char oneForEachPairOfTypes = 0;
        return std::is_empty_v<Setter> ? bytesOf(&oneForEachPairOfTypes) : QByteArray();
    } else {
        return {};
    }
}

/// False for a data member and its goal, which also come as a pair in braces.
template <class Getter, class Setter>
constexpr bool areAccessors()
{
    const bool isGoal = std::is_convertible_v<Setter, Quantity> || std::is_convertible_v<Setter, QString>;
    return std::is_member_function_pointer_v<Setter> || (hasParameterList<Getter> && !isGoal);
}

template <class Getter, class Setter>
Accessors accessorsOf(Getter getter, Setter setter)
{
    // The two may belong to different bases of the target.
    using GetterObject = typename decltype(objectTypeOf<Getter, 1, QObject>())::type;
    using Written = typename decltype(objectTypeOf<Setter, 2, GetterObject>())::type;
    using Read = std::conditional_t<isCallableOn<Written, Getter>(), Written, GetterObject>;
    using Object = std::conditional_t<std::is_base_of_v<Written, Read>, Read, Written>;

    constexpr bool readable = isCallableOn<Read, Getter>();
    static_assert(readable, "A Waggle key's getter must take its object, or nothing");
    if constexpr (readable) {
        using Result = std::remove_cvref_t<decltype(callOn<Read>(nullptr, getter))>;
        using T = typename decltype(valueTypeOf<Setter, Result>())::type;
        constexpr bool animatable = isAnimatable<T>() && std::is_constructible_v<Quantity, Result>;
        constexpr bool writable = !animatable || isCallableOn<Written, Setter, T>();
        WAGGLE_CHECK_ANIMATABLE(animatable);
        static_assert(writable,
                      "A Waggle key's setter must take its object and the value, or the value alone");
        if constexpr (animatable && writable) {
            return {
                identityOf<Getter>(setter), classSignature<Object>(),
                [](QObject *o) { return isInstance<Written>(o) && isInstance<Read>(o); },
                [getter](QObject *o) mutable { return Quantity(callOn<Read>(o, getter)); },
                [setter](QObject *o, const Quantity &q) mutable { callOn<Written>(o, setter, q.to<T>()); }};
        }
    }
    return {};
}

template <class Object, class T>
Accessors accessorsOf(T Object::*member)
{
    WAGGLE_CHECK_ANIMATABLE(isAnimatable<T>());
    if constexpr (isAnimatable<T>()) {
        return {bytesOf(member),
                classSignature<Object>(),
                isInstance<Object>,
                [member](QObject *o) { return Quantity(callOn<Object>(o, member)); },
                [member](QObject *o, const Quantity &q) { callOn<Object>(o, member) = q.to<T>(); },
                true};
    }
    return {};
}

/// What Engine::animate() is given.
struct FunctionAndEnds {
    std::function<void(const Quantity &)> function;
    Quantity from, to;
};

template <class From, class To, class F>
FunctionAndEnds functionAndEnds(const From &from, const To &to, F function)
{
    using Given = std::conditional_t<std::is_arithmetic_v<From>, double, From>;
    using T = typename decltype(valueTypeOf<F, Given>())::type;
    constexpr bool fits =
        !isAnimatable<T>() || (std::is_convertible_v<From, T> && std::is_convertible_v<To, T>);
    WAGGLE_CHECK_ANIMATABLE(isAnimatable<T>());
    static_assert(fits,
                  "The two values that Waggle animates between must convert to what the function takes");
    if constexpr (isAnimatable<T>() && fits) {
        constexpr bool callable = std::is_invocable_v<F &, T>;
        static_assert(callable, "The function that Waggle animates must take one parameter, the value");
        if constexpr (callable) {
            using End = std::conditional_t<std::is_arithmetic_v<T>, double, T>;
            return {[function](const Quantity &q) mutable { function(q.to<T>()); }, static_cast<End>(from),
                    static_cast<End>(to)};
        }
    }
    return {};
}

} // namespace waggle::detail

#endif
