#include "property/arithmetic.h"

#include <cmath>

namespace waggle {

std::optional<Quantity> Quantity::fromVariant(const QVariant &value)
{
    switch (value.typeId()) {
    case QMetaType::Double:
    case QMetaType::Float:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::ULongLong:
        return value.toDouble();
    case QMetaType::QPoint:
    case QMetaType::QPointF:
        return value.toPointF();
    case QMetaType::QSize:
    case QMetaType::QSizeF:
        return value.toSizeF();
    case QMetaType::QRect:
    case QMetaType::QRectF:
        return value.toRectF();
    case QMetaType::QColor:
        return value.value<QColor>();
    default:
        return std::nullopt;
    }
}

QVariant Quantity::toVariant() const
{
    switch (kind) {
    case Kind::Point:
        return to<QPointF>();
    case Kind::Size:
        return to<QSizeF>();
    case Kind::Rect:
        return to<QRectF>();
    case Kind::Color:
        return to<QColor>();
    case Kind::Number:
        break;
    }
    return parts[0];
}

namespace detail {

int partCount(Quantity::Kind kind)
{
    constexpr int counts[] = {1, 2, 2, 4, 4};
    return counts[int(kind)];
}

QString kindName(Quantity::Kind kind)
{
    constexpr const char *names[] = {"a number", "a point", "a size", "a rectangle", "a colour"};
    return names[int(kind)];
}

bool isFinite(const Quantity &quantity)
{
    return std::all_of(quantity.parts.begin(), quantity.parts.end(),
                       [](double x) { return std::isfinite(x); });
}

Vector toVector(const Quantity &quantity)
{
    const Vector &p = quantity.parts;
    return quantity.kind == Quantity::Kind::Color ? Vector{p[0] * p[3], p[1] * p[3], p[2] * p[3], p[3]} : p;
}

Quantity fromVector(const Vector &vector, Quantity::Kind kind)
{
    Quantity quantity;
    quantity.kind = kind;
    quantity.parts = vector;
    if (kind == Quantity::Kind::Color) {
        for (int i = 0; i < 3; ++i)
            quantity.parts[i] = vector[3] > 0 ? vector[i] / vector[3] : 0;
    }
    return quantity;
}

Quantity mix(const Quantity &from, const Quantity &to, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? from : to;
    Vector between = toVector(from);
    const Vector end = toVector(to);
    for (size_t i = 0; i < between.size(); ++i)
        between[i] += (end[i] - between[i]) * share;
    return fromVector(between, to.kind);
}

std::optional<Quantity> parseQuantity(const QString &text)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber)
        return number;
    const QColor color = QColor::fromString(text);
    return color.isValid() ? std::optional<Quantity>(color) : std::nullopt;
}

} // namespace detail
} // namespace waggle
