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
/// The QObject that a value stands for, also a singleton or an attached object. Returns null for anything
/// else.
QObject *toObject(const QJSValue &value);
/// A colour, a point, a list and the like may come as a live reference to the property that they were read
/// from. This returns a copy of those, and anything else as it is.
QJSValue detached(const QJSValue &value, const Bridge &bridge);
/// Whether it is an object, but not a QObject, a function, a list, or one of QML's value types.
bool isPlainObject(const QJSValue &value);
/// Whether it is an array, or one of QML's sequences, such as `children`.
bool isList(const QJSValue &value);
QJSValueList itemsOf(const QJSValue &list);
/// Reads one name, or a list of them.
QStringList toNames(const QJSValue &value);
QList<Key> toKeys(const QJSValue &value);

/// Reads a number, one of QML's points, sizes, rectangles and colours, or an object with their fields.
std::optional<Quantity> toQuantity(const QJSValue &value);
/// Reads one rectangle, or four numbers. A missing number becomes NaN.
QRectF toRect(const QJSValue &x, const QJSValue &y, const QJSValue &width, const QJSValue &height);
QPointF toPoint(const QJSValue &x, const QJSValue &y);
/// Reads seconds, or a string with its unit. Anything else becomes NaN.
WAGGLE_QML_EXPORT Seconds toSeconds(const QJSValue &value);
/// Does the same, and warns of anything else.
Seconds toSecondsOrWarn(const QJSValue &value);
/// Reads milliseconds, or a string with its unit. It warns of anything else, and returns nothing.
std::optional<Seconds> toClipTime(const QJSValue &value);
/// Reads a length of time like toSeconds(). A number that looks like milliseconds gets a hint.
Seconds toLength(const QJSValue &value, Location where);
/// Reads the `dt` and `unscaledDt` of an object, or one number of seconds for both.
FrameTime toFrameTime(const QJSValue &value);
/// Reads a number of seconds, or a text.
At toAt(const QJSValue &value);
/// Reads a name, a function, or one of Qt Quick's `Easing` values.
WAGGLE_QML_EXPORT Ease toEase(const QJSValue &value, Vault &vault, Location where);

/// Says what an array among the values means. A `set` writes it as it is.
enum class Arrays { AreKeyframes, AreValues };
/// Reads an object such as `{ x: 200, color: "red" }`. A function among the values is called with its member
/// of `targets`.
Properties toProperties(const QJSValue &object, const QJSValue &targets, Vault &vault, Location where,
                        Arrays arrays = Arrays::AreKeyframes);
/// Does the same for one key and its value.
Properties toProperty(const QString &key, const QJSValue &value, Vault &vault, Location where);

/// Copies a script's definition into a Spec. `foreign` converts the members that must not be copied, by their
/// key, and returns nothing for the rest. Throws a Refusal for an object that contains itself.
using ForeignValue = std::function<QVariant(const QString &key, const QJSValue &value)>;
detail::Spec toSpec(const QJSValue &value, const ForeignValue &foreign = {});

} // namespace waggle::qml
