#include "particles/emitter_fields.h"

#include "time/duration_text.h"

#include <algorithm>

namespace waggle::detail {
namespace {

/// Particles keep their numbers as floats, in which products of these stay finite.
constexpr double largestOption = 1e9;

/// The value of a variant, and back. `from` gives nothing for a variant of the wrong kind.
template <class T>
struct Convert {
    static QVariant to(const T &value) { return value; }
    static std::optional<T> from(QVariant value)
    {
        return value.convert(QMetaType::fromType<T>()) ? std::optional(value.value<T>()) : std::nullopt;
    }
    static bool isInRange(const T &, double /*least*/) { return true; }
};

template <>
bool Convert<double>::isInRange(const double &value, double least)
{
    return value >= least && value <= largestOption;
}

template <>
bool Convert<QColor>::isInRange(const QColor &value, double)
{
    return value.isValid();
}

/// Anything but a list is a list of one.
QVariantList itemsIn(const QVariant &value)
{
    if (value.typeId() != QMetaType::QString && value.canConvert<QVariantList>())
        return value.value<QVariantList>();
    return value.isValid() ? QVariantList{value} : QVariantList();
}

template <class T>
struct Convert<QList<T>> {
    static QVariant to(const QList<T> &list)
    {
        QVariantList items;
        for (const T &item : list)
            items.append(Convert<T>::to(item));
        return items;
    }
    static std::optional<QList<T>> from(const QVariant &value)
    {
        QList<T> list;
        for (const QVariant &item : itemsIn(value)) {
            const std::optional<T> converted = Convert<T>::from(item);
            if (!converted)
                return std::nullopt;
            list.append(*converted);
        }
        return list;
    }
    static bool isInRange(const QList<T> &list, double least)
    {
        return std::ranges::all_of(list, [=](const T &item) { return Convert<T>::isInRange(item, least); });
    }
};

template <class T>
struct Convert<Range<T>> {
    static QVariant to(const Range<T> &range)
    {
        return range.min == range.max ? Convert<T>::to(range.min)
                                      : Convert<QList<T>>::to({range.min, range.max});
    }
    static std::optional<Range<T>> from(const QVariant &value)
    {
        const QList<T> ends = Convert<QList<T>>::from(value).value_or(QList<T>());
        if (ends.size() != 1 && ends.size() != 2)
            return std::nullopt;
        return Range<T>(ends.first(), ends.last());
    }
    static bool isInRange(const Range<T> &range, double least)
    {
        return Convert<T>::isInRange(range.min, least) && Convert<T>::isInRange(range.max, least);
    }
};

template <>
struct Convert<Seconds> {
    static QVariant to(Seconds time) { return time.count(); }
    static std::optional<Seconds> from(const QVariant &value) { return parseDuration(value.toString()); }
    static bool isInRange(Seconds time, double least)
    {
        return Convert<double>::isInRange(time.count(), least);
    }
};

/// A number points down.
template <>
struct Convert<QPointF> {
    static QVariant to(QPointF point) { return point; }
    static std::optional<QPointF> from(const QVariant &value)
    {
        if (value.typeId() == QMetaType::QPointF || value.typeId() == QMetaType::QPoint)
            return value.toPointF();
        const QVariantMap map = value.toMap();
        const bool isMap = map.contains("x") || map.contains("y");
        const std::optional<double> x = Convert<double>::from(map.value("x", 0));
        const std::optional<double> y = Convert<double>::from(isMap ? map.value("y", 0) : value);
        return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
    }
    static bool isInRange(QPointF point, double least)
    {
        return Convert<Range<double>>::isInRange({point.x(), point.y()}, least);
    }
};

template <>
struct Convert<EmitterShape> {
    static QVariant to(EmitterShape shape) { return int(shape); }
    static std::optional<EmitterShape> from(const QVariant &value) { return EmitterShape(value.toInt()); }
    static bool isInRange(EmitterShape shape, double)
    {
        return shape >= EmitterShape::Box && shape <= EmitterShape::Ring;
    }
};

/// It reads as its name, if it has one.
template <>
struct Convert<Ease> {
    static QVariant to(const Ease &ease)
    {
        return ease.name().isEmpty() ? QVariant::fromValue(ease) : ease.name();
    }
    static std::optional<Ease> from(const QVariant &value)
    {
        if (value.metaType() == QMetaType::fromType<Ease>())
            return value.value<Ease>();
        if (value.typeId() == QMetaType::QEasingCurve)
            return Ease(value.toEasingCurve());
        return value.toString().isEmpty() ? Ease() : Ease(value.toString());
    }
    static bool isInRange(const Ease &, double) { return true; }
};

template <>
struct Convert<std::optional<Ease>> {
    static QVariant to(const std::optional<Ease> &ease)
    {
        return ease ? Convert<Ease>::to(*ease) : QString();
    }
    static std::optional<std::optional<Ease>> from(const QVariant &value)
    {
        const bool isUnset = value.isNull() || value == QString();
        return std::make_optional(isUnset ? std::nullopt : Convert<Ease>::from(value));
    }
    static bool isInRange(const std::optional<Ease> &, double) { return true; }
};

enum class Sign { Any, NotNegative };

template <auto member, Sign sign = Sign::Any>
constexpr EmitterField emitterField(const char *name, const char *takes = "another value")
{
    using As = Convert<std::remove_cvref_t<decltype(std::declval<EmitterOptions>().*member)>>;
    return {name, takes, [](const EmitterOptions &options) { return As::to(options.*member); },
            [](EmitterOptions &options, const QVariant &value) {
                const auto converted = As::from(value);
                if (converted)
                    options.*member = *converted;
                return converted.has_value();
            },
            [](const EmitterOptions &options) {
                return As::isInRange(options.*member, sign == Sign::Any ? -largestOption : 0);
            }};
}

using Options = EmitterOptions;
constexpr const char *anyRange = "a number or [min, max]";
constexpr const char *lengthRange = "a number or [min, max], from 0 up";

constexpr EmitterField emitterFields[] = {
    emitterField<&Options::animation>("animation"),
    emitterField<&Options::softness, Sign::NotNegative>("softness", "a number from 0 to 1"),
    emitterField<&Options::running>("running"),
    emitterField<&Options::rate, Sign::NotNegative>("rate", "a number from 0 to 1e9"),
    emitterField<&Options::life, Sign::NotNegative>("life", "seconds or [min, max], from 0 up"),
    emitterField<&Options::shape>("shape", "Box, Ellipse or Ring"),
    emitterField<&Options::speed>("speed", anyRange),
    emitterField<&Options::direction>("direction", anyRange),
    emitterField<&Options::spread>("spread", "a number"),
    emitterField<&Options::gravity>("gravity", "a point, or a number for down"),
    emitterField<&Options::drag, Sign::NotNegative>("drag", lengthRange),
    emitterField<&Options::spin>("spin", anyRange),
    emitterField<&Options::sizes, Sign::NotNegative>("sizes", "a list of numbers from 0 up"),
    emitterField<&Options::colors>("colors", "a list of colours"),
    emitterField<&Options::alphas>("alphas", "a list of numbers"),
    emitterField<&Options::ease>("ease"),
    emitterField<&Options::sizeEase>("sizeEase"),
    emitterField<&Options::colorEase>("colorEase"),
    emitterField<&Options::alphaEase>("alphaEase"),
    emitterField<&Options::sizeFactor, Sign::NotNegative>("sizeFactor", lengthRange),
    emitterField<&Options::palette>("palette", "a list of colours"),
    emitterField<&Options::seed>("seed"),
    emitterField<&Options::local>("local"),
    emitterField<&Options::essential>("essential")};

} // namespace

const EmitterField *EmitterField::named(const char *name)
{
    const auto *found = std::ranges::find_if(
        emitterFields, [name](const EmitterField &field) { return qstrcmp(field.name, name) == 0; });
    return found == std::end(emitterFields) ? nullptr : found;
}

const EmitterField *EmitterField::firstFault(const EmitterOptions &options)
{
    const auto *found = std::ranges::find_if(
        emitterFields, [&](const EmitterField &field) { return !field.isInRange(options); });
    return found == std::end(emitterFields) ? nullptr : found;
}

} // namespace waggle::detail
