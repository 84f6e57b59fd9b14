#pragma once

#include "script/vault.h"

#include <waggle/property/ease.h>
#include <waggle/time/time.h>
#include <waggle/tween/timeline.h>

namespace waggle::qml {

inline bool isMissing(const QJSValue &value)
{
    return value.isUndefined() || value.isNull();
}
/// The QObject that a value stands for, also a singleton or an attached object. Null for anything else.
QObject *toObject(const QJSValue &value);
/// A colour, a point, a list and the like may come as a live reference to the property that they were read
/// from. This gives a copy of those, and anything else as it is.
QJSValue detached(const QJSValue &value, const Bridge &bridge);
/// Not a QObject, a function, a list, or one of QML's value types.
bool isPlainObject(const QJSValue &value);
/// An array, or one of QML's sequences, such as `children`.
bool isList(const QJSValue &value);
QJSValueList itemsOf(const QJSValue &list);
/// One name, or a list of them.
QStringList toNames(const QJSValue &value);
QList<Key> toKeys(const QJSValue &value);

/// A number, one of QML's points, sizes, rectangles and colours, or an object with their fields.
std::optional<Quantity> toQuantity(const QJSValue &value);
/// From one rectangle, or from four numbers. NaN where something is missing.
QRectF toRect(const QJSValue &x, const QJSValue &y, const QJSValue &width, const QJSValue &height);
QPointF toPoint(const QJSValue &x, const QJSValue &y);
/// Seconds, or a string with its unit. NaN for anything else.
WAGGLE_QML_EXPORT Seconds toSeconds(const QJSValue &value);
/// The same, with a warning for anything else.
Seconds toSecondsOrWarn(const QJSValue &value);
/// toSeconds(), for how long something lasts. A number that looks like milliseconds gets a hint.
Seconds toLength(const QJSValue &value, Location where);
/// A number of seconds as both parts, or the `dt` and `unscaledDt` of an object.
FrameTime toFrameTime(const QJSValue &value);
/// A number of seconds, or a text.
At toAt(const QJSValue &value);
/// A name, a function, or one of Qt Quick's `Easing` values.
WAGGLE_QML_EXPORT Ease toEase(const QJSValue &value, Vault &vault, Location where);

/// What an array among the values is. A `set` writes it as it is.
enum class Arrays { AreKeyframes, AreValues };
/// `{ x: 200, color: "red" }`. A function among the values is given its member of `targets`.
Properties toProperties(const QJSValue &object, const QJSValue &targets, Vault &vault, Location where,
                        Arrays arrays = Arrays::AreKeyframes);
/// The same for one key and its value.
Properties toProperty(const QString &key, const QJSValue &value, Vault &vault, Location where);

/// Copies a script's definition into a Spec. `foreign` converts the members that must not be copied, by their
/// key, and returns nothing for the rest. Throws a Refusal for an object that contains itself.
using ForeignValue = std::function<QVariant(const QString &key, const QJSValue &value)>;
detail::Spec toSpec(const QJSValue &value, const ForeignValue &foreign = {});

} // namespace waggle::qml
