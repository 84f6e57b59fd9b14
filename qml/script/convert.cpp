#include "script/convert.h"

#include "time/duration_text.h"

#include <QJSValueIterator>
#include <QPointer>

namespace waggle::qml {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

double numberOf(const QJSValue &value)
{
    return value.isNumber() ? value.toNumber() : notANumber;
}

bool isScriptOwn(const QJSValue &value)
{
    return value.toVariant(QJSValue::RetainJSObjects).metaType() == QMetaType::fromType<QJSValue>();
}

QVariant toKeyframes(const QJSValue &list)
{
    QVariantList keyframes;
    for (const QJSValue &item : itemsOf(list)) {
        const std::optional<Quantity> quantity = item.isString() ? std::nullopt : toQuantity(item);
        keyframes.append(quantity ? quantity->toVariant() : QVariant(item.toString()));
    }
    return keyframes;
}

Value toValue(const QJSValue &value, Arrays arrays)
{
    if (value.isNumber())
        return value.toNumber();
    if (value.isString())
        return value.toString();
    if (value.isQObject()) // It may be deleted before a timeline comes to set it.
        return QVariant::fromValue(QPointer<QObject>(value.toQObject()));
    if (arrays == Arrays::AreKeyframes && isList(value))
        return toKeyframes(value);
    if (const std::optional<Quantity> quantity = toQuantity(value))
        return *quantity;
    if (value.isUndefined())
        return notANumber;
    return value.toVariant(QJSValue::RetainJSObjects);
}

detail::Spec specAt(int depth, const QJSValue &value, const ForeignValue &foreign)
{
    constexpr int maxDepth = 64;
    if (depth > maxDepth)
        throw detail::Refusal{
            {.cause = QString("it is nested more than %1 deep, or contains itself").arg(maxDepth)}};
    if (isMissing(value))
        return {};
    if (value.isBool())
        return {value.toBool()};
    if (value.isNumber())
        return {value.toNumber()};
    if (value.isString())
        return {value.toString()};
    if (isList(value)) {
        detail::Spec::List list;
        for (const QJSValue &item : itemsOf(value))
            list.push_back(specAt(depth + 1, item, foreign));
        return {std::move(list)};
    }
    if (!isPlainObject(value))
        return {value.toVariant(QJSValue::RetainJSObjects)};

    detail::Spec::Object object;
    for (QJSValueIterator member(value); member.next();) {
        const QVariant special = foreign ? foreign(member.name(), member.value()) : QVariant();
        object.push_back({member.name(), special.isValid() ? detail::Spec{special}
                                                           : specAt(depth + 1, member.value(), foreign)});
    }
    return {std::move(object)};
}

} // namespace

QObject *toObject(const QJSValue &value)
{
    if (value.isQObject() || !value.isObject() || value.isArray())
        return value.toQObject();
    // The name of a singleton or of an attaching type is no QObject to a script, but converts to one.
    const QVariant variant = value.toVariant(QJSValue::RetainJSObjects);
    return variant.metaType().flags() & QMetaType::PointerToQObject ? variant.value<QObject *>() : nullptr;
}

QJSValue detached(const QJSValue &value, const Bridge &bridge)
{
    const bool mayBeLive = value.isObject() && !value.isQObject() && !value.isArray() && !value.isCallable()
                           && !isScriptOwn(value);
    return mayBeLive && bridge.js() ? bridge.js()->toScriptValue(value.toVariant(QJSValue::RetainJSObjects))
                                    : value;
}

bool isPlainObject(const QJSValue &value)
{
    if (!value.isObject() || value.isQObject() || value.isArray() || value.isCallable())
        return false;
    // Older Qt turns a map from C++ into an object of the script's own. Newer Qt wraps it.
    const int type = value.toVariant(QJSValue::RetainJSObjects).typeId();
    return type == qMetaTypeId<QJSValue>() || type == QMetaType::QVariantMap
           || type == QMetaType::QVariantHash;
}

bool isList(const QJSValue &value)
{
    if (value.isArray() || value.isQObject() || !value.isObject())
        return value.isArray();
    return value.property(QStringLiteral("length")).isNumber() && !isScriptOwn(value) && !toObject(value);
}

QJSValueList itemsOf(const QJSValue &list)
{
    QJSValueList items;
    const quint32 count = list.property(QStringLiteral("length")).toUInt();
    for (quint32 i = 0; i < count; ++i)
        items.append(list.property(i));
    return items;
}

QStringList toNames(const QJSValue &value)
{
    QStringList names;
    for (const QJSValue &item : isList(value) ? itemsOf(value) : QJSValueList{value}) {
        if (!isMissing(item))
            names.append(item.toString());
    }
    return names;
}

QList<Key> toKeys(const QJSValue &value)
{
    const QStringList names = toNames(value);
    return {names.begin(), names.end()};
}

std::optional<Quantity> toQuantity(const QJSValue &value)
{
    if (!isPlainObject(value))
        return Quantity::fromVariant(value.toVariant(QJSValue::RetainJSObjects));
    const QPointF corner(numberOf(value.property("x")), numberOf(value.property("y")));
    const QSizeF size(numberOf(value.property("width")), numberOf(value.property("height")));
    const bool placed = !std::isnan(corner.x() + corner.y());
    if (std::isnan(size.width() + size.height()))
        return placed ? std::optional<Quantity>(corner) : std::nullopt;
    return placed ? Quantity(QRectF(corner, size)) : Quantity(size);
}

QRectF toRect(const QJSValue &x, const QJSValue &y, const QJSValue &width, const QJSValue &height)
{
    if (x.isObject())
        return toRect(x.property("x").toNumber(), x.property("y"), x.property("width"), x.property("height"));
    return {numberOf(x), numberOf(y), numberOf(width), numberOf(height)};
}

QPointF toPoint(const QJSValue &x, const QJSValue &y)
{
    return toRect(x, y, {}, {}).topLeft();
}

Seconds toSeconds(const QJSValue &value)
{
    if (value.isString())
        return detail::parseDuration(value.toString()).value_or(Seconds(notANumber));
    return Seconds(numberOf(value));
}

Seconds toSecondsOrWarn(const QJSValue &value)
{
    const Seconds time = toSeconds(value);
    if (std::isnan(time.count()) && !value.isNumber())
        detail::warn(Topic::Script, {},
                     R"(expected seconds, or a time such as "300ms", not )" + value.toString());
    return time;
}

std::optional<Seconds> toClipTime(const QJSValue &value)
{
    const std::optional<Seconds> time = detail::parseDuration(value.toString(), Seconds(0.001));
    if (value.isNumber())
        return Seconds(value.toNumber() / 1000);
    if (!time)
        detail::warn(Topic::Clip, {}, R"(a clip's time is in milliseconds, or a text such as "0.3s")");
    return time;
}

Seconds toLength(const QJSValue &value, Location where)
{
    constexpr double likelyMilliseconds = 100;
    if (const double number = numberOf(value);
        number >= likelyMilliseconds && std::isfinite(number) && number == std::floor(number))
        detail::hint(Topic::Script, where, "seconds",
                     QString(R"(%1 means %1 seconds; for milliseconds write "%1ms")").arg(value.toString()));
    return toSeconds(value);
}

FrameTime toFrameTime(const QJSValue &value)
{
    const auto part = [&](const char *name) {
        const double seconds = value.isObject() ? numberOf(value.property(name)) : toSeconds(value).count();
        return Seconds(std::isfinite(seconds) ? seconds : 0);
    };
    return {.dt = part("dt"), .unscaledDt = part("unscaledDt")};
}

At toAt(const QJSValue &value)
{
    return isMissing(value) ? At() : value.isNumber() ? At(Seconds(value.toNumber())) : At(value.toString());
}

Ease toEase(const QJSValue &value, Vault &vault, Location where)
{
    if (value.isCallable())
        return
            [function = vault.keep(value), where](double t) { return numberOf(function->call({t}, where)); };
    if (value.isNumber() && value.toInt() >= QEasingCurve::Linear
        && value.toInt() < QEasingCurve::BezierSpline)
        return QEasingCurve::Type(value.toInt());
    return value.toString();
}

Properties toProperties(const QJSValue &object, const QJSValue &targets, Vault &vault, Location where,
                        Arrays arrays)
{
    Properties properties;
    if (!object.isObject() && !isMissing(object))
        detail::warn(Topic::Script, where,
                     QString("expected properties, as in { x: 200 }, not %1").arg(object.toString()));
    if (!object.isObject())
        return properties;
    properties.reserve(4);
    for (QJSValueIterator member(object); member.next();) {
        const QJSValue value = member.value();
        if (!value.isCallable()) {
            properties.push_back({member.name(), toValue(value, arrays)});
            continue;
        }
        const auto valueFor = [function = vault.keep(value), all = vault.keep(targets), where,
                               arrays](QObject *object, int index) {
            const QJSValue list = all->value();
            const QJSValue target = object         ? function->vault().bridge().wrap(object)
                                    : isList(list) ? list.property(quint32(index))
                                                   : list;
            return toValue(function->call({target, index}, where), arrays);
        };
        properties.push_back({member.name(), valueFor});
    }
    return properties;
}

Properties toProperty(const QString &key, const QJSValue &value, Vault &vault, Location where)
{
    if (!value.isCallable())
        return {{key, toValue(value, Arrays::AreKeyframes)}};
    QJSValue one = vault.bridge().js()->newObject();
    one.setProperty(key, value);
    return toProperties(one, {}, vault, where);
}

detail::Spec toSpec(const QJSValue &value, const ForeignValue &foreign)
{
    return specAt(0, value, foreign);
}

} // namespace waggle::qml
